"""A whole program: finding its files, porting each, and choosing how it starts."""
