"""The public functions, other than constructors. They only adapt arguments and results."""
