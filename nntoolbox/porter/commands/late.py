"""A function file that is ported only when it is called, since the script itself writes it."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from ...core.containers import Handle, Value
from ...core.errors import Unsupported
from ...files.paths import locate
from .extras import require_parser


@lru_cache(maxsize=16)
def _ported(path: Path, content: bytes) -> Handle:
    require_parser()
    from ..emit.names import module_name
    from ..program.porting import port

    module, *others = port(path)
    if others or not module.is_function:
        raise Unsupported(f"{path.name} must be a function that calls no other file")
    variables = {"__name__": module.name}
    exec(compile(module.text, f"<{path}>", "exec", dont_inherit=True), variables)
    return Handle(variables[module_name(path.stem)], path.stem)  # type: ignore[arg-type]


def m_function(name: str) -> Callable[..., Value]:
    """The function that the file ``name.m`` holds at each call. It needs the ``port`` extra.

    MATLAB: ``name(X)``, after ``genFunction(net, name)``.

    Parameters
    ----------
    name : str
        The file must call no other of your files.

    Returns
    -------
    function : callable
        It takes 2-D arrays and cells, and gives one result unless ``nargout=`` asks for more.

    Examples
    --------
    >>> genFunction(newlind([[1, 2, 3]], [[1, 3, 5]]), 'odd')
    >>> m_function('odd')(np.array([[4.0, 5.0]]))
    array([[7., 9.]])
    """

    def function(*args: Value, nargout: int = 1) -> Value:
        path = locate(f"{name}.m", suffixes=()).resolve()
        return _ported(path, path.read_bytes())(*args, nargout=nargout)

    function.__name__ = name
    return function
