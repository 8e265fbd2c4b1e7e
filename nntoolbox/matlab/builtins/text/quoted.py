"""Making, joining and comparing single strings. Arrays of them are out of scope."""

from ....core.containers import Value, is_cell
from ....core.errors import Unsupported
from ...language.values import array, copy, kind_of, numeric, operand, simple
from ...registry import builtin, helper
from ...strings import String
from ..arguments import is_string, text_of
from .formatting import num2str


@builtin("Text", aliases="convertCharsToStrings")
def string(x: Value) -> String:
    """MATLAB's ``string(x)`` and ``"text"``, for one row of text, or one number or truth value.

    >>> string(np.pi), string(True)
    ('3.1416', 'true')
    """
    String.is_made = True
    if isinstance(x, str) or is_string(x):
        return String(text_of(x, "the text"))
    if (a := array(x)).size != 1:
        raise Unsupported(
            f"{kind_of(x)} would make an array of strings, which is not supported. Write "
            "num2str(x) for one text, or keep several in a cell"
        )
    if is_cell(a):
        return string(a.item())
    return String(str(a.item()).lower() if a.dtype == bool else num2str(a))


@builtin("Sizes and tests", gives="truth")
def isstring(x: Value) -> bool:
    """MATLAB's ``isstring(x)``.

    >>> isstring(string('a')), isstring('a')
    (True, False)
    """
    return type(x) is String


@builtin("Text", gives="number")
def strlength(x: Value) -> float:
    """MATLAB's ``strlength(x)``, for one text.

    >>> strlength('abc')
    3.0
    """
    return float(len(text_of(x, "the text")))


@builtin("Sizes and tests", name="convertStringsToChars")
def as_characters(x: Value) -> Value:
    """MATLAB's ``convertStringsToChars(x)``, which leaves all but a string as it is.

    >>> isstring(as_characters(string('a')))
    False
    """
    return str(x) if type(x) is String else copy(x)  # type: ignore[return-value]


@helper
def add_text(total: Value, *others: Value) -> Value:
    """MATLAB's ``a + b + ...`` where one may be a string, to which the others are then joined.

    >>> add_text(1, 2, string(' of '), 0.5)
    '3 of 0.5'
    """
    for x in others:
        if String in (type(total), type(x)):
            total = String(string(total) + string(x))
        else:
            total = operand(total) + operand(x)  # type: ignore[operator, assignment]
    return total


@helper
def same_text(a: Value, b: Value) -> Value:
    """MATLAB's ``a == b`` where one may be a string, which is then compared whole.

    >>> same_text(string('on'), 'off')
    False
    """
    if String in (type(a), type(b)):
        first, second = (text_of(x, "what a string is compared with") for x in (a, b))
        return first == second
    return simple(numeric(a) == numeric(b))
