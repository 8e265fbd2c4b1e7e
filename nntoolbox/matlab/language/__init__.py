"""What MATLAB's syntax turns into: values, subscripts, operators, calls and variables."""
