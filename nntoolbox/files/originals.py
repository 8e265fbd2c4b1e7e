"""The toolbox's data sets that are not included: where each is from, and what to supply."""

_PROBEN = "The original is Proben1's {}1.dt, which has a row for each sample, the inputs first"
_BOSTON = "The original is the table Boston of the R package MASS, with medv as the target"
_PRIVATE = "We know of no public original"

_ORIGINS = {
    "bodyfat_dataset": "The original is the table fat of the R package faraway, uncorrected: "
    "age, weight, height and neck to wrist, with siri as the target",
    "crab_dataset": "The original is the table crabs of the R package MASS, in another order: 1 "
    "for blue, then FL, RW, CL, CW and BD, with female and male as the targets",
    "house_dataset": _BOSTON,
    "housing": _BOSTON,
    **{f"{name}_dataset": _PROBEN.format(name) for name in ("building", "cancer", "thyroid")},
    **dict.fromkeys(["chemical_dataset", "cho_dataset", "engine_dataset"], _PRIVATE),
    **dict.fromkeys(["choles_all", "prprob"], _PRIVATE),
}
_SIZES = {  # the rows of the inputs and of the targets, and the samples
    "bodyfat": (13, 1, 252),
    "building": (14, 3, 4208),
    "cancer": (9, 2, 699),
    "chemical": (8, 1, 498),
    "cho": (21, 3, 264),
    "crab": (6, 2, 200),
    "engine": (2, 2, 1199),
    "house": (13, 1, 506),
    "thyroid": (21, 3, 7200),
}
_SERIES = "exchanger maglev ph pollution simplenarx simpleseries valve"
_SINGLE_SERIES = "chickenpox ice laser oil river simplenar solar"
_OWN_VARIABLES = {
    "choles_all": "p (21x264) and t (3x264)",
    "housing": "p (13x506) and t (1x506)",
    "magdata": "u (a magnet's current) and y (its position), each a row with a value for each time",
    "prprob": "alphabet (35x26; each column a letter of 7 rows of 5 dots) and targets (eye(26))",
}


def is_toolbox_data(name: str) -> bool:
    """Whether this is a function that gives a data set."""
    return name.lower().endswith("_dataset") or name.lower() == "prprob"


def _variables(name: str) -> str:
    inputs, targets = f"{name}Inputs", f"{name}Targets"
    if name in _SIZES:
        R, S, Q = _SIZES[name]
        return f"{inputs} ({R}x{Q}) and {targets} ({S}x{Q})"
    sequence = "a row of cells with a column for each time, as con2seq gives"
    if name in _SINGLE_SERIES.split():
        return f"{targets}, {sequence}"
    if name in _SERIES.split():
        return f"{inputs} and {targets}, each {sequence}"
    return f"{inputs} and {targets}, with a column for each sample"


def why_not_included(name: str) -> str | None:
    """What to do for a data set that no file holds. None if the toolbox has no such name."""
    name = name.lower()
    if not (is_toolbox_data(name) or name in _OWN_VARIABLES):
        return None
    variables = _OWN_VARIABLES.get(name) or _variables(name.removesuffix("_dataset"))
    origin = f". {_ORIGINS[name]}" if name in _ORIGINS else ""
    return (
        "most of the toolbox's data sets are not included. "
        f"Put a MAT-file {name}.mat beside the script, with {variables}{origin}"
    )
