"""What is done with a model: starting, running and training it."""
