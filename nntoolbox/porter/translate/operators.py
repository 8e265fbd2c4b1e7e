"""MATLAB's operators: Python's own where that is right or loud, otherwise a helper."""

import math
from dataclasses import replace

from ..analysis.lattice import (
    COUNTER_BITS,
    EXACT_BITS,
    TRUTH,
    Form,
    Known,
    May,
    elementwise,
    integer,
    matrix,
    scalar,
    simplified,
    typed_like,
)
from ..analysis.rules.kinds import as_numbers
from ..analysis.spans import ANY_VALUE, Span, as_length
from ..emit.code import Binding, Code, call, infix, whole_number
from ..emit.names import Names


def as_double(names: Names, x: Code, unless_only: May = May.NUMBER) -> Code:
    """``x`` as numbers, converted if it may be more than ``unless_only``. Integers stay."""
    return x if x.known.may in unless_only | May.CUBE | May.TYPED else _converted(names, x)


def _converted(names: Names, x: Code) -> Code:
    if x.known.form is Form.STRING and x.known.is_one:
        return Code(call(names.python("ord"), x), integer())
    known = replace(as_numbers(x.known), whole=False, bits=0, numpy=True, paired=True)
    helper = names.helper("operand" if May.TYPED in x.known.may else "double")
    return Code(call(helper, x), typed_like(known, x.known), aliases=x.aliases)


def _operands(names: Names, a: Code, b: Code, unless_only: May = May.NUMBER) -> tuple[Code, Code]:
    """NumPy makes True + True True and 2 * mask integers, and pairs dimensions from the last."""

    def ready(x: Code, other: Code) -> Code:
        is_float = other.known.may in May.NUMBER | May.CUBE and not other.known.bits
        x = as_double(
            names, x, May.USUAL if is_float and May.TYPED not in x.known.may else unless_only
        )
        may_slip = May.CUBE in x.known.may and not (x.known.paired or other.known.stays_one)
        return _converted(names, x) if may_slip else x

    return ready(a, b), ready(b, a)


def _bits(x: Known, operator: str, y: Known) -> int:
    """The size of the int that this gives; 0 if it is never one."""
    smaller, larger = sorted((x.bits, y.bits))
    if not smaller or operator == "*":
        return smaller and smaller + larger
    if (
        x.value.is_constant or y.value.is_constant
    ):  # counting adds no bits in any time that a script has
        return max(larger, smaller + 1)
    is_total = smaller <= COUNTER_BITS + 2 and larger == EXACT_BITS - 1
    return larger if is_total else larger + 1


def _sum_or_product(names: Names, a: Code, operator: str, b: Code) -> Code:
    a, b = _operands(names, a, b)
    x, y = a.known, b.known
    if operator == "*":
        value = x.value.times(y.value)
    else:
        value = x.value.plus(y.value if operator == "+" else y.value.negated())
    if (bits := _bits(x, operator, y)) > EXACT_BITS:  # an int stays exact where a double rounds
        is_scalar = x.form is Form.SCALAR
        a, bits = Code(call(names.python("float"), a), x) if is_scalar else _converted(names, a), 0
    whole = x.whole and y.whole and bits > 0
    known = replace(elementwise(x, y), value=value, whole=whole, bits=bits)
    code = infix(a, operator, b, Binding.PRODUCT if operator == "*" else Binding.SUM, known)
    if operator != "*":
        code = replace(code, change=(operator, b))
    if whole and operator != "*" and (amount := b.constant) is not None:
        rest, constant = a.parts()
        return replace(code, base=(rest, constant + (amount if operator == "+" else -amount)))
    return code


def with_signed_zero(names: Names, x: Code) -> Code:
    """``x`` as a float if it may be the int 0, which has no negative."""
    if x.known.may != May.NUMBER or not x.known.bits or x.constant or x.known.value.floor > 0:
        return x
    if x.known.form is not Form.SCALAR:
        return _converted(names, x)
    text = "0.0" if x.constant == 0 else call(names.python("float"), x)
    return Code(text, replace(x.known, whole=False, bits=0))


def signed_factors(names: Names, a: Code, b: Code) -> tuple[Code, Code]:
    """With one of two ints as a float, if their product may be 0 times a negative number."""
    if a.known.bits and b.known.bits and a.known.may == b.known.may == May.NUMBER:
        if b.known.value.low < 0 and (signed := with_signed_zero(names, a)) is not a:
            return signed, b
        if a.known.value.low < 0:
            return a, with_signed_zero(names, b)
    return a, b


def _about(number: float) -> Span:
    return Span(number, number) if math.isfinite(number) else ANY_VALUE


def _quotient(names: Names, a: Code, b: Code) -> Code:
    a, b = _operands(names, a, b)
    known, divisor = elementwise(a.known, b.known), b.known.value
    if divisor.exact and a.known.value.exact is not None:
        known = replace(known, value=_about(a.known.value.exact / divisor.exact))
    if known.numpy or divisor.low > 0 or divisor.high < 0:
        return infix(a, "/", b, Binding.PRODUCT, known)
    return Code(call(names.numpy("divide"), a, b), replace(known, numpy=True))  # 1/0 is Inf


def _power(names: Names, a: Code, b: Code) -> Code:
    """Python's ** only where it can give neither a complex number nor an exception."""
    if (exponent := b.constant) is not None:
        a = as_double(names, a)
        x = a.known
        known = elementwise(x, b.known)
        if x.numpy and not x.bits:
            return infix(a, "**", b, Binding.POWER, known)
        if exponent < 0 and (base := a.constant) and base > 0:
            return infix(a, "**", b, Binding.POWER, scalar(_about(base**exponent), numpy=False))
        reach, bits = max(-x.value.low, x.value.high), x.bits * exponent
        if exponent > 0 and bits <= EXACT_BITS and (x.whole or reach < 2 ** (1000 / exponent)):
            value = ANY_VALUE if x.value.exact is None else _about(x.value.exact**exponent)
            known = replace(known, whole=x.whole, bits=bits, value=value)
            return infix(a, "**", b, Binding.POWER, known)
    known = elementwise(as_numbers(a.known), as_numbers(b.known))
    known = simplified(known.rows, known.columns, known.may)
    return names.helped("power", typed_like(known, a.known, b.known), a, b)


def _repeated(a: Code, b: Code) -> Code | None:
    """``column * ones(1, n)`` and ``ones(n, 1) * row``, which only make copies."""
    if b.ones and b.ones[0].constant == 1 and a.known.columns.stays_one:
        x, n, axis = a, b.ones[1], 1
    elif a.ones and a.ones[1].constant == 1 and b.known.rows.stays_one:
        x, n, axis = b, a.ones[0], 0
        if not (n.is_variable or n.constant or x.aliases):  # their order could matter
            return None
    else:
        return None
    is_count = n.known.whole and n.known.value.low >= 0 and not n.is_spread
    if not (is_count and x.known.is_array and x.known.may == May.NUMBER):
        return None
    known = matrix(a.known.rows, b.known.columns)
    return Code(call(f"{x.within(Binding.ATOM)}.repeat", n, f"axis={axis}"), known)


def in_loop(names: Names, a: Code, b: Code, product: Code, depth: int) -> Code:
    """The array ``a * b`` in the form that is quickest, so many loops deep."""
    x, y = a.known, b.known
    is_one = bool(depth) and product.known.is_one
    # @ takes twice as long on a sample, and on a large outer product, for which it uses no BLAS.
    is_outer = x.columns.is_one and y.rows.is_one and product.known.elements.high > 1000
    is_worth = depth > 1 or is_one or (depth and is_outer)
    is_safe = x.is_not_one and y.is_not_one  # by a 1x1 zero, dot scales even NaN and Inf to 0
    if product.binding is Binding.PRODUCT and is_worth and is_safe:
        a, b = _operands(names, a, b)
        product = Code(call(f"{a.within(Binding.ATOM)}.dot", b), product.known)
    # A 1x1 array would slow all that it touches.
    return names.helped("item", scalar(), product) if is_one else product


def _matrix_product(names: Names, a: Code, b: Code) -> Code:
    """@ refuses a 1x1 that does not fit, so it is never wrong. mtimes is for where one may come."""
    x, y = a.known, b.known
    is_product = x.columns.equals(y.rows) or (x.is_not_one and y.is_not_one)
    if is_product and x.is_array and y.is_array:
        a, b = _operands(names, a, b)
        return infix(a, "@", b, Binding.PRODUCT, matrix(x.rows, y.columns))
    if is_product:
        rows, columns = x.rows, y.columns
    elif x.is_one or y.is_one:
        rows, columns = (y.rows, y.columns) if x.is_one else (x.rows, x.columns)
    else:
        rows = x.rows if x.is_not_one else x.rows.hull(y.rows)
        columns = y.columns if y.is_not_one else y.columns.hull(x.columns)
    scaled = [one for one, other in ((x, y), (y, x)) if not other.is_not_one]
    may = May.NUMBER | May.CUBE if any(May.CUBE in one.may for one in scaled) else May.NUMBER
    known = simplified(as_length(rows), as_length(columns), may)
    return names.helped("mtimes", typed_like(known, *scaled), a, b)


def _comparison(names: Names, a: Code, operator: str, b: Code) -> Code:
    a, b = _operands(names, a, b, May.USUAL)
    known = elementwise(a.known, b.known, May.LOGICAL)
    if operator not in "&|":
        return infix(a, operator, b, Binding.COMPARE, known)
    if a.known.may | b.known.may in May.LOGICAL | May.CUBE:
        return infix(a, operator, b, Binding.BIT_AND if operator == "&" else Binding.BIT_OR, known)
    return Code(call(names.numpy("logical_and" if operator == "&" else "logical_or"), a, b), known)


def binary(names: Names, a: Code, operator: str, b: Code) -> Code:
    x, y = a.known, b.known
    if operator in ("+", "-", ".*") or (operator == "*" and (x.stays_one or y.stays_one)):
        return _sum_or_product(names, a, operator[-1], b)
    if operator == "*":
        return _repeated(a, b) or _matrix_product(names, a, b)
    if operator == "./" or (operator == "/" and y.stays_one):
        return _quotient(names, a, b)
    if operator == ".\\":
        return _quotient(names, b, a)
    if operator == ".^" or (operator == "^" and x.stays_one and y.stays_one):
        return _power(names, a, b)
    rows, columns = as_length(x.rows), as_length(x.columns)
    if operator == "/":
        known = simplified(rows, columns) if y.is_one else simplified(rows)
        known = simplified(may=as_numbers(x).may) if May.CUBE in x.may else known
        return names.helped("mrdivide", known if y.is_not_one else typed_like(known, x, y), a, b)
    if operator == "\\":
        known = simplified(columns=as_length(y.columns), may=as_numbers(y).may)
        return names.helped("mldivide", known, a, b)
    if operator == "^":
        return names.helped("mpower", typed_like(simplified(x.rows, x.columns), x, y), a, b)
    return _comparison(names, a, operator.replace("~", "!"), b)


def _transposed(names: Names, x: Code) -> Code:
    known = x.known
    if known.form is Form.SCALAR:
        return x
    if known.form in (Form.CELL, Form.TABLE) or (
        known.numpy and known.may in May.USUAL | May.TYPED | May.CELL
    ):
        return Code(f"{x.within(Binding.ATOM)}.T", known.turned(), aliases=x.aliases)
    turned = simplified(known.columns, known.rows, known.may & ~May.CUBE)
    return names.helped("transpose", turned, x)


def _negation(names: Names, x: Code) -> Code:
    x = truth(names, x) if x.test else as_double(names, x, May.USUAL)
    known = elementwise(x.known, TRUTH, May.LOGICAL)
    if known.form is Form.SCALAR:
        return Code(f"not {x.within(Binding.NOT)}", TRUTH, Binding.NOT)
    if known.is_array and x.known.may == May.LOGICAL:
        return Code(f"~{x.within(Binding.SIGN)}", known, Binding.SIGN)
    return Code(call(names.numpy("logical_not"), x), replace(known, numpy=True))


def unary(names: Names, operator: str, x: Code) -> Code:
    if operator == "'":
        return _transposed(names, x)
    if operator == "~":
        return _negation(names, x)
    x = as_double(names, x)
    if operator == "+":
        return x
    if x.constant is not None:
        return whole_number(-x.constant)
    known = replace(x.known, value=x.known.value.negated())
    return Code(f"-{x.within(Binding.POWER)}", known, Binding.SIGN)


def truth(names: Names, x: Code) -> Code:
    """``x`` as one truth value, as ``if`` takes it."""
    if x.test:
        return Code(x.test, TRUTH)
    if x.known.form is not Form.SCALAR:
        return names.helped("holds", TRUTH, x)
    if x.known.may == May.LOGICAL:
        return x
    if x.constant is not None:
        return Code(str(bool(x.constant)), TRUTH)
    return infix(x, "!=", whole_number(0), Binding.COMPARE, TRUTH)
