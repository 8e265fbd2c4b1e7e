"""What networks are made of: transfer functions, the forward pass, starting weights, errors."""
