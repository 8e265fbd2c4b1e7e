"""Saving a figure as a picture."""

import io
import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ...core.containers import Value
from ...core.errors import Unsupported
from ...files.atomic import replace_file
from ...files.paths import destination
from ...plots.canvas.figures import pyplot
from ..registry import builtin
from .handles import Thing, parts_of, things

if TYPE_CHECKING:
    from matplotlib.figure import Figure

# MATLAB's name of a format or driver, without its level or quality: the file's ending.
_ENDINGS = {"png": "png", "jpeg": "jpg", "jpg": "jpg", "tiff": "tif", "tiffn": "tif", "tif": "tif",
            "bmp": "bmp", "bitmap": "bmp", "pdf": "pdf", "svg": "svg", "eps": "eps", "epsc": "eps",
            "ps": "ps", "psc": "ps", "meta": "emf", "emf": "emf", "fig": "fig"}  # fmt: skip
_NOT_WRITTEN = ("emf", "fig")


def _ending(name: str) -> str | None:
    return _ENDINGS.get(re.sub(r"\d+m?$", "", name.lower()))


def _unknown(name: str) -> str:
    return f"the format {name!r} is not supported: use png, jpeg, tiff, bmp, pdf, svg or eps"


def _save(thing: Thing, file: str, form: str, dots_per_inch: int) -> None:
    if (ending := _ending(form)) is None:
        raise Unsupported(_unknown(form))
    path, stream = destination(file, f".{ending}"), io.BytesIO()
    if ending in _NOT_WRITTEN:
        path, ending = path.with_name(f"{path.name}.png"), "png"
        print(f"Only MATLAB writes that format, so the figure is saved as {path}")
    figure: Figure = parts_of(thing)[0].figure  # type: ignore[assignment]
    figure.savefig(
        stream, format=ending.replace("bmp", "png"), dpi=dots_per_inch, bbox_inches="tight"
    )
    if ending == "bmp":
        from PIL import Image

        Image.open(stream).convert("RGB").save(stream := io.BytesIO(), "bmp")
    replace_file(path, stream.getvalue())


def _known_driver(texts: Sequence[str | None], nargout: int) -> str | None:
    for text in texts:
        if (
            text
            and text.startswith("-d")
            and not text.startswith("-dwin")
            and not _ending(text[2:])
        ):
            return _unknown(text[2:])
    return None


@builtin("Drawing", name="print", results=0, draws=True, check=_known_driver)
def print_figure(*args: Value) -> None:
    """MATLAB's ``print -dpng -r300 name``, ``print(h, '-depsc', name)``: save a figure. Without a
    name MATLAB used the printer; here nothing happens.

    >>> print_figure('-dtiff', '-r50', 'curve')
    >>> Path('curve.tif').exists()
    True
    """
    figure, file, form, dots_per_inch = None, "", "", 150
    for arg in args:
        if not isinstance(arg, str):
            figure = things(arg)[0]
        elif re.fullmatch(r"-f\d+", arg):
            figure = things(float(arg[2:]))[0]
        elif re.fullmatch(r"-r\d+", arg):
            dots_per_inch = int(arg[2:]) or 96
        elif arg.startswith("-d"):
            form = arg[2:]
        elif not arg.startswith("-"):
            file = arg
    if file:
        form = form or Path(file).suffix[1:] or "ps"
        _save(figure or pyplot().gcf(), file, form, dots_per_inch)


def _known_format(texts: Sequence[str | None], nargout: int) -> str | None:
    form = texts[2] if len(texts) > 2 else Path(texts[-1] or "").suffix[1:] if texts else ""
    return _unknown(form) if form and not _ending(form) else None


@builtin("Drawing", results=0, draws=True, check=_known_format)
def saveas(h: Value, file: str, form: str = "") -> None:
    """MATLAB's ``saveas(gcf, 'name.png')``, ``saveas(h, name, 'jpg')``.

    >>> saveas(matlab.gcf(), 'curve.svg')
    >>> Path('curve.svg').exists()
    True
    """
    _save(things(h)[0], file, form or Path(file).suffix[1:] or "fig", 150)


@builtin("Drawing", results=0, draws=True)
def savefig(*args: Value) -> None:
    """MATLAB's ``savefig(name)``, ``savefig(h, name)``. It writes ``name.fig.png``.

    >>> savefig('curve')
    Only MATLAB writes that format, so the figure is saved as ...curve.fig.png
    """
    names = [arg for arg in args if isinstance(arg, str)] or ["Untitled"]
    has_handle = args and not isinstance(args[0], str)
    _save(things(args[0])[0] if has_handle else pyplot().gcf(), names[0], "fig", 150)
