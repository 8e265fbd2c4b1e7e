"""Picture files, through Pillow."""

import io
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from ....core.checks import count, describe
from ....core.containers import Struct, Value
from ....core.errors import Unsupported
from ....core.integers import CLASSES, Typed
from ....files.atomic import replace_file
from ....files.paths import destination, locate, naming, reading
from ....results import Results
from ...language.values import Array, numeric
from ..arguments import Options, pairs_of, several, text_of
from .levels import MOST_PIXELS, colours_of, levels, picture, pixels, require_size

if TYPE_CHECKING:
    from PIL.Image import Image

_FORMATS = {"bmp": "BMP", "png": "PNG", "jpg": "JPEG", "jpeg": "JPEG", "gif": "GIF", "tif": "TIFF",
            "tiff": "TIFF", "pgm": "PPM", "pbm": "PPM", "ppm": "PPM"}  # fmt: skip
_SUFFIX = Options(" ".join(_FORMATS))
_NOTHING = np.zeros((0, 0))


def _bits(image: "Image", head: bytes) -> int:
    """For each sample, as stored. Pillow widens the narrow ones, and cuts down the wide."""
    if image.format == "BMP":
        return min(head[24 if head[14] == 12 else 28], 8)
    if image.format == "TIFF":
        return int(image.tag_v2.get(258, [1])[0])  # type: ignore[attr-defined]
    if image.format == "PPM" and image.mode != "1":
        how = image.tile[0][3]  # type: ignore[attr-defined]
        return 16 if image.mode == "I" or (isinstance(how[-1], int) and how[-1] > 255) else 8
    by_format = {"PNG": head[24], "GIF": (head[10] & 7) + 1}
    return by_format.get(str(image.format), 1 if image.mode == "1" else 8)


@contextmanager
def _opened(file: Value, suffixes: list[str]) -> Iterator[tuple["Image", int, Path]]:
    from PIL import Image

    path = locate(text_of(file, "the name of the file"), [f".{suffix}" for suffix in suffixes])
    with reading(path), path.open("rb") as stream, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # of size, which we limit, and of metadata
        head = stream.read(32).ljust(32)
        try:
            image = Image.open(stream, formats=list(dict.fromkeys(_FORMATS.values())))
            require_size(image.height, image.width)
            yield image, _bits(image, head), path
        except Image.DecompressionBombError:
            raise Unsupported(f"it has more than the limit of {MOST_PIXELS:,} pixels") from None
        except Image.UnidentifiedImageError:
            raise ValueError(f"it is not a picture of a kind in: {' '.join(_FORMATS)}") from None
        except Unsupported:
            raise
        except (OSError, SyntaxError, EOFError, TypeError, ValueError) as error:  # Pillow's own
            raise ValueError(f"it is truncated or damaged ({error})") from None


def _colour_map(image: "Image", bits: int) -> Array:
    if image.mode == "P" and image.format == "TIFF":  # it has 16 bits
        return np.reshape(image.tag_v2[320], (3, -1)).T / 65535  # type: ignore[attr-defined]
    if image.mode == "P":
        return np.reshape(image.getpalette() or [], (-1, 3)) / 255
    if image.mode in ("1", "L") and image.format in ("BMP", "GIF"):  # Pillow drops a grey one
        return (np.arange(2**bits) / (1 if bits == 1 else 255)).repeat(3).reshape(-1, 3)
    return _NOTHING.copy()


@picture(results=3, gives="picture matrix picture", check=_SUFFIX)
def imread(file: Value, *options: Value, nargout: int = 1) -> Value | Results:
    """MATLAB's ``[I, map, alpha] = imread(file, format, page)``: (m, n) or (m, n, 3), in uint8 or
    uint16. A file of one bit gives a mask, and an indexed one its indices from 0.

    >>> imwrite([[0, 0.5]], 'two.png')
    >>> print(imread('two.png'))
    [[  0 128]]
    """
    suffixes = [_SUFFIX.word(word) for word in options if isinstance(word, str)]
    pages = [count(page, "the page", 1) for page in options if not isinstance(page, str)]
    with _opened(file, suffixes) as (image, bits, _):
        if pages and pages != [1]:
            if image.format != "TIFF" or pages[0] > getattr(image, "n_frames", 1):
                raise Unsupported(f"it has no page {pages[0]} that can be read")
            image.seek(pages[0] - 1)
        if image.mode in ("CMYK", "LAB") or (bits > 8 and len(image.getbands()) > 1):
            raise Unsupported("its colours are not RGB of 8 bits. Save it again as that")
        if image.mode == "1" and bits > 1:
            raise Unsupported("it has two colours in several bits. Save it with one, or as a PNG")
        a, alpha, colours = np.array(image), _NOTHING.copy(), _colour_map(image, bits)
    if image.mode.endswith("A"):
        a, alpha = a[..., :-1].copy(), a[..., -1].copy().view(Typed)
    if bits == 16 and a.dtype.kind != "f" and image.format != "TIFF":
        a = a.astype(np.uint16)
    a = a.view(np.uint8) != 0 if bits == 1 else a.astype(a.dtype.name, copy=False).view(Typed)
    return several([a, colours, alpha], nargout)


@picture()
def imfinfo(file: Value, suffix: Value = "") -> Value:
    """MATLAB's ``imfinfo(file)``, with its fields for size and colours.

    >>> imwrite([[0, 1]], 'two.png')
    >>> imfinfo('two.png').Width
    2.0
    """
    with _opened(file, [text_of(suffix, "the format")] if suffix else []) as (image, bits, path):
        kind = "truecolor" if len(image.getbands()) > 2 else "grayscale"
        return Struct(
            Filename=str(path.resolve()),
            FileSize=float(path.stat().st_size),
            Format=next(suffix for suffix, name in _FORMATS.items() if name == image.format),
            Width=float(image.width),
            Height=float(image.height),
            BitDepth=float(bits * (3 if kind == "truecolor" else 1)),
            ColorType="indexed" if _colour_map(image, bits).size else kind,
        )


def _image(A: Value, colours: Value | None, suffix: str) -> "Image":
    from PIL import Image

    a = pixels(A)
    if not a.size or a.shape[2:] not in ((), (3,)):
        raise ValueError(f"the picture is {describe(a.shape)}, but must be m x n or m x n x 3")
    if colours is not None:
        if _FORMATS[suffix] in ("JPEG", "PPM"):
            return _image(colours_of(A, colours), None, suffix)
        if a.ndim > 2 or len(table := numeric(colours)) > 256:
            raise Unsupported("an indexed picture must be m x n, with at most 256 colours")
        image = Image.fromarray(np.clip(a - 1 if a.dtype.kind == "f" else a, 0, 255).astype("u1"))
        if suffix == "bmp":  # Pillow takes any file of just black and white to have one bit
            table = np.pad(table, [(0, 256 - len(table)), (0, 0)])
        image.putpalette(np.asarray(levels(table, CLASSES["uint8"])).tobytes())
        return image
    if a.ndim > 2 and suffix == "gif":
        raise ValueError("a GIF takes no RGB picture; write a PNG")
    if a.dtype == np.uint16 and (a.ndim > 2 or suffix not in ("png", "tif", "tiff")):
        raise Unsupported("uint16 is written only as a grey PNG or TIFF; use im2uint8")
    is_kept = a.dtype == np.uint16 or (a.dtype == bool and a.ndim == 2 and suffix != "gif")
    image = Image.fromarray(np.ascontiguousarray(a if is_kept else levels(A, CLASSES["uint8"])))
    mode = {"pbm": "1", "pgm": "L", "ppm": "RGB"}.get(suffix, image.mode)
    return image.convert(mode, dither=Image.Dither.NONE)


def _known_options(texts: Sequence[str | None], nargout: int) -> str | None:
    """The third argument may be the file's name, unless the second is."""
    return Options(f"Quality {_SUFFIX.allowed}", 2 if texts[1] else 3)(texts, nargout)


@picture(results=0, check=_known_options)
def imwrite(A: Value, first: Value, *more: Value) -> None:
    """MATLAB's ``imwrite(I, file, format, 'Quality', 90)`` and ``imwrite(X, map, file)``. Doubles
    run from 0 to 1.

    >>> imwrite(matlab.logical([[0, 1]]), 'two.bmp')
    >>> imread('two.bmp')
    array([[False,  True]])
    """
    colours, (file, *rest) = (None, (first, *more)) if isinstance(first, str) else (first, more)
    path, data = destination(text_of(file, "the name of the file")), io.BytesIO()
    suffix = (text_of(rest.pop(0), "the format") if len(rest) % 2 else path.suffix[1:]).lower()
    options = {name.lower(): value for name, value in pairs_of(rest, "imwrite")}
    with naming(path, "write"):
        if suffix not in _FORMATS:
            raise Unsupported(f"its format must be one of: {' '.join(_FORMATS)}")
        if unknown := sorted(set(options) - {"quality"}):
            raise Unsupported(f"the option {unknown[0]!r} is not supported; only 'Quality' is")
        quality = {"quality": count(options["quality"], "Quality")} if options else {}
        # Pillow would pack, or renumber, a short palette.
        _image(A, colours, suffix).save(data, _FORMATS[suffix], bits=8, optimize=False, **quality)
    replace_file(path, data.getvalue())
