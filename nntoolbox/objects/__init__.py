"""The network object of 1998 on, with its scaling and scoring."""
