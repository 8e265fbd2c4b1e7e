"""What can be proved of a program before it runs. Nothing here writes Python."""
