"""The function API of 1992-94, with one module for each family of networks."""
