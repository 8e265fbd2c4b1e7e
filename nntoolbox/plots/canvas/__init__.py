"""Figures, panels, styles and text, which every plot stands on."""
