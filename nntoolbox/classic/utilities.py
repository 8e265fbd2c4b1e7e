"""Small functions of the toolbox that belong to no family."""


def nntwarn(state: str = "off") -> None:
    """Do nothing. Later toolboxes needed it to silence warnings about these functions.

    MATLAB: ``nntwarn off``.

    Parameters
    ----------
    state : str, optional
        Ignored.

    Examples
    --------
    >>> nntwarn('off')
    """
