"""The command window and the clock."""
