"""The toolbox's own functions, as scripts see them."""
