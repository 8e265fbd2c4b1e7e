"""The built-ins that compute in doubles and yet take integers. Any other refuses them."""

import functools
from collections.abc import Callable
from typing import TypeVar, cast

from ..core.integers import Typed, as_doubles, common_class, typed

F = TypeVar("F", bound=Callable[..., object])

# These give what they give for doubles, in MATLAB too.
_GROUPS = ("Drawing", "Colour maps", "Text", "Data files", "Time")
_NAMES = """all any sum prod mean nnz isnan isinf isfinite and or not xor ismember issorted ind2sub
    sub2ind histc accumarray confusionmat grp2idx dummyvar crossvalind randperm conv2 filter2
    rescale eq ne lt le gt ge fprintf error warning assert pause"""
ON_DOUBLES = frozenset(_NAMES.split())

# These take the class of so many of their first arguments, and give it to the result at that place.
_KEEPERS = {
    (1, 0): "abs sign floor ceil fix round real cummax cummin median mode range sort sortrows "
    "unique diag tril triu nonzeros bitget",
    (2, 0): "max min mod rem bitand bitor bitxor union intersect setdiff plus minus times "
    "rdivide power setxor",
    (1, 2): "find",
}
KEEP_CLASS = {name: how for how, names in _KEEPERS.items() for name in names.split()}


def taking_integers(function: F, name: str, group: str) -> F:
    """A built-in, extended as the tables above say."""
    if not (name in KEEP_CLASS or name in ON_DOUBLES or group in _GROUPS):
        return function
    leading, place = KEEP_CLASS.get(name, (0, 0))

    @functools.wraps(function)
    def extended(*args: object, **options: object) -> object:
        for arg in args:
            if type(arg) is Typed:
                break
        else:
            return function(*args, **options) if options else function(*args)
        found = function(*(as_doubles(x) if type(x) is Typed else x for x in args), **options)
        results = list(found) if isinstance(found, tuple) else [found]
        if Typed in map(type, args[:leading]) and place < len(results):
            results[place] = typed(results[place], common_class(args[:leading]))  # type: ignore[arg-type]
        return type(found)(results) if isinstance(found, tuple) else results[0]

    return cast(F, extended)
