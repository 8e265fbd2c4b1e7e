"""The toolbox's data sets as functions. Each reads its MAT-file, and a user's own comes first."""

import re
from collections.abc import Callable, Collection
from functools import partial
from typing import cast

from ..core.checks import Matrix
from ..core.nargout import Gives, Matrices, leading, usually_all, wanted
from ..results import Results
from .loading import is_mat_file, stored_variables
from .originals import is_toolbox_data
from .paths import locate


def _named(names: Collection[str], *patterns: str) -> list[str]:
    """The names that match the first pattern that any matches."""
    matches = ([n for n in names if re.fullmatch(p, n, re.IGNORECASE)] for p in patterns)
    return next(filter(None, matches), [])


@usually_all
def load_dataset(name: str, *, nargout: int | None = None) -> Matrices:
    """The inputs and targets of any of the toolbox's data sets, from your own MAT-file or ours.

    MATLAB: ``[x, t] = cancer_dataset`` is ``load_dataset('cancer_dataset')``.

    Parameters
    ----------
    name : str
        The file's name. For ``cancer_dataset`` its variables are ``cancerInputs`` and
        ``cancerTargets``; ``x`` or ``p`` with ``t`` will do. A single series needs only one.
    nargout : int, optional
        1 gives the first result alone.

    Returns
    -------
    x, t : ndarray (R, Q), (S, Q)
        As the file has them, so a time series is a row of cells. One variable comes alone.

    Examples
    --------
    >>> save('cancer_dataset', cancerInputs=np.ones((9, 699)), cancerTargets=np.ones((2, 699)))
    >>> x, t = load_dataset('cancer_dataset')
    >>> t.shape
    (2, 699)
    """
    stored, stem = stored_variables(name), locate(name).stem.lower().removesuffix("_dataset")
    inputs = _named(stored, f"{re.escape(stem)}Inputs", ".*inputs|alphabet", "x|p")
    targets = _named(stored, f"{re.escape(stem)}Targets", ".*targets", "t")
    if len(stored) != 1 and not len(inputs) == len(targets) == 1:
        raise ValueError(
            f"{locate(name)} must hold {stem}Inputs and {stem}Targets, "
            f"but it has {', '.join(stored) or 'no variables'}"
        )
    names = [*stored] if len(stored) == 1 else inputs + targets
    if wanted(nargout, 2, default=1) > len(names):
        raise ValueError(f"two results are asked of {locate(name)}, but it has only {names[0]}")
    values = [cast(Matrix, stored[variable].value()) for variable in names]
    return leading(values, wanted(nargout, len(names)))


def users_dataset(name: str) -> Callable[..., Matrices] | None:
    """The function for a set that is not included, if the user has its file."""
    return partial(load_dataset, name) if is_toolbox_data(name) and is_mat_file(name) else None


def _included(
    stem: str, R: int, S: int, Q: int, summary: str, inputs: str, targets: str
) -> Gives[[], Results[Matrix], Matrix, Results[Matrix]]:
    name = f"{stem}_dataset"

    def function(*, nargout: int | None = None) -> Matrices:
        return load_dataset(name, nargout=nargout)

    function.__name__ = function.__qualname__ = name
    function.__doc__ = f"""{summary}

    MATLAB: ``[x, t] = {name}``. A file ``{name}.mat`` of your own comes first.
    ``files/data/NOTICE``, in this package, has the source and the licence.

    Parameters
    ----------
    nargout : int, optional
        1 gives ``x`` alone.

    Returns
    -------
    x : ndarray ({R}, {Q})
        {inputs}
    t : ndarray ({S}, {Q})
        {targets}

    Examples
    --------
    >>> x, t = {name}()
    >>> x.shape, t.shape
    (({R}, {Q}), ({S}, {Q}))
    """
    return usually_all(function)  # type: ignore[return-value]


# fmt: off
_DISC = "1 in the row of the point's disc, and 0 in the others."
simplefit_dataset = _included(
    "simplefit", 1, 1, 94, "Points on a smooth curve, to fit.",
    "Places from 0 to 10.", "Heights from 0 to 10.",
)
simpleclass_dataset = _included(
    "simpleclass", 2, 4, 1000, "Points in four separate discs, to classify.", "The points.", _DISC,
)
simplecluster_dataset = _included(
    "simplecluster", 2, 4, 1000, "Points in four overlapping discs, to cluster.",
    "The points.", _DISC,
)
iris_dataset = _included(
    "iris", 4, 3, 150, "Anderson's and Fisher's irises, with UCI's errors in samples 35 and 38.",
    "The length and width of the sepal, and of the petal, in cm.",
    "Rows of 0 and 1 for setosa, versicolor and virginica.",
)
wine_dataset = _included(
    "wine", 13, 3, 178, "Forina's analyses of Italian wines.",
    "Chemical measurements, from alcohol to proline.", "A row of 0 and 1 for each cultivar.",
)
glass_dataset = _included(
    "glass", 9, 2, 214, "German's analyses of glass fragments.",
    "The refractive index, and the shares of Na, Mg, Al, Si, K, Ca, Ba and Fe.",
    "Rows of 0 and 1 for other glass, and for window glass.",
)
abalone_dataset = _included(
    "abalone", 8, 1, 4177, "The Tasmanian abalones of Nash and others.",
    "Sex (0 female, 1 infant, 2 male), length, diameter, height and four weights.",
    "The number of rings in the shell.",
)
# fmt: on
