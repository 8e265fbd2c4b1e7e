"""The processing functions as scripts call them: ``mapminmax`` and its kin."""

from ...core.checks import scalar
from ...core.containers import Struct, Value
from ...core.errors import warn
from ...core.nargout import Outcome, leading, wanted
from ...core.releases import release_for
from ..data import processing
from ..data.arguments import Argument, one_of, require_rows, signal, to_scale
from ..data.statistics import Statistics
from .signatures import as_process


def _again(name: str, action: str, args: tuple[Argument, ...]) -> Value:
    action = one_of(action, f"the first argument of {name}", ("apply", "reverse"))
    if len(args) != 2 or not isinstance(ps := args[1], Struct):
        raise TypeError(
            f"{name}({action!r}, X, ps) needs the data and then the settings from "
            f"[Y, ps] = {name}(X)"
        )
    if ps.name != name:
        raise ValueError(f"these settings come from {ps.name}, so {name} cannot use them")
    rows = int(scalar(ps.xrows if action == "apply" else ps.yrows, "the rows of ps"))
    data = signal(args[0], "X", rows)
    if rows > 1 or name not in ("mapminmax", "mapstd"):  # one variable's scale fits any shape
        require_rows(data.matrix, "X", rows, "to match the settings")
    step = processing.apply if action == "apply" else processing.reverse
    return data.like(step(data.matrix, ps))


def _parameters(name: str, args: tuple[Argument, ...]) -> dict[str, Value]:
    fields = list(processing.PROCESSES[name].defaults)
    if len(args) == 1 and isinstance(args[0], Struct):
        return {field: args[0][field] for field in fields}
    if len(args) > len(fields):
        raise TypeError(f"{name} takes at most ({', '.join(['X', *fields])})")
    given = {field: scalar(value, field) for field, value in zip(fields, args)}
    if "ymin" in given:
        given.setdefault("ymax", given["ymin"] + 2)
    return dict(given)


def _process(name: str, X: Argument, args: tuple[Argument, ...], nargout: int | None) -> Outcome:
    if isinstance(X, str):
        wanted(nargout, 1)
        return _again(name, X, args)
    number, data = wanted(nargout, 2), to_scale(X, "X")
    if data.matrix.shape[1] == 1 < len(data.matrix):
        warn(
            f"{name} works on rows, and X is one column, so every row is constant. Transpose X "
            f"if it is one variable; for a new sample use {name}('apply', X, ps)"
        )
    ps = processing.fit(name, Statistics.of(data.matrix), _parameters(name, args), release_for(6))
    return leading([data.like(processing.apply(data.matrix, ps)), ps], number)


@as_process
def mapminmax(X: Argument, *args: Argument, nargout: int | None = None) -> Outcome:
    """Map each row to the range -1 to 1, or to another.

    MATLAB: ``[Y, ps] = mapminmax(X)``, ``mapminmax(X, ymin, ymax)``, ``mapminmax(X, fp)``,
    ``mapminmax('apply', X, ps)``, ``mapminmax('reverse', Y, ps)``.

    Parameters
    ----------
    X : array_like (R, Q), cell or str
        The data, or ``'apply'`` or ``'reverse'``.
    *args
        ymin and ymax, or a struct with those fields. After a word: the data and ps.
    nargout : int, optional

    Returns
    -------
    Y : ndarray (R, Q), or a cell like X
    ps : Struct
        The settings. ``'apply'`` and ``'reverse'`` give Y alone.

    Examples
    --------
    >>> [Y, ps] = mapminmax([[10, 20, 50]], 0, 1)
    >>> Y
    array([[0.  , 0.25, 1.  ]])
    >>> mapminmax('reverse', 0.5, ps)
    array([[30.]])
    """
    return _process("mapminmax", X, args, nargout)


@as_process
def mapstd(X: Argument, *args: Argument, nargout: int | None = None) -> Outcome:
    """Map each row to mean 0 and deviation 1, or to others.

    MATLAB: ``[Y, ps] = mapstd(X)``, ``mapstd(X, ymean, ystd)``, ``mapstd(X, fp)``,
    ``mapstd('apply', X, ps)``, ``mapstd('reverse', Y, ps)``.

    Parameters
    ----------
    X : array_like (R, Q), cell or str
        The data, or ``'apply'`` or ``'reverse'``.
    *args
        ymean and ystd, or a struct with those fields. After a word: the data and ps.
    nargout : int, optional

    Returns
    -------
    Y : ndarray (R, Q), or a cell like X
    ps : Struct
        The settings. ``'apply'`` and ``'reverse'`` give Y alone.

    Examples
    --------
    >>> [Y, ps] = mapstd([[10, 20, 30]])
    >>> mapstd('apply', 45, ps)
    array([[2.5]])
    """
    return _process("mapstd", X, args, nargout)


@as_process
def removeconstantrows(X: Argument, *args: Argument, nargout: int | None = None) -> Outcome:
    """Drop the rows that never change.

    MATLAB: ``[Y, ps] = removeconstantrows(X)``, ``removeconstantrows(X, max_range)``,
    ``removeconstantrows('apply', X, ps)``, ``removeconstantrows('reverse', Y, ps)``.

    Parameters
    ----------
    X : array_like (R, Q), cell or str
        The data, or ``'apply'`` or ``'reverse'``.
    *args
        The largest range that counts as constant. After a word: the data and ps.
    nargout : int, optional

    Returns
    -------
    Y : ndarray (rows kept, Q), or a cell like X
    ps : Struct
        The settings. ``'apply'`` and ``'reverse'`` give Y alone.

    Examples
    --------
    >>> removeconstantrows([[7, 7], [1, 2]], nargout=1)
    array([[1., 2.]])
    """
    return _process("removeconstantrows", X, args, nargout)


@as_process
def fixunknowns(X: Argument, *args: Argument, nargout: int | None = None) -> Outcome:
    """Replace NaN by its row's mean, and add a row that is 1 where the value was known.

    MATLAB: ``[Y, ps] = fixunknowns(X)``, ``fixunknowns('apply', X, ps)``,
    ``fixunknowns('reverse', Y, ps)``.

    Parameters
    ----------
    X : array_like (R, Q), cell or str
        The data, or ``'apply'`` or ``'reverse'``.
    *args
        After a word: the data and ps.
    nargout : int, optional

    Returns
    -------
    Y : ndarray (R + rows with NaN, Q), or a cell like X
    ps : Struct
        The settings. ``'apply'`` and ``'reverse'`` give Y alone.

    Examples
    --------
    >>> fixunknowns([[1, np.nan, 3]], nargout=1)
    array([[1., 2., 3.],
           [1., 0., 1.]])
    """
    return _process("fixunknowns", X, args, nargout)
