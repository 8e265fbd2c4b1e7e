"""Numbers that were typed as text."""

import math
import re
from typing import Any

import numpy as np

from ...core.ranges import colon
from ..language.operators import horzcat, transpose, vertcat
from ..language.values import array
from ..registry import builtin
from .strings import rows_of

_NUMBER = r"[+-]?(?:(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|inf|nan|pi)"


def _typed_number(text: str) -> float:
    parts = re.split("([*/])", f"*{text}")[1:]
    if not all(re.fullmatch(_NUMBER, part) for part in parts[1::2]):
        raise ValueError(text)
    result = np.float64(1)
    for operator, part in zip(parts[::2], parts[1::2]):
        factor = float(part.replace("pi", repr(math.pi)))
        result = result * factor if operator == "*" else result / factor
    return result


@builtin("Text")
def str2num(text: Any) -> Any:
    """MATLAB's ``str2num(text)``, for numbers, products, ranges and matrices of them. Other
    expressions are refused.

    Examples
    --------
    >>> str2num('[1/2 2; 3:4]')
    array([[0.5, 2. ],
           [3. , 4. ]])
    """
    typed = ";".join(rows_of(array(text))).strip().lower()
    flipped, typed = typed.endswith("]'"), re.sub(r"\s*([:/*])\s*", r"\1", typed.removesuffix("'"))
    try:
        rows = []
        for row in filter(str.strip, typed.removeprefix("[").removesuffix("]").split(";")):
            items = [
                [*map(_typed_number, item.split(":"))] for item in row.replace(",", " ").split()
            ]
            rows.append(horzcat(*(colon(*item) if item[1:] else item[0] for item in items)))
        return transpose(vertcat(*rows)) if flipped else vertcat(*rows)
    except (ValueError, TypeError):
        raise ValueError(
            f"cannot read {text!r}: type a number, a range (1:5) or a matrix ([1 2; 3 4])"
        ) from None


@builtin("Text")
def str2double(text: Any) -> Any:
    """MATLAB's ``str2double(text)``: the one number in it, or NaN.

    Examples
    --------
    >>> float(str2double('1e3'))
    1000.0
    """
    typed = text.strip().lower().replace(",", "") if isinstance(text, str) else ""
    return np.float64(typed if re.fullmatch(_NUMBER, typed) and "pi" not in typed else "nan")
