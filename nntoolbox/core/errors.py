"""The error for what MATLAB would have done, and this package does not."""


class Unsupported(ValueError):
    """A limit of ours, and no fault of the script. A ported ``catch`` lets it through."""
