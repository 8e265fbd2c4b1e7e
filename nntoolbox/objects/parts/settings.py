"""Properties that name a function, such as ``trainFcn``, and those that hold its settings."""

from ...core.errors import warn
from ..data.arguments import Argument, name_of
from ..data.types import Attribute
from ..parameters import Parameters, earlier, function_of, replaced
from .cells import Part, State, attribute


def function_name(field: str) -> Attribute[str]:
    """A property such as ``trainFcn``. Assigning it resets the function's settings."""

    def put(part: Part[State], function: Argument) -> None:
        kind = getattr(part._state, field)._kind
        release = part._model.release
        part._model.is_static &= field != "training"  # a new trainer brings the exact gradient
        if (name := name_of(function, kind.replace("Param", "Fcn")).lower()) in release.lacks:
            function, last = release.lacks[name]
            instead = f", and takes {function}" * (function != name)
            warn(f"release {release.number} has no {name}{instead}. {earlier(last)}")
        setattr(part._state, field, Parameters(kind, function, release.number))

    return attribute(lambda part: function_of(getattr(part._state, field)), put)


def function_settings(field: str) -> Attribute[Parameters]:
    """A property such as ``trainParam``."""

    def put(part: Part[State], fields: Argument) -> None:
        setattr(part._state, field, replaced(getattr(part._state, field), fields))

    return attribute(lambda part: getattr(part._state, field), put)
