"""``trainParam`` and its kin: their defaults, their spelling and their checks."""

import math
from functools import cache
from typing import TYPE_CHECKING, cast

import numpy as np

from ..core.checks import Matrix, scalar
from ..core.containers import Struct, Value, duplicate
from ..core.errors import Unsupported, warn
from ..core.releases import RELEASES, Release
from ..core.speech import spoken
from ..layers.learning import RULES
from ..layers.performance import CRITERIA
from ..training.rules.searches import SEARCHES
from .data.arguments import Argument, nearest, one_of
from .data.processing import PROCESSES
from .data.types import Attribute
from .trainers import TRAINERS, Fields

RATIOS = ("trainRatio", "valRatio", "testRatio")
INDICES = ("trainInd", "valInd", "testInd")


def _defaults(release: Release) -> dict[str, dict[str, Fields]]:
    measure: Fields = (
        {"regularization": 0.0, "normalization": "none"} if release.regularizes else {}
    )
    ratios = dict(zip(RATIOS, release.ratios))
    return {
        "trainParam": {name: row.defaults(name, release) for name, row in TRAINERS.items()},
        "performParam": {
            **dict.fromkeys(CRITERIA, measure),
            "msereg": {"ratio": 0.9},
        },
        "divideParam": {
            **dict.fromkeys(["dividerand", "divideblock", "divideint"], ratios),
            "divideind": dict.fromkeys(INDICES, np.zeros((0, 0))),
            "dividetrain": {},
        },
        "adaptParam": dict.fromkeys(["trains", "adaptwb"], {"passes": 1.0}),
        "learnParam": {name: rule.defaults for name, rule in RULES.items()},
        "processParams": {name: process.defaults for name, process in PROCESSES.items()},
    }


# By release, kind and function.
DEFAULTS = {number: _defaults(release) for number, release in RELEASES.items()}


class Parameters(Struct):
    """The struct of settings that belongs to one function, such as ``net.trainParam``."""

    # Slots keep these out of vars(), which lists a struct's fields.
    __slots__ = ("_assigned", "_function", "_kind", "_release")
    _assigned: set[str]
    _function: str
    _kind: str
    _release: int

    if TYPE_CHECKING:  # for editors to offer
        epochs = goal = time = show = showWindow = showCommandLine = Attribute[float]()
        lr = lr_inc = lr_dec = mc = max_perf_inc = max_fail = min_grad = Attribute[float]()
        mu = mu_inc = mu_dec = mu_max = regularization = ratio = passes = Attribute[float]()
        trainRatio = valRatio = testRatio = Attribute[float]()
        searchFcn: Attribute[str]
        normalization: Attribute[str]
        trainInd: Attribute[Matrix]
        valInd: Attribute[Matrix]
        testInd: Attribute[Matrix]

    def __init__(self, kind: str, function: Argument, release: int) -> None:
        table = DEFAULTS[release][kind]
        name = one_of(function, kind.replace("Param", "Fcn"), [*table, ""])
        self._kind, self._function, self._release, self._assigned = kind, name, release, set()
        super().__init__(**{field: duplicate(v) for field, v in table.get(name, {}).items()})

    def __deepcopy__(self, memo: dict[int, "Parameters"] | None = None) -> "Parameters":
        twin, put = object.__new__(Parameters), object.__setattr__  # quicker than the general way
        put(twin, "_kind", self._kind)
        put(twin, "_function", self._function)
        put(twin, "_release", self._release)
        put(twin, "_assigned", set(self._assigned))
        (fields := vars(twin)).update(vars(self))
        for name, value in fields.items():
            if type(value) is not float:
                fields[name] = duplicate(value)
        return twin

    def __setstate__(self, state: tuple[dict[str, Value] | None, dict[str, Argument]]) -> None:
        for name, value in state[1].items():
            object.__setattr__(self, name, value)
        restore(self, state[0] or {})

    def __getattr__(self, name: str) -> float:
        if not name.startswith("_") and (field := _spelt(self, name)) in vars(self):
            return cast(float, self[field])
        return cast(float, super().__getattr__(name))

    def __setattr__(self, name: str, value: Argument | set[str]) -> None:
        if name.startswith("_"):
            return object.__setattr__(self, name, value)
        if self._kind == "divideParam" and not self._function:
            raise ValueError(
                f"divideFcn is '', so divideParam has no {name}. "
                "Set net.divideFcn = 'dividerand' first"
            )
        name, release = _spelt(self, name), RELEASES[self._release]
        if name in release.renamed:
            warn(f"release {release.number} ignores {name}; it calls that {release.renamed[name]}")
        elif name not in vars(self) and name not in (known := _known(self._kind)):
            warn(
                f"{self._kind}.{name} is stored, but nothing uses it, as in MATLAB. "
                f"The nearest real field is {nearest(name, known)}"
            )
        if isinstance(value, (list, tuple, range)):
            value = np.array(value, ndmin=2)
            value = value if value.dtype == bool else value.astype(float)
        if isinstance(value, np.ndarray) and value.size == 1 and value.dtype.kind in "biuf":
            value = value.item()
        if release.checks_on_assignment and self._kind == "trainParam" and name in _own(self):
            _checked(name, value, release)  # type: ignore[arg-type]
        if name == "passes" and release.adapts_once and not np.array_equal(value, 1):  # type: ignore[arg-type]
            warn(f"release {release.number} adapts in one pass, whatever passes is. {earlier(6)}")
        self._assigned.add(name)
        vars(self)[name] = duplicate(value)


def earlier(release: int) -> str:
    """How to have what the latest release lacks."""
    return "For that, " + spoken(f"add --release {release}", f"call use_release({release}) first")


@cache
def _known(kind: str) -> set[str]:
    return {field for kinds in DEFAULTS.values() for own in kinds[kind].values() for field in own}


def _own(parameters: Parameters) -> Fields:
    return DEFAULTS[parameters._release][parameters._kind].get(parameters._function, {})


def _spelt(parameters: Parameters, name: str) -> str:
    if not RELEASES[parameters._release].ignores_case:
        return name
    fields = [*_known(parameters._kind), *vars(parameters)]
    return next((field for field in fields if field.lower() == name.lower()), name)


def function_of(parameters: Parameters) -> str:
    """The name of the function that these settings belong to, or ''."""
    return parameters._function


def usable(parameters: Parameters) -> str:
    """``function_of``, for a caller that will run it. A saved network may name any function."""
    name, kind = parameters._function, parameters._kind
    if name and name not in DEFAULTS[parameters._release][kind]:
        raise Unsupported(
            f"the network's {kind.replace('Param', 'Fcn')} is {name!r}, which is not supported. "
            "Assign another"
        )
    return name


def restore(parameters: Parameters, fields: Fields) -> None:
    """Take stored fields unchecked, under the names that their release has for them."""
    renamed = RELEASES[parameters._release].renamed
    vars(parameters).update({renamed.get(name, name): value for name, value in fields.items()})


def stored(kind: str, function: str, release: int, fields: Fields) -> Parameters:
    """Settings from a file, unchecked. Their function may be one that is not here."""
    parameters = Parameters(kind, function if function in DEFAULTS[release][kind] else "", release)
    parameters._function = function
    restore(parameters, fields)
    return parameters


def replaced(old: Parameters, fields: Argument) -> Parameters:
    """Settings for the same function, from a user's struct. Missing fields get their defaults."""
    new = stored(old._kind, old._function, old._release, {})
    if isinstance(fields, (Struct, dict)):
        for name, value in (fields if isinstance(fields, dict) else vars(fields)).items():
            new[name] = value
    elif vars(new) and fields is not None and np.size(fields):  # type: ignore[arg-type]
        raise TypeError(f"{old._kind} must be a struct, not a {type(fields).__name__}")
    return new


def in_release(old: Parameters, release: int) -> Parameters:
    """What the user assigned, over the defaults of another release."""
    new = stored(old._kind, old._function, release, {})
    assigned = {_spelt(new, name): v for name, v in vars(old).items() if name in old._assigned}
    restore(new, assigned)
    new._assigned = set(assigned)
    return new


def _checked(name: str, value: Argument, release: Release) -> float | str:
    label = f"trainParam.{name}"
    if name == "searchFcn":
        return one_of(value, label, SEARCHES)
    number = scalar(value, label)
    if name in ("epochs", "max_fail", "show"):
        least = {"epochs": release.least_epochs, "max_fail": int(release.brakes_trainbr)}.get(
            name, 1
        )
        whole = number >= least and (number.is_integer() or number == math.inf)
        good, rule = (
            whole or (name == "show" and math.isnan(number)),
            f"a whole number, {least} or more",
        )
    elif name == "mc" or name.endswith("_dec"):
        good, rule = 0 <= number <= 1, "from 0 to 1"
    elif name.endswith("_inc"):
        good, rule = number >= 1, "1 or more"
    elif name in ("mu", "mu_max"):
        good, rule = number > 0, "more than 0"
    else:
        good, rule = number >= 0, "0 or more"
    if not good:
        raise ValueError(f"{label} is {number:g}, but must be {rule}")
    return number


def training_settings(parameters: Parameters) -> dict[str, float | str]:
    """The fields of ``trainParam`` that its trainer uses, checked."""
    release = RELEASES[parameters._release]
    settings = {name: _checked(name, parameters[name], release) for name in _own(parameters)}
    settings |= {old: settings[new] for old, new in release.renamed.items() if new in settings}
    if float(settings.get("mu", 0)) > float(settings.get("mu_max", 0)):
        raise ValueError(f"trainParam.mu is {settings['mu']:g}, but must not exceed mu_max")
    return settings


def learning_settings(function: str, given: Argument, label: str) -> dict[str, float]:
    """The fields of a struct that a learning function uses, checked."""
    fields = vars(given) if isinstance(given, Struct) else given
    settings = {}
    for name in RULES[function].defaults:
        if not (isinstance(fields, dict) and name in fields):
            raise ValueError(
                f"{function} needs {label}.{name}; {function}('pdefaults') gives the usual values"
            )
        settings[name] = value = scalar(fields[name], f"{label}.{name}")
        least = 1 if name.endswith("steps") else 0
        if not least <= value < math.inf:
            raise ValueError(f"{label}.{name} is {value:g}, but must be {least} or more")
    return settings
