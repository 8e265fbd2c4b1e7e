"""The registry's entries for ``nntoolbox``'s own functions, which lie below it."""

from collections.abc import Sequence

import nntoolbox

from ....catalogue import PUBLIC
from ...registry import FormCheck, builtin


def _learning_form(*short: int) -> FormCheck:
    """For a learning function, whose call form of 1994 has one of these numbers of arguments."""

    def check(args: Sequence[str | None], nargout: int) -> str | None:
        if len(args) in (1, *short, *range(6, 13)):
            return None
        forms = " or ".join(map(str, [*short, 12]))
        return f"it takes {forms} arguments, not {len(args)}; write [] for an unused one"

    return check


_SHORT_FORMS = {"learnp": (2, 3), "learnpn": (2, 3), "learnwh": (2, 3), "learnh": (3,),
                "learnis": (4,), "learnk": (4,), "learnos": (4,), "learnhd": (5,)}  # fmt: skip


def declare(name: str) -> None:
    row = PUBLIC[name]
    learns = row.home == "objects.functions.learning"
    builtin(
        row.group,
        module="nntoolbox",
        results=row.results,
        gives_all=row.gives_all,
        quiet=row.draws,
        draws=row.draws,
        check=_learning_form(*_SHORT_FORMS.get(name, ())) if learns else None,
    )(getattr(nntoolbox, name))
