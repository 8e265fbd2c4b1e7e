"""Values that were typed as text: constant MATLAB expressions, read without running any code."""

import math
import re
from collections.abc import Callable

import numpy as np

from ....core.containers import Handle, Value, is_cell
from ....core.errors import Unsupported
from ....core.numerals import NUMBER, NUMERAL, number_from
from ....core.ranges import colon
from ....results import Results
from ...language.joining import horzcat, vertcat
from ...language.operators import bsxfun, mldivide, mpower, mrdivide, mtimes, power, transpose
from ...language.search import has_function_file
from ...language.values import array, characters, is_text, kind_of, needed, numeric, simple
from ...registry import BUILTINS, builtin
from ..arguments import is_string, items_of, rows_of, several, text_of

DEEPEST = 32
_CONSTANTS: dict[str, Value] = {
    "pi": math.pi, "eps": 2.0**-52, "Inf": math.inf, "inf": math.inf, "NaN": math.nan,
    "nan": math.nan, "true": True, "false": False,
}  # fmt: skip
_PURE_GROUPS = ("Each element", "Making matrices", "By column", "Algebra and fitting", "Statistics")


def _each(operation: np.ufunc) -> Callable[[Value, Value], Value]:
    return lambda a, b: bsxfun(operation, a, b)


_OPERATIONS: dict[str, Callable[[Value, Value], Value]] = {
    "||": _each(np.logical_or), "|": _each(np.logical_or),
    "&&": _each(np.logical_and), "&": _each(np.logical_and),
    "<": _each(np.less), "<=": _each(np.less_equal), "==": _each(np.equal),
    ">": _each(np.greater), ">=": _each(np.greater_equal), "~=": _each(np.not_equal),
    "+": _each(np.add), "-": _each(np.subtract),
    "*": mtimes, "/": mrdivide, "\\": mldivide, ".*": _each(np.multiply), "./": _each(np.divide),
    "^": mpower, ".^": power,
}  # fmt: skip
# From the loosest to the tightest. Signs and powers are tighter still.
_LEVELS = [r"\|\|", "&&", r"\|(?!\|)", "&(?!&)", "[<>]=?|[=~]=", ":", "[-+]", r"\.?[*/]|\\"]
_GAP = re.compile(r"(?:[ \t\r]|\.\.\..*\n|%.*)*")


class _Reader:
    """Evaluates as it reads. Directly inside [ ], a space can divide two elements."""

    def __init__(self, text: str) -> None:
        self.text, self.position = text, 0
        self.open: list[str] = []

    def take(self, pattern: str) -> str:
        """The text that matches right here, which is then passed; or ''."""
        match = re.compile(pattern).match(self.text, self.position)
        self.position = match.end() if match else self.position
        return match[0] if match else ""

    def skip(self) -> bool:
        return bool(self.take(_GAP.pattern))

    def mistake(self) -> ValueError:
        rest = self.text[self.position :][:12].strip("\n]")
        return ValueError(f"{rest!r} is not expected here" if rest else "it ends too soon")

    def operator(self, pattern: str) -> str:
        start = self.position
        divides = self.skip() and self.open[-1:] == ["["]
        starts_element = divides and self.take(r"[-+](?![ \t])|\.?'")
        found = "" if starts_element else self.take(pattern)
        if not found:
            self.position = start
        return found

    def expression(self, level: int = 0) -> Value:
        if level == len(_LEVELS):
            return self.signed(self.powers)
        values = [self.expression(level + 1)]
        while operator := self.operator(_LEVELS[level]):
            right = self.expression(level + 1)
            if operator != ":":
                values = [_OPERATIONS[operator](values[0], right)]
            elif len(values) < 3:
                values.append(right)
            else:
                values = [colon(*map(numeric, values)), right]
        if len(values) == 1:
            return values[0]
        row = colon(*map(numeric, values))
        return simple(characters(row) if is_text(array(values[0])) else row)

    def signed(self, operand: Callable[[], Value]) -> Value:
        signs = self.take(r"[-+~ \t]*")
        value = operand()
        for sign in reversed("".join(signs.split())):
            a = numeric(value)
            value = simple(a == 0 if sign == "~" else -a if sign == "-" else a)
        return value

    def powers(self) -> Value:
        value = self.operand()
        while operator := self.operator(r"\.?[\^']"):
            if operator.endswith("'"):
                value = transpose(value)
            else:
                value = _OPERATIONS[operator](value, self.signed(self.operand))
        return value

    def operand(self) -> Value:
        self.skip()
        if numeral := self.take(NUMERAL):
            if self.take(r"[ij]\b"):
                raise Unsupported("complex numbers are not supported")
            if numeral.endswith(".") and self.take(r"[*/^]"):  # 2.^x is 2 .^ x
                self.position -= 2
            elif self.take(r"\.?[0-9]"):
                raise ValueError(f"a space is missing in or after {numeral}")
            return np.float64(number_from(numeral))
        if quoted := self.take(r"'(?:[^'\n]|'')*'|\"(?:[^\"\n]|\"\")*\""):
            return quoted[1:-1].replace(2 * quoted[0], quoted[0])
        if name := self.take(r"[A-Za-z]\w*"):
            return self.named(name)
        if self.take(r"\["):
            return self.inside("[", self.rows, r"\]")
        if self.take(r"\("):
            return self.inside("(", self.expression, r"\)")
        if self.take("[{@]"):
            raise Unsupported("cells and function handles cannot be typed")
        raise self.mistake()

    def inside(self, bracket: str, read: Callable[[], Value], closing: str) -> Value:
        if len(self.open) > DEEPEST:
            raise Unsupported(f"brackets are nested more than {DEEPEST} deep")
        self.open.append(bracket)
        value = read()
        self.skip()
        if not self.take(closing):
            raise self.mistake()
        self.open.pop()
        return value

    def named(self, name: str) -> Value:
        if has_function_file(name):
            raise Unsupported(f"your own {name}.m cannot be used in typed text")
        entry = BUILTINS.get(name)
        if name in _CONSTANTS and not self.text.startswith("(", self.position):
            return _CONSTANTS[name]
        if not entry and name not in (*_CONSTANTS, "i", "j"):
            # With arguments it is a function of MATLAB's or the user's, and not a stray word.
            kind = Unsupported if self.text.startswith("(", self.position) else ValueError
            raise kind(f"{name} is not a number or a function, and variables cannot be used")
        if not entry or entry.group not in _PURE_GROUPS or entry.results == 0:
            raise Unsupported(f"{name} cannot be used in typed text")

        def call() -> Value:
            args = []
            while not self.take(r"[ \t]*(?=\))") and not self.text.startswith(")", self.position):
                args.append(self.expression())
                if not self.operator(","):
                    break
            return Handle(entry.function)(*args)

        return (
            self.inside("(", call, r"\)")
            if self.operator(r"(?<![ \t])\(" if self.open[-1:] == ["["] else r"\(")
            else Handle(entry.function)()
        )

    def rows(self) -> Value:
        rows: list[list[Value]] = [[]]
        divided = True
        while True:
            divided |= self.skip()
            if self.take("[;\n]"):
                rows.append([])
                divided = True
            elif self.text[self.position : self.position + 1] in ("]", ""):
                return vertcat(*(horzcat(*row) for row in rows if row))
            elif not divided:
                raise self.mistake()
            else:
                rows[-1].append(self.expression())
                divided = bool(self.operator(","))


def evaluate(text: str) -> Value:
    """The value of a constant expression. A mistake in it is a ValueError that says what it is."""
    reader = _Reader(text.strip().rstrip(";,"))
    try:
        with np.errstate(all="ignore"):
            value = reader.expression() if reader.text else np.zeros((0, 0))
        reader.skip()
        if reader.position < len(reader.text):
            advice = "; several numbers go in brackets, as in [1 2]"
            raise ValueError(f"{reader.mistake()}{advice}")
    except (ValueError, TypeError, IndexError) as mistake:
        # Text that may be good MATLAB must not pass for a mistake, which str2num makes [].
        kind = Unsupported if isinstance(mistake, Unsupported) else ValueError
        raise kind(f"cannot read {text[:60]!r}: {mistake}") from None
    return value


@builtin("Text", results=2)
def str2num(text: Value, *, nargout: int = 1) -> Value | Results:
    """MATLAB's ``[x, ok] = str2num(text)``: the value of ``[text]``, or ``[]`` if it has a mistake.
    It may hold numbers, operators, ranges and numeric built-ins.

    >>> str2num('1/2 2^2; 3:4')
    array([[0.5, 4. ],
           [3. , 4. ]])
    """
    if not is_text(array(text)):
        raise TypeError(f"str2num needs text, not {kind_of(text)}")
    typed = "\n".join(rows_of(array(text))).replace("\0", " ")
    try:
        value, ok = evaluate(f"[{typed}\n]"), True
    except Unsupported:
        raise
    except ValueError:
        value, ok = np.zeros((0, 0)), False
    return several([array(value), array(ok)], nargout)


@builtin("Text")
def str2double(text: Value) -> Value:
    """MATLAB's ``str2double(text)``: the one number in it, or NaN; for a cell array, a number for
    each cell.

    >>> float(str2double('1e3'))
    1000.0
    """

    def number(x: Value) -> float:
        typed = text_of(x, "text").strip().replace(",", "") if is_string(x) else ""
        typed = re.sub(r"^([+-]) +", r"\1", typed)
        return number_from(typed) if NUMBER.fullmatch(typed) else math.nan

    if not is_cell(text):
        return np.float64(number(needed(text)))
    return simple(np.array([*map(number, items_of(text))]).reshape(array(text).shape, order="F"))
