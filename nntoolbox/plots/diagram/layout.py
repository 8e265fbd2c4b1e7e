"""What a diagram shows, and where each part and wire goes. Lengths are in inches.

Column 0 holds the inputs, each layer has the next, and the last holds the outputs. A wire that does
not go to the next column takes a lane: above the layers if it goes on, and below if it goes back.
"""

import unicodedata
from typing import NamedTuple

Point = tuple[float, float]
Source = tuple[int, int]  # a column, and a place in it

PITCH = 0.5  # between the rows of a layer
_STEP = 0.13  # between parallel wires
_CLEAR = 0.28  # beside a box, for its size and for arrowheads


class Terminal(NamedTuple):
    """An input or an output."""

    name: str
    size: str
    is_fed_back: bool  # in an open loop


class Entry(NamedTuple):
    """A weight, and what it reads."""

    source: Source
    delays: str  # empty without any
    function: str  # empty for the plain product


class Block(NamedTuple):
    """A layer. ``sample`` is its transfer function along a line, or for a few competing neurons."""

    name: str
    size: str
    entries: tuple[Entry, ...]
    has_bias: bool
    sign: str  # of its net input
    transfer: str
    sample: tuple[float, ...]
    competes: bool

    @property
    def rows(self) -> list[float]:
        """The height of each weight, and then of the bias."""
        count = len(self.entries) + self.has_bias
        return [((count - 1) / 2 - row) * PITCH for row in range(count)]

    @property
    def top(self) -> float:
        return max([PITCH / 2, *self.rows]) + 0.3

    @property
    def widths(self) -> tuple[float, float, float, float]:
        """Of the room for its delays, its weights, its net input and its transfer function."""
        delays = [text_width(entry.delays) + 0.25 for entry in self.entries if entry.delays]
        weights = [0.8 * text_width(entry.function) for entry in self.entries]
        transfer = max(0.7, 0.9 * text_width(self.transfer) + 0.1)
        return 0.12 + max([0, *delays]), max([0.36, *weights]), 0.6, transfer

    @property
    def width(self) -> float:
        return max(sum(self.widths), text_width(self.name))


class Diagram(NamedTuple):
    title: str
    inputs: tuple[Terminal, ...]
    blocks: tuple[Block, ...]
    outputs: tuple[tuple[Source, Terminal], ...]


class Wire(NamedTuple):
    source: Source
    points: list[Point]
    goes_back: bool


def text_width(text: str) -> float:
    """A generous guess, so that the layout needs no renderer."""
    return 0.085 * sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in text)


class Layout:
    """``spans`` has each column's left and right, and the two lists the terminals' heights."""

    def __init__(self, diagram: Diagram) -> None:
        blocks, last = diagram.blocks, len(diagram.blocks)
        rows = [
            (entry.source, column, y)
            for column, block in enumerate(blocks, 1)
            for entry, y in zip(block.entries, block.rows)
        ]
        # An input is level with its weight in the first layer, so no two wires run together.
        level = {source[1]: y for source, column, y in rows if (source[0], column) == (0, 1)}
        free = max([-PITCH, *(y for _, column, y in rows if column == 1)])
        for j in reversed(range(len(diagram.inputs))):
            if j not in level:
                level[j] = free = free + PITCH
        self.inputs = [level[j] for j in range(len(diagram.inputs))]
        self.outputs = [PITCH * k for k in reversed(range(len(diagram.outputs)))]
        rows += [(source, last + 1, y) for (source, _), y in zip(diagram.outputs, self.outputs)]

        self.spans: list[tuple[float, float]] = []
        self._tracks: dict[tuple[int, Source], float] = {}  # in the gap after a column
        ends = [diagram.inputs, [terminal for _, terminal in diagram.outputs]]
        first, final = (max([0.4, *(text_width(t.name) for t in end)]) + 0.16 for end in ends)
        x = 0.0
        for column, width in enumerate([first, *(block.width for block in blocks), final]):
            self.spans.append((x, x + width))
            x = self._lay_tracks(column, x + width + _CLEAR / 2, rows) + _CLEAR / 2

        self.bottom = -max([0, *(block.top for block in blocks)]) - 0.25
        self.top = max([-self.bottom, *(y + 0.25 for y in self.inputs + self.outputs)])
        lanes = self._lay_lanes(rows)
        self.wires = [self._wire(*row, lanes) for row in rows]

    def _lay_tracks(self, gap: int, x: float, rows: list[tuple[Source, int, float]]) -> float:
        """One for each source that leaves or arrives here, nested so that few wires cross."""
        leaving = sorted({source for source, _, _ in rows if source[0] == gap})
        arriving = [(s, y) for s, column, y in rows if column == gap + 1 and s[0] != gap]
        arriving.sort(key=lambda item: item[1] if item[0][0] < gap else -item[1])
        for source in [*leaving, *(source for source, _ in arriving)]:
            self._tracks[gap, source] = x = x + _STEP
        return x + _STEP

    def _lay_lanes(self, rows: list[tuple[Source, int, float]]) -> dict[tuple[Source, bool], float]:
        """The height of each source's lane back, or on. The shorter lie nearer the layers."""
        reach: dict[tuple[Source, bool], list[float]] = {}
        for source, column, _ in rows:
            if column != source[0] + 1:
                xs = self._tracks[source[0], source], self._tracks[column - 1, source]
                reach.setdefault((source, column <= source[0]), []).extend(xs)
        taken: list[tuple[bool, float, float, int]] = []
        lanes, top, bottom = {}, self.top, self.bottom
        for (source, back), places in sorted(reach.items(), key=lambda r: max(r[1]) - min(r[1])):
            left, right = min(places), max(places)
            under = [n for side, a, b, n in taken if side == back and a <= right and left <= b]
            taken.append((back, left, right, number := max([0, *under]) + 1))
            y = lanes[source, back] = bottom - number * _STEP if back else top + number * _STEP
            self.top, self.bottom = max(self.top, y), min(self.bottom, y)
        return lanes

    def _wire(
        self, source: Source, column: int, y: float, lanes: dict[tuple[Source, bool], float]
    ) -> Wire:
        start, back = 0.0 if source[0] else self.inputs[source[1]], column <= source[0]
        out, into = self._tracks[source[0], source], self._tracks[column - 1, source]
        points = [(self.spans[source[0]][1], start), (out, start)]
        if out != into:
            points += [(out, lanes[source, back]), (into, lanes[source, back])]
        points += [(into, y), (self.spans[column][0], y)]
        return Wire(source, list(dict.fromkeys(points)), back)

    def junctions(self) -> list[Point]:
        """Where a source's wires part. Wires that meet elsewhere only cross."""
        onward: dict[tuple[Source, Point], set[Point]] = {}
        ways: dict[Source, list[tuple[Point, Point]]] = {}
        for source, points, _ in self.wires:
            ways.setdefault(source, []).extend(zip(points, points[1:]))
        for source, legs in ways.items():
            for x, y in {start for start, _ in legs}:
                onward[source, (x, y)] = {
                    ((c > a) - (c < a), (d > b) - (d < b))
                    for (a, b), (c, d) in legs
                    if min(a, c) <= x <= max(a, c) and min(b, d) <= y <= max(b, d)
                    if (x, y) != (c, d)
                }
        return [point for (_, point), directions in onward.items() if len(directions) > 1]
