"""From the syntax tree to lines of Python."""
