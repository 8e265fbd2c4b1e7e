"""The networks other than the feed-forward ones, one module for each family."""
