"""MAT-files of versions 4 to 7.

SciPy serves version 4. The later ones are taken apart here, because SciPy cannot copy a variable
that it does not understand, write a function handle, or stop at a depth of nesting.
"""
