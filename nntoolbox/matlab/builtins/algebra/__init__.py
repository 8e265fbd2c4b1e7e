"""Linear algebra, polynomials and signals."""
