"""MATLAB's operators: Python's own where that is provably the same, otherwise a helper."""

import math
from dataclasses import replace

from ..core.ranges import range_steps
from .knowledge import (
    ANY_LENGTH,
    ANY_VALUE,
    EXACT_BITS,
    TRUTH,
    Form,
    Known,
    May,
    Span,
    elementwise,
    exactly,
    simplified,
)
from .scope import Scope
from .writing import Binding, Code, call, infix, whole_number

_UFUNCS = {
    "+": "add", "-": "subtract", "*": "multiply", "/": "divide", "<": "less", "<=": "less_equal",
    ">": "greater", ">=": "greater_equal", "==": "equal", "!=": "not_equal",
    "&": "logical_and", "|": "logical_or",
}  # fmt: skip


def as_double(scope: Scope, x: Code, unless_only: May = May.NUMBER) -> Code:
    """``x`` as numbers, converted if it may be more than ``unless_only``."""
    known = x.known
    if known.may in unless_only | May.CUBE:
        return x
    form = Form.ANY if known.form is Form.STRING else known.form
    may = May.NUMBER | known.may & May.CUBE
    converted = Known(form, may, known.rows, known.columns, numpy=True)
    return Code(call(scope.helper("double"), x), converted, aliases=x.aliases)


def _operands(scope: Scope, a: Code, b: Code) -> tuple[Code, Code]:
    """NumPy makes True + True True, and 2 * mask an integer array; neither may happen.

    A value of unknown form, such as a parameter, is left alone beside a sure number.
    """

    def convert(x: Code, other: Code) -> Code:
        harmless = x.known.form is not Form.ARRAY and May.NUMBER in x.known.may
        harmless = harmless and not other.known.may & (May.LOGICAL | May.TEXT)
        return as_double(scope, x, May.USUAL if harmless else May.NUMBER)

    a = convert(a, b)
    return a, convert(b, a)


def _is_uneven(a: Code, b: Code) -> bool:
    """Whether NumPy might pair a 3-D array's dimensions with the wrong ones of the other."""
    return May.CUBE in a.known.may | b.known.may and not (a.known.is_one or b.known.is_one)


def _paired(scope: Scope, a: Code, operator: str, b: Code, binding: Binding, known: Known) -> Code:
    if _is_uneven(a, b):
        return scope.helped("bsxfun", known, scope.numpy(_UFUNCS[operator]), a, b)
    return infix(a, operator, b, binding, known)


def _sum_or_product(scope: Scope, a: Code, operator: str, b: Code) -> Code:
    a, b = _operands(scope, a, b)
    x, y = a.known, b.known
    if operator == "*":
        value, bits = x.value.times(y.value), x.bits + y.bits
    else:
        value = x.value.plus(y.value if operator == "+" else y.value.negated())
        bits = max(x.bits, y.bits, min(x.bits, y.bits) + 1)  # adding small amounts adds no bits
    bits *= bool(x.bits and y.bits)
    if bits > EXACT_BITS:  # an int would stay exact where MATLAB's double rounds
        a = (
            Code(call(scope.python("float"), a), x)
            if x.form is Form.SCALAR
            else scope.helped("double", x, a)
        )
        bits = 0
    whole = x.whole and y.whole and bits > 0
    known = replace(elementwise(x, y), value=value, whole=whole, bits=bits)
    code = _paired(
        scope, a, operator, b, Binding.PRODUCT if operator == "*" else Binding.SUM, known
    )
    (rest, constant), (other, amount) = a.parts(), b.parts()
    if whole and operator != "*" and other is None:
        return replace(code, base=(rest, constant + (amount if operator == "+" else -amount)))
    return code


def _quotient(scope: Scope, a: Code, b: Code) -> Code:
    a, b = _operands(scope, a, b)
    known, divisor = elementwise(a.known, b.known), b.known.value
    if divisor.exact and a.known.value.exact is not None:
        known = replace(known, value=exactly(a.known.value.exact / divisor.exact))
    if known.numpy or divisor.low > 0 or divisor.high < 0 or _is_uneven(a, b):
        return _paired(scope, a, "/", b, Binding.PRODUCT, known)
    return Code(call(scope.numpy("divide"), a, b), replace(known, numpy=True))  # 1/0 is Inf


def _power(scope: Scope, a: Code, b: Code) -> Code:
    """Python's ** only where it can give neither a complex number nor an exception."""
    x, y = a.known, b.known
    known = elementwise(x, y)
    if x.may == y.may == May.NUMBER and y.whole and y.value.exact is not None:
        exponent, reach = y.value.exact, max(map(abs, x.value))
        if x.numpy and not x.bits:
            return infix(a, "**", b, Binding.POWER, known)
        if exponent > 0 and reach < 2 ** (EXACT_BITS / exponent):
            bits = x.bits and min(math.ceil(exponent * math.log2(reach + 1)) + 1, EXACT_BITS)
            value = ANY_VALUE if x.value.exact is None else exactly(x.value.exact**exponent)
            known = replace(known, whole=x.whole, bits=bits, value=value)
            return infix(a, "**", b, Binding.POWER, known)
    return scope.helped("power", simplified(known.rows, known.columns, known.may), a, b)


def _matrix_product(scope: Scope, a: Code, b: Code) -> Code:
    x, y = a.known, b.known
    conformable = x.columns.exact is not None and x.columns == y.rows
    if conformable or (x.is_not_one and y.is_not_one):
        if x.form is y.form is Form.ARRAY:
            known = Known(Form.ARRAY, May.NUMBER, x.rows, y.columns, numpy=True)
            return infix(as_double(scope, a), "@", as_double(scope, b), Binding.PRODUCT, known)
        return scope.helped("mtimes", simplified(x.rows, y.columns), a, b)
    rows = x.rows if x.is_not_one else x.rows.hull(y.rows)
    columns = y.columns if y.is_not_one else y.columns.hull(x.columns)
    may = May.NUMBER | (x.may | y.may) & May.CUBE
    return scope.helped("mtimes", simplified(rows, columns, may), a, b)


def _comparison(scope: Scope, a: Code, operator: str, b: Code) -> Code:
    a, b = as_double(scope, a, May.USUAL), as_double(scope, b, May.USUAL)
    known = replace(elementwise(a.known, b.known, May.LOGICAL), numpy=False)
    if operator not in "&|":
        return _paired(scope, a, operator, b, Binding.COMPARE, known)
    if a.known.may == b.known.may == May.LOGICAL or _is_uneven(a, b):
        return _paired(
            scope, a, operator, b, Binding.BIT_AND if operator == "&" else Binding.BIT_OR, known
        )
    return Code(call(scope.numpy(_UFUNCS[operator]), a, b), known)


def binary(scope: Scope, a: Code, operator: str, b: Code) -> Code:
    x, y = a.known, b.known
    if operator in ("+", "-", ".*") or (operator == "*" and (x.is_one or y.is_one)):
        return _sum_or_product(scope, a, operator[-1], b)
    if operator == "*":
        return _matrix_product(scope, a, b)
    if operator == "./" or (operator == "/" and y.is_one):
        return _quotient(scope, a, b)
    if operator == ".\\":
        return _quotient(scope, b, a)
    if operator == ".^" or (operator == "^" and x.is_one and y.is_one):
        return _power(scope, a, b)
    solved = simplified(may=May.NUMBER | (x.may | y.may) & May.CUBE)
    if operator == "/":
        return scope.helped("mrdivide", replace(solved, rows=x.rows), a, b)
    if operator == "\\":
        return scope.helped("mldivide", replace(solved, columns=y.columns), a, b)
    if operator == "^":
        return scope.helped("mpower", simplified(x.rows, x.columns), a, b)
    return _comparison(scope, a, operator.replace("~", "!"), b)


def unary(scope: Scope, operator: str, x: Code) -> Code:
    known = x.known
    if operator == "'":
        if known.form is Form.ARRAY:
            return Code(f"{x.within(Binding.ATOM)}.T", known.turned(), aliases=x.aliases)
        if known.form is Form.SCALAR:
            return x
        return scope.helped(
            "transpose", simplified(known.columns, known.rows, known.may & ~May.CUBE), x
        )
    if operator == "~":
        x = as_double(scope, x, May.USUAL)
        known = elementwise(x.known, TRUTH, May.LOGICAL)
        if known.form is Form.SCALAR:
            return Code(f"not {x.within(Binding.NOT)}", TRUTH, Binding.NOT)
        if known.form is Form.ARRAY and x.known.may == May.LOGICAL:
            return Code(f"~{x.within(Binding.SIGN)}", known, Binding.SIGN)
        return Code(call(scope.numpy("logical_not"), x), known)
    x = as_double(scope, x)
    if operator == "+":
        return x
    rest, constant = x.parts()
    if rest is None:
        return whole_number(-constant)
    known = replace(x.known, value=x.known.value.negated())
    return Code(f"-{x.within(Binding.POWER)}", known, Binding.SIGN)


def truth(scope: Scope, x: Code) -> Code:
    """``x`` as one truth value, as ``if`` takes it."""
    if x.known.form is not Form.SCALAR:
        return scope.helped("holds", TRUTH, x)
    if x.known.may == May.LOGICAL:
        return x
    if x.base and x.base[0] is None:
        return Code(str(bool(x.base[1])), TRUTH)
    return infix(x, "!=", whole_number(0), Binding.COMPARE, TRUTH)


def count_of_range(limits: list[Known]) -> Span:
    """How many elements ``a:b`` or ``a:d:b`` has."""
    start, *middle, stop = (limit.value if limit.is_one else ANY_VALUE for limit in limits)
    step = middle[0].exact if middle else 1
    if step and start.exact is not None and stop.exact is not None:
        try:
            return exactly(range_steps(float(start.exact), float(step), float(stop.exact))[0] + 1)
        except ValueError:
            return ANY_LENGTH
    if step in (1, -1) and all(limit.whole for limit in limits):
        low, high = stop.plus(start.negated()).times(exactly(step))
        return Span(max(low + 1, 0), max(high + 1, 0))
    return ANY_LENGTH
