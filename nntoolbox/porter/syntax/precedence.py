"""Group a chain of operators as MATLAB does.

The grammar reads ``-2^2`` as ``(-2)^2`` and ``2^3^2`` from the right, so its grouping is dropped
and only its sequence of operands and operators is kept.
"""

from collections import deque

from .ast import Binary, Node, Range, Unary

Token = Node | str  # a prefix operator is marked by a leading "u"

_LEVELS = [["||"], ["&&"], ["|"], ["&"], ["<", "<=", ">", ">=", "==", "~="], [":"], ["+", "-"],
           ["*", "/", "\\", ".*", "./", ".\\"]]  # fmt: skip
_PREFIXES = ("u-", "u+", "u~")


def group(tokens: list[Token]) -> Node:
    return _level(deque(tokens), 0)


def _level(tokens: deque[Token], level: int) -> Node:
    if level == len(_LEVELS):
        return _signed(tokens, with_powers=True)
    left = _level(tokens, level + 1)
    open_range = None
    while tokens and tokens[0] in _LEVELS[level]:
        operator, right = str(tokens.popleft()), _level(tokens, level + 1)
        if operator != ":":
            left = Binary(operator, left, right)
        elif open_range:
            open_range.limits.append(right)
            open_range = None
        else:
            left = open_range = Range([left, right])
    return left


def _signed(tokens: deque[Token], with_powers: bool) -> Node:
    value = tokens.popleft()
    if isinstance(value, str):
        assert value in _PREFIXES
        return Unary(value[1], _signed(tokens, with_powers))
    while with_powers and tokens and tokens[0] in ("^", ".^", "'", ".'"):
        operator = str(tokens.popleft())
        if "^" in operator:
            value = Binary(operator, value, _signed(tokens, with_powers=False))
        else:
            value = Unary("'", value)
    return value
