"""From the text of a MATLAB file to its syntax tree."""
