"""Making, searching and reading text."""
