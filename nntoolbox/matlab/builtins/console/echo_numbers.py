"""How numbers are laid out in the command window. It is as in MATLAB 7.4 to 7.11.

A layout is a list of paragraphs, between which ``format loose`` puts an empty line.
"""

import math
from collections.abc import Sequence
from decimal import Context, Decimal
from typing import NamedTuple

import numpy as np

from ....core.checks import Matrix
from ..arguments import extent

LINE = 79  # the most characters on a line, in a window of 80


class Field(NamedTuple):
    """The place of one number."""

    width: int
    conversion: str  # as in C
    limit: float = 0  # if there is one, the field suits magnitudes from 0.001 to this


STYLES = {
    "short": Field(10, ".4f", 1000),
    "long": Field(20, ".15f", 100),
    "shorte": Field(13, ".4e"),
    "longe": Field(26, ".15e"),
    "shortg": Field(13, ".5g"),
    "longg": Field(26, ".15g"),
    "bank": Field(14, ".2f"),
}
_EXACT = Context(prec=800)  # no double has more digits


def _field(style: str, largest: float, whole: bool, alone: bool) -> tuple[Field, int]:
    """The field for numbers up to ``largest``, and the power of ten that they have in common."""
    field = STYLES[style]
    if style == "bank":  # it has no exponent, so it widens to keep neighbours apart
        return field._replace(width=max(field.width, len(f"{largest:.2f}") + 1)), 0
    if whole and largest < 1e9:
        return Field(6 if largest < 1000 else 12, ".0f"), 0
    if not field.limit or 0.001 < largest < field.limit:
        return field, 0
    if alone:
        return STYLES[style + "e"], 0
    power = Decimal(repr(largest)).adjusted()  # log10 would round up just below a power of ten
    if largest < 1 and largest != float(f"1e{power}"):
        power += 1
    return field, power


def _spelt(text: str) -> str:
    return text.replace("nan", "NaN").replace("inf", "Inf")


def short_form(x: float, style: str) -> str:
    """One number as its own echo shows it, without padding."""
    if x == 0 and style != "bank":
        return "0"
    largest = abs(x) if math.isfinite(x) else 0.0
    field, _ = _field(style, largest, largest.is_integer(), alone=True)
    return _spelt(format(x + 0.0, field.conversion))


def _filled(values: np.ndarray, field: Field, power: int, bare_zero: bool) -> str:
    """The fields of all the values (n,) in one string, each divided by the common factor."""
    if power and (field == STYLES["long"] or power < -300):
        # Dividing doubles would spoil the sixteenth digit, or any digit if the factor is subnormal.
        texts = (
            format(Decimal(x).scaleb(-power, _EXACT), field.conversion)
            if x and math.isfinite(x)
            else f"{x:.0f}"
            for x in values.tolist()
        )
        return _spelt("".join(text.rjust(field.width) for text in texts))
    usual, zero = f"%{field.width}{field.conversion}", f"%{field.width}d"
    numbers = values.tolist()
    if bare_zero and 0.0 in numbers:
        template = "".join([usual if x else zero for x in numbers])
    else:
        template = usual * len(numbers)
    return _spelt(template % tuple((values / float(f"1e{power}")).tolist() if power else numbers))


def column_blocks(widths: Sequence[int]) -> list[tuple[int, int]]:
    """The start and stop of each run of columns that fits on a line."""
    starts, used = [0], 0
    for position, width in enumerate(widths):
        if used and used + width > LINE:
            starts.append(position)
            used = 0
        used += width
    return list(zip(starts, [*starts[1:], len(widths)]))


def headed(blocks: list[tuple[int, int]], bodies: list[str]) -> list[str]:
    """The bodies of the blocks, each under the numbers of its columns if there are several."""
    if len(blocks) == 1:
        return bodies
    paragraphs = []
    for (start, stop), body in zip(blocks, bodies):
        several = stop - start > 1
        paragraphs.append(
            f"  Columns {start + 1} through {stop}" if several else f"  Column {stop}"
        )
        paragraphs.append(body)
    return paragraphs


def _table(text: str, width: int, columns: int) -> list[str]:
    """From the fields of all the elements, row by row."""
    if len(text) == columns * width <= LINE:
        return [text]
    rows = range(0, len(text), columns * width)
    blocks = column_blocks([width] * columns)
    bodies = [
        "\n".join([text[row + start * width : row + stop * width] for row in rows])
        for start, stop in blocks
    ]
    return headed(blocks, bodies)


def integer_paragraphs(a: np.ndarray) -> list[str]:
    """The body of a matrix of an integer class, whose range sets the width."""
    width = len(str(np.iinfo(a.dtype).max)) + 2
    return _table(f"%{width}d" * a.size % tuple(a.ravel().tolist()), width, a.shape[1])


def matrix_paragraphs(a: Matrix, style: str) -> list[str]:
    """The body of a matrix (m, n) that is not empty."""
    values = a.ravel() + 0.0  # the sum turns -0 into 0
    field, power = _field(style, *extent(a), alone=a.size == 1)
    text = _filled(values, field, power, bare_zero=style != "bank")
    paragraphs = _table(text, field.width, a.shape[1])
    if power:
        paragraphs.insert(0, f"1.0e{power:+03d} *".rjust(12))
    return paragraphs
