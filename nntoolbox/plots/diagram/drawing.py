"""Drawing a diagram that is laid out."""

from typing import TYPE_CHECKING

import numpy as np

from ..canvas.text import verbatim
from .layout import Block, Diagram, Layout, Point, Terminal, text_width

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_INK, _BACK = "#222222", "#c2410c"
_LAYER, _PART, _DELAY, _PORT, _LOOP = "#e8f0fa", "white", "#fff1c2", "#dff0d8", "#fde0cf"


class _Sheet:
    """A figure whose coordinates are those of the layout."""

    def __init__(self, figure: "Figure", corner: Point, size: Point, room: Point) -> None:
        self.scale = min(1, room[0] / size[0], room[1] / size[1])
        figure.set(size_inches=np.multiply(size, self.scale), facecolor="w", layout_engine="none")
        self.ax = figure.add_axes((0, 0, 1, 1), aspect="equal")
        self.ax.set(xlim=(corner[0], corner[0] + size[0]), ylim=(corner[1], corner[1] + size[1]))
        self.ax.set_axis_off()
        self.strokes: dict[str, list[list[Point]]] = {_BACK: [], _INK: []}
        self.shapes: list[tuple[np.ndarray, str]] = []

    def box(
        self, x: float, y: float, width: float, height: float, color: str, r: float = 0
    ) -> None:
        """About its centre, with corners of radius r."""
        turn = np.linspace(0, np.pi / 2, 7)[:, np.newaxis]
        arc = [width / 2 - r, height / 2 - r] + r * np.hstack([np.cos(turn), np.sin(turn)])
        half = np.vstack([arc, arc[::-1] * [-1, 1]])
        self.shapes.append((np.vstack([half, -half]) + [x, y], color))

    def line(self, *points: Point, color: str = _INK) -> None:
        self.strokes[color].append(list(points))

    def text(self, x: float, y: float, words: str, size: float = 10, bold: bool = False) -> None:
        look: dict = {"size": max(size * self.scale, 1), "weight": "bold" if bold else "normal"}
        verbatim(
            self.ax.text(x, y, words, color=_INK, ha="center", va="center", usetex=False, **look)
        )

    def finish(self) -> None:
        """Collections are far quicker than an artist for each part."""
        from matplotlib.collections import LineCollection, PolyCollection

        outlines, colors = [s for s, _ in self.shapes], [color for _, color in self.shapes]
        edges = [color if color in (_INK, _BACK) else "#555555" for color in colors]
        self.ax.add_collection(
            PolyCollection(outlines, facecolors=colors, edgecolors=edges, lw=0.8 * self.scale)
        )
        for color, lines in self.strokes.items():
            self.ax.add_collection(LineCollection(lines, colors=color, lw=1.1 * self.scale))


def _transfer(sheet: _Sheet, block: Block, x: float) -> None:
    sheet.box(x, 0, 0.5, 0.5, _PART)
    sheet.text(x, -0.37, block.transfer, 9)
    values = np.array(block.sample)
    values = (values - values.min(initial=np.inf)) / (np.ptp(values) or 1)
    if block.competes:
        for place, value in zip(np.linspace(-0.15, 0.15, len(values)), block.sample):
            height = 0.34 * value / max(block.sample)
            sheet.box(x + place, height / 2 - 0.17, 0.04, height, _INK)
    else:
        sheet.line(*zip(x + np.linspace(-0.19, 0.19, len(values)), 0.32 * values - 0.16))


def _block(sheet: _Sheet, block: Block, left: float, right: float) -> None:
    middle, (delays, weights, net, transfer) = (left + right) / 2, block.widths
    sheet.box(middle, 0, right - left, 2 * block.top, _LAYER, 0.08)
    sheet.text(middle, block.top + 0.14, block.name)
    sheet.text(middle, -block.top - 0.14, block.size)
    start = middle - sum(block.widths) / 2
    before, after = start + delays, start + delays + weights
    total, function = after + net - 0.2, after + net + transfer / 2
    for entry, y in zip(block.entries, block.rows):
        gap = (start + 0.1, before - 0.1) if entry.delays else (before, before)
        sheet.line((left, y), (gap[0], y))
        if entry.delays:
            sheet.line((gap[1], y), (before, y))
            sheet.box(
                sum(gap) / 2, y, gap[1] - gap[0], 0.3, _DELAY, min(0.15, (gap[1] - gap[0]) / 2)
            )
            sheet.text(sum(gap) / 2, y, entry.delays, 9)
        if entry.function:
            sheet.text(before + weights / 2, y - 0.1, entry.function, 7)
        sheet.text(before + weights / 2, y + 0.06 * bool(entry.function), "W", bold=True)
    if block.has_bias:
        sheet.text(before + weights / 2, block.rows[-1], "b", bold=True)
    for y in block.rows:
        sheet.box(before + weights / 2, y, weights, 0.38, _PART)
        way = np.array([after + 0.08 - total, y])
        sheet.line((after, y), (after + 0.08, y), tuple([total, 0] + 0.14 * way / np.hypot(*way)))
    sheet.box(total, 0, 0.28, 0.28, _PART, 0.14)
    sheet.text(total, 0, block.sign, 12)
    sheet.line((total + 0.14, 0), (function - 0.25, 0))
    sheet.line((function + 0.25, 0), (right, 0))
    _transfer(sheet, block, function)


def _terminal(sheet: _Sheet, terminal: Terminal, span: Point, y: float) -> None:
    middle, color = sum(span) / 2, _LOOP if terminal.is_fed_back else _PORT
    sheet.box(middle, y, span[1] - span[0], 0.42, color, 0.05)
    sheet.text(middle, y + 0.08, terminal.name)
    sheet.text(middle, y - 0.11, terminal.size, 9)


def draw_diagram(figure: "Figure", diagram: Diagram, room: Point = (40, 30)) -> None:
    """Size an empty figure to the diagram and draw it, in at most ``room`` inches."""
    layout = Layout(diagram)
    width, looped = layout.spans[-1][1], [t.name for t in diagram.inputs if t.is_fed_back]
    note = f"Open loop: the input {', '.join(looped)} is the target's own series" * bool(looped)
    full = max(width, 1.25 * text_width(diagram.title), 0.8 * text_width(note)) + 0.4
    bottom = layout.bottom - (0.4 if note else 0.15)
    height = layout.top + (0.55 if diagram.title else 0.15) - bottom
    sheet = _Sheet(figure, ((width - full) / 2, bottom), (full, height), room)
    if diagram.title:
        sheet.text(width / 2, layout.top + 0.3, diagram.title, 11, bold=True)
    if note:
        sheet.text(width / 2, layout.bottom - 0.2, note, 9)
    for terminal, y in zip(diagram.inputs, layout.inputs):
        _terminal(sheet, terminal, layout.spans[0], y)
    for (_, terminal), y in zip(diagram.outputs, layout.outputs):
        _terminal(sheet, terminal, layout.spans[-1], y)
    for block, span in zip(diagram.blocks, layout.spans[1:]):
        _block(sheet, block, *span)
    for _, points, goes_back in layout.wires:
        sheet.line(*points, color=(color := _BACK if goes_back else _INK))
        sheet.shapes.append((np.array([[0, 0], [-0.1, 0.04], [-0.1, -0.04]]) + points[-1], color))
    for point in layout.junctions():
        sheet.box(*point, 0.06, 0.06, _INK, 0.03)
    sheet.finish()
