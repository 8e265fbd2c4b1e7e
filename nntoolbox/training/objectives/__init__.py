"""The objectives of networks: how the error and its gradient follow from the weights."""
