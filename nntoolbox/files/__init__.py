"""Data files: MAT-files, text and spreadsheets."""
