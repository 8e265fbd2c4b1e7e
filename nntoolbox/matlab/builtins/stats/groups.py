"""Samples that belong to classes, which are numbers or names."""

import numpy as np

from ....core.checks import describe
from ....core.containers import Value, cell_of, is_cell
from ....core.errors import Unsupported
from ....results import Results
from ...language.values import Array, array, is_text, simple
from ...registry import builtin
from ..arguments import plane, rows_of, several, stacked, texts_of, whole
from ..text.formatting import num2str


def labels_of(x: Value) -> Array:
    """A column of numbers, or of cells that hold names."""
    a = array(x)
    if is_text(a):
        return cell_of([row.rstrip() for row in rows_of(a)], (len(a), 1))
    if a.size and a.size != max(a.shape):
        raise Unsupported(f"a list of classes is needed, not {describe(a.shape)}; see vec2ind")
    return a.reshape(-1, 1)


def grouped(x: Value) -> tuple[Array, Array]:
    """Each sample's class from 0, or -1 for NaN and ''; and the classes, as a column.

    Numbers go in their order, and names as they first appear.
    """
    labels = labels_of(x)
    if is_cell(labels):
        names = texts_of(labels, "each class")
        places = {name: k for k, name in enumerate(dict.fromkeys(filter(None, names)))}
        return np.array([places.get(name, -1) for name in names], int), cell_of(
            places, (len(places), 1)
        )
    values = labels.ravel()
    classes = np.unique(values[values == values])
    return np.where(values == values, np.searchsorted(classes, values), -1), classes[:, np.newaxis]


def names_of(classes: Array) -> list[str]:
    return [x if isinstance(x, str) else str(num2str(float(x))) for x in classes.flat]


@builtin("Statistics", results=3, gives="matrix")
def grp2idx(group: Value, *, nargout: int = 1) -> Value | Results:
    """MATLAB's ``[index, names, classes] = grp2idx(group)``: a column that numbers the classes from
    1. Numbers go in their order, and names as they first appear; NaN and '' give NaN.

    >>> grp2idx([[7, 3, 7]]).T
    array([[2., 1., 2.]])
    """
    index, classes = grouped(group)
    names = cell_of(names_of(classes), classes.shape)
    classes = array(stacked(names_of(classes))) if is_text(array(group)) else classes
    return several([np.where(index < 0, np.nan, index + 1)[:, np.newaxis], names, classes], nargout)


@builtin("Statistics", gives="matrix")
def dummyvar(group: Value) -> Value:
    """MATLAB's ``dummyvar(group)``: a row for each sample, with 1 in the column of its class. Each
    column of a matrix gives a set of columns.

    >>> dummyvar([[2], [1]])
    array([[0., 1.],
           [1., 0.]])
    """
    a = plane(grouped(group)[0][np.newaxis] + 1.0 if is_cell(group) else group, "dummyvar")
    whole(a[~np.isnan(a)], "the classes of dummyvar", 1)
    sets = [
        np.where(np.isnan(column), np.nan, column == np.arange(np.nanmax(column, initial=0)) + 1)
        for column in (a if len(a) == 1 else a.T)[:, :, np.newaxis]
    ]
    return simple(np.hstack(sets or [a.copy()]))


@builtin("Statistics", quiet=True, counts_zero=True)
def tabulate(group: Value, *, nargout: int = 1) -> Value | None:
    """MATLAB's ``tabulate(group)``: a row for each class, with its count and percentage; in cells
    for names. It prints them if ``nargout`` is 0.

    >>> tabulate([[2, 2]])[:, 1]
    array([0., 2.])
    """
    index, classes = grouped(group)
    counts = np.bincount(index[index >= 0], minlength=len(classes)).astype(float)
    if classes.dtype == float and classes.size and ((classes >= 1) & (classes % 1 == 0)).all():
        counts = np.bincount(classes.ravel().astype(int), counts).astype(float)[1:]
        classes = np.arange(1.0, len(counts) + 1)[:, np.newaxis]
    shares, names = 100 * counts / max(counts.sum(), 1), names_of(classes)
    if nargout == 0:
        width = max([5, *map(len, names)]) + 2
        print(f"{'Value':>{width}}    Count   Percent")
        for name, number, share in zip(names, counts, shares):
            print(f"{name:>{width}}{number:9.0f}{share:10.2f}%")
        return None
    if classes.dtype == float:
        return np.column_stack([classes, counts, shares])
    return cell_of([*names, *counts, *shares], (len(names), 3))
