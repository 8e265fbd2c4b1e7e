"""What a run printed, and which numbers of a printout must be among it."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple, TypeVar

import numpy as np

from ..problems import Place
from .numbers import NO_KEY, Number, in_rows

Values = TypeVar("Values", float, np.ndarray)
_PROGRESS = re.compile(r"train(?!ing|ed)\w+ (\w+ )?epoch")  # a result, though release 7 prints none
Kind = tuple[str, float | None, bool]


class Origin(NamedTuple):
    """Of a line of output."""

    place: Place
    variable: str = ""  # if the script did not print it, but only gave a variable this value


class Sought(NamedTuple):
    """A number of the printout, and what one of ours needs in order to stand for it."""

    number: Number
    label: str  # none, if the script never prints the book's
    key: float | None
    is_output: bool  # it is surely the script's, whereas prose has numbers of its own

    @property
    def kind(self) -> Kind:
        return self.label, self.key, self.number.form == "bare"

    def fits(self, label: str | np.ndarray, key: Values) -> bool | np.ndarray:
        has_label = (label == self.label) | ((label == "") & (self.number.form == "bare"))
        return (has_label | (not self.label)) & ((key == self.key) | (self.key is None))


def rounding(number: Number) -> float:
    """How far one of ours may be from its value. Short ones, as %g prints them, are exact."""
    is_rounded = number.digits > 2 or (number.unit < 0.02 and "e" not in number.text)
    return number.unit / 2 if is_rounded and not number.is_whole else 0.0


def agrees(book: Number, value: Values, slack: Values) -> bool | np.ndarray:
    """Whether the two can be one number, rounded twice. The book may have lost a minus sign."""
    if book.value > 0 and book.digits > 2 and not book.is_whole:
        value = abs(value)
    own = 1e-9 if book.is_whole and book.digits < 4 else book.unit / 2
    # Past 13 digits, no two computers agree.
    return abs(value - book.value) < (own + slack) * 0.99999 + abs(book.value) * 1e-13


def marked_quotes(book: list[Number], code: str) -> list[Number]:
    """A book gives the script's data and settings too, which say nothing of a run."""
    written = np.unique([float(text) for text in re.findall(r"\d*\.?\d+(?:e[-+]?\d+)?", code)])
    return [
        n._replace(
            is_quote=bool(np.any(agrees(n._replace(value=abs(n.value)), written, np.zeros(1))))
        )
        for n in book
    ]


class Output:
    """Our numbers, with an array for each of their fields that is searched."""

    def __init__(self, numbers: list[Number], origins: list[Origin]) -> None:
        self.numbers, self.origins = in_rows(numbers), origins
        self.value = np.array([n.value for n in self.numbers])
        self.slack = np.array([rounding(n) for n in self.numbers])
        self.block = np.array([n.block for n in self.numbers], int)
        self.is_whole = np.array([n.is_whole for n in self.numbers], bool)
        self.is_printed = np.array([not origins[n.line].variable for n in self.numbers], bool)
        self.label = np.array([n.label for n in self.numbers], object)
        self._key = np.array([n.key for n in self.numbers])
        self._fitting: dict[Kind, np.ndarray] = {}

    def fitting(self, sought: Sought) -> np.ndarray:
        if sought.kind not in self._fitting:
            self._fitting[sought.kind] = np.flatnonzero(sought.fits(self.label, self._key))
        return self._fitting[sought.kind]

    def agreeing(self, run: list[Sought]) -> np.ndarray:
        """Where these numbers start, one straight after another."""
        starts = self.fitting(run[0])
        for k, sought in enumerate(run):
            if not len(starts):
                break
            starts = starts[starts + k < len(self.value)]
            starts = starts[agrees(sought.number, self.value[starts + k], self.slack[starts + k])]
        return starts

    def sought(self, book: list[Number]) -> list[Sought]:
        found = list(self._sorted_out(book))
        if any(each.is_output or each.number.is_precise for each in found):
            return found
        return [each._replace(is_output=True) for each in found]  # prose is all that there is

    def _sorted_out(self, book: list[Number]) -> Iterator[Sought]:
        printed = [n for n, is_printed in zip(self.numbers, self.is_printed) if is_printed]
        labels, variables = {n.label for n in printed} - {""}, set(self.label[~self.is_printed])
        words = {word for line in {n.words for n in printed} for word in line}
        keys = {(n.key, like) for n in printed for like in (n.width, *n.words[:2])}
        for _, group in groupby(book, lambda number: number.block):
            block = list(group)
            is_matrix = len(block) > 1 and len({n.label for n in block}) == 1
            is_data = is_matrix and sum(n.is_quote for n in block) > 0.7 * len(block)
            setting = _Block(
                len(block) if is_matrix else 1, is_data, all(n.is_whole for n in block)
            )
            for n in block:
                is_known = n.label in labels and (n.form != "loose" or words.issuperset(n.words))
                is_output = _is_output(n, setting, is_known, n.label in variables)
                is_keyed = n.is_terse and n.key != NO_KEY
                is_keyed &= (n.key, n.width) in keys or (n.key, *n.words[:1]) in keys
                if is_output is not None:
                    label, key = n.label if is_known else "", n.key if is_keyed else None
                    yield Sought(n, label, key, is_output)


class _Block(NamedTuple):
    size: int  # of the matrix; 1 if it is none
    is_data: bool  # most of it stands in the script
    is_whole: bool


def _is_output(n: Number, block: _Block, is_known: bool, is_variable: bool) -> bool | None:
    """Whether it is surely a result, or perhaps. None if it only quotes the script."""
    if n.is_code and not is_known and (n.is_quote or not n.is_precise):
        is_list = block.size > 2 and not block.is_data
        return None if n.is_quote and not is_list else is_list
    if n.form == "bare" and n.width == 1 and n.is_whole and n.value > 1:
        return bool(n.label) and block.is_whole  # or else it may be a page's number
    if is_known or _PROGRESS.match(" ".join(n.words)):
        return True
    if n.form == "bare":
        return not block.is_data
    if block.is_data or (n.is_quote and not n.is_precise):
        return None
    if n.form == "named" and n.is_terse:
        return is_variable or not (n.is_whole or n.is_quote)
    return n.is_terse and n.is_precise and not n.is_quote
