"""What the command line does with a ported program: run it, write it, or go through a folder."""
