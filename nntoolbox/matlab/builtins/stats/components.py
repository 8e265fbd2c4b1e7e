"""Principal components. A sample is a row, and the largest entry of each component is positive."""

from collections.abc import Sequence

import numpy as np

from ....core.checks import Matrix, count, scalar
from ....core.containers import Value
from ....core.nargout import wanted
from ....results import Results
from ...registry import builtin
from ..arguments import Options, Settings, plane, several, square

_WORDS = {"algorithm": Options("svd eig", 0), "rows": Options("complete", 0)}
_PCA = Settings("pca", "NumComponents Centered Economy Algorithm Rows")


def _known_form(texts: Sequence[str | None], nargout: int) -> str | None:
    pairs = (((name or "").lower(), word) for name, word in zip(texts[1::2], texts[2::2]))
    reasons = (_WORDS[name]([word], nargout) for name, word in pairs if name in _WORDS)
    return _PCA.check(1)(texts, nargout) or next(filter(None, reasons), None)


def upright(vectors: Matrix) -> Matrix:
    """Each column turned so that its largest entry is positive."""
    largest = np.take_along_axis(vectors, np.abs(vectors).argmax(0, keepdims=True), 0)
    return vectors * np.where(largest < 0, -1.0, 1.0)


def _switch(settings: dict[str, Value], name: str) -> bool:
    value = settings.get(name, True)
    return (
        Options("on off").word(value) == "on"
        if isinstance(value, str)
        else bool(scalar(value, name))
    )


@builtin("Statistics", results=6, check=_known_form, gives="matrix " * 6)
def pca(X: Value, *options: Value, nargout: int = 1) -> Value | Results:
    """MATLAB's ``[coeff, score, latent, tsquared, explained, mu] = pca(X)``, with 'NumComponents',
    'Centered' and 'Economy'. A row with NaN is left out, and its scores are NaN.

    >>> pca([[0, 0], [3, 4]]).T
    array([[0.6, 0.8]])
    """
    given, settings = plane(X, "pca"), _PCA.read(options)
    for name in _WORDS.keys() & settings.keys():
        _WORDS[name].word(settings[name])
    x, is_centred = given[~np.isnan(given).any(1)], _switch(settings, "centered")
    if not x.size or np.isinf(x).any():
        raise ValueError("pca needs rows of finite numbers")
    mu = x.mean(0, keepdims=True) if is_centred else np.zeros((1, x.shape[1]))
    freedom, width = len(x) - is_centred, x.shape[1]
    found = min(freedom, width)
    kept = found if _switch(settings, "economy") else width
    _, lengths, axes = np.linalg.svd(x - mu, full_matrices=kept > len(x))
    coeff = upright(axes.T[:, :kept])
    score = (given - mu) @ coeff * (np.arange(kept) < found)
    latent = np.pad(lengths[:found] ** 2 / max(freedom, 1), (0, kept - found))[:, np.newaxis]
    rank = int((lengths[:found] > max(freedom, width) * np.spacing(lengths[0])).sum())
    tsquared = score[:, :rank] ** 2 @ (1 / latent[:rank])
    first = count(settings.get("numcomponents", width), "NumComponents", least=1)
    if first > width:
        raise ValueError(f"NumComponents is {first}, but X has only {width} columns")
    explained = 100 * latent / (latent.sum() or np.nan)
    return several([coeff[:, :first], score[:, :first], latent, tsquared, explained, mu], nargout)


@builtin("Statistics", results=4, check=Options("econ"), gives="matrix " * 4)
def princomp(X: Value, economy: Value | None = None, *, nargout: int = 1) -> Value | Results:
    """MATLAB's ``[coeff, score, latent, tsquared] = princomp(X)``: ``pca`` with a component for
    each column, unless 'econ' is given.

    >>> princomp([[0, 0], [3, 4]], nargout=3)[2].T
    array([[12.5,  0. ]])
    """
    return pca(X, "Economy", economy is not None, nargout=wanted(nargout or 1, 4))


@builtin("Statistics", results=3, gives="matrix " * 3)
def pcacov(C: Value, *, nargout: int = 1) -> Value | Results:
    """MATLAB's ``[coeff, latent, explained] = pcacov(C)``: the components of a covariance matrix.

    >>> pcacov([[1, 0], [0, 3]], nargout=3)[2].T
    array([[75., 25.]])
    """
    _, latent, axes = np.linalg.svd(square(C, "pcacov"))
    return several(
        [upright(axes.T), latent[:, None], 100 * latent[:, None] / latent.sum()], nargout
    )
