"""What differs between releases 4, 6 and 7 of the toolbox, and which one is in use."""

from dataclasses import dataclass, replace

from numpy.typing import ArrayLike

from .checks import scalar
from .streams.draws import Private, Source, rand, randn, rng, source
from .streams.shared import shared


@dataclass(frozen=True)
class Release:
    number: int
    start_up: str  # the generator of a fresh MATLAB
    ignores_case: bool  # in the names below the top level of a network
    checks_on_assignment: bool  # trainParam's values; otherwise only training does
    epochs: float
    max_fail: float
    min_grad: float
    min_grad_of: dict[str, float]  # the trainers that differ
    has_window: bool  # with showWindow and showCommandLine, other lines and a fuller record
    brakes_trainbr: bool  # trainbr has the usual max_fail, and not 0
    ratios: tuple[float, float, float]  # training, validation, test
    keeps_constant_rows: bool  # mapminmax and mapstd pass them through, and store a gain
    nan_errors: str  # "spread" to the result, count as "zero", or are "omitted"
    drops_idle_steps: bool  # processing that changes nothing goes when data is first learnt
    skips_nonfinite: bool  # sumsqr and its kin do; and normc makes ones of a zero column
    least_total: float  # that normprod divides by
    bias_first: bool  # in getwb's order
    goes_through_time: bool  # the gradient does; otherwise it is Elman's approximation
    is_always_exact: bool  # also for newelm's own trainer, and for trainb
    starts_unsized: (
        bool  # a new input or layer has size 0, and a block that changes shape is zeroed
    )
    tidies_lists: bool  # divideind's: sorted, without repeats or numbers that are too high
    scores_pairs: bool  # mse(T, Y) and its kin do; otherwise they ignore Y
    sample_epochs: float  # of the trainers that go sample by sample
    most_for_axes: float  # from this many numbers on, a batch map starts at the data's mean
    least_epochs: int
    adapts_once: bool  # whatever adaptParam.passes says
    lacks: dict[str, tuple[str, int]]  # what stands in for each, and the last release that had it
    renamed: dict[str, str]  # the fields of trainParam that it spells otherwise
    regularizes: bool  # performParam.regularization takes the place of msereg
    swaps_lone_softmax: bool  # an output of one row gets logsig in its place
    confusion_by_call: bool  # one row puts class 0 first, and the rates have four columns
    stop_tests: dict[str, str]  # in order: a row of the run, and how it compares with its limit
    returns_best: bool  # the weights of the lowest performance, when there is no validation
    record_best_vperf: tuple[str, ...]  # the trainers whose tr.vperf is the best so far
    tests_returned_weights: bool  # the last entry of tr.tperf is theirs, and not the last epoch's
    records_masks: bool  # tr has trainMask, best_perf and their kin
    outputs_training_only: bool  # train's Y and E leave out the other columns
    averages_mae_slope: bool  # the gradient of mae has its factor 1/N
    rejects_nan_trials: bool  # traingda and traingdx do
    revised_searches: bool  # srchcha, srchbac and trainbfg
    # Of trainc, trainr and newrb:
    scores_after_epoch: bool  # and not by the errors met on the way; the goal is tested first
    draws_with_replacement: tuple[str, ...]  # the kinds of learning for which trainr does
    newrb_measure: str
    # Of trainlm and trainbr:
    true_marquardt_gradient: bool  # they test the gradient of mse or sse, and not the plain J'e
    rejects_singular_trials: bool
    averages_equations: bool  # under mse, J'J and J'e are divided by N before mu is added
    marquardt_measures: tuple[str, ...]  # all that they take; if none, any, and trainbr sets sse
    trainbr_looks_ahead: bool  # it counts the parameters at the new weights


_FOUR = Release(
    number=4,
    start_up="state",
    ignores_case=False,
    checks_on_assignment=False,
    epochs=100.0,
    max_fail=5.0,
    min_grad=1e-6,
    min_grad_of=dict.fromkeys(["traingd", "traingdm", "trainlm", "trainbr"], 1e-10),
    has_window=False,
    brakes_trainbr=True,
    ratios=(0.6, 0.2, 0.2),
    keeps_constant_rows=False,
    nan_errors="spread",
    drops_idle_steps=False,
    skips_nonfinite=False,
    least_total=0.0,
    bias_first=False,
    goes_through_time=False,
    is_always_exact=False,
    starts_unsized=False,
    tidies_lists=False,
    scores_pairs=False,
    sample_epochs=100.0,
    most_for_axes=float("inf"),
    least_epochs=1,
    adapts_once=False,
    lacks={},
    renamed={},
    regularizes=False,
    swaps_lone_softmax=False,
    confusion_by_call=False,
    stop_tests={
        "perf": "<=", "epoch": ">=", "time": ">", "lost": ">=", "gradient": "<", "mu": ">",
        "step": "<=", "fails": ">",
    },
    returns_best=False,
    record_best_vperf=("trainlm",),
    tests_returned_weights=False,
    records_masks=False,
    outputs_training_only=False,
    averages_mae_slope=False,
    rejects_nan_trials=False,
    revised_searches=False,
    scores_after_epoch=False,
    draws_with_replacement=(),
    newrb_measure="SSE",
    true_marquardt_gradient=False,
    rejects_singular_trials=False,
    averages_equations=False,
    marquardt_measures=(),
    trainbr_looks_ahead=False,
)  # fmt: skip
_SIX = replace(
    _FOUR,
    number=6,
    start_up="twister",
    ignores_case=True,
    epochs=1000.0,
    max_fail=6.0,
    min_grad=1e-10,
    min_grad_of={"trainscg": 1e-6, "trainbfg": 1e-6},
    has_window=True,
    nan_errors="zero",
    least_total=1e-30,
    goes_through_time=True,
    stop_tests={
        "perf": "<=", "epoch": ">=", "time": ">=", "gradient": "<=", "mu": ">=", "fails": ">=",
        "step": "<=", "lost": ">=", "stalls": ">=",
    },
    returns_best=True,
    record_best_vperf=(),
    tests_returned_weights=True,
    outputs_training_only=True,
    averages_mae_slope=True,
    revised_searches=True,
    scores_after_epoch=True,
    draws_with_replacement=("supervised", "unsupervised"),
    newrb_measure="MSE",
    true_marquardt_gradient=True,
    rejects_singular_trials=True,
)  # fmt: skip
_SEVEN = replace(
    _SIX,
    number=7,
    checks_on_assignment=True,
    min_grad_of=_SIX.min_grad_of
    | {"trainlm": 1e-7, "trainbr": 1e-7}
    | dict.fromkeys(["traingd", "traingdm", "traingda", "traingdx", "trainrp"], 1e-5),
    brakes_trainbr=False,
    ratios=(0.7, 0.15, 0.15),
    keeps_constant_rows=True,
    nan_errors="omitted",
    drops_idle_steps=True,
    skips_nonfinite=True,
    bias_first=True,
    is_always_exact=True,
    starts_unsized=True,
    tidies_lists=True,
    scores_pairs=True,
    sample_epochs=1000.0,
    most_for_axes=1e6,
    least_epochs=0,
    adapts_once=True,
    lacks={"msereg": ("mse", 6), "trainwb1": ("trainwb1", 4)},
    renamed={"maxstep": "max_step", "minstep": "min_step"},
    tests_returned_weights=False,
    regularizes=True,
    swaps_lone_softmax=True,
    confusion_by_call=True,
    records_masks=True,
    outputs_training_only=False,
    rejects_nan_trials=True,
    draws_with_replacement=("supervised",),
    averages_equations=True,
    marquardt_measures=("mse", "sse"),
    trainbr_looks_ahead=True,
)
RELEASES = {release.number: release for release in (_FOUR, _SIX, _SEVEN)}
LATEST = max(RELEASES)

_chosen = 0
_has_checked = False


def draws_of_a_check() -> int:
    """``patternnet`` tries its measure on a network of 21 weights, and on two in a fresh MATLAB."""
    global _has_checked
    draws, _has_checked = 21 if _has_checked else 42, True
    return draws


def forget_checks() -> None:
    """As MATLAB does when it starts, and at ``clear all``."""
    global _has_checked
    _has_checked = False


def skips_nonfinite() -> bool:
    """Only once such a release is in use, since the lecture's loops must see their NaN."""
    return _chosen in RELEASES and RELEASES[_chosen].skips_nonfinite


def release_for(earliest: int) -> Release:
    """The release in use, for a call that no release before ``earliest`` had."""
    return RELEASES[max(_chosen or LATEST, earliest)]


def stream_for(rng: Private) -> Source:
    """What a network draws from. The first use of one, unasked, starts the latest release."""
    global _chosen
    if rng is None and not _chosen:
        if shared.is_fresh:
            use_release(LATEST)
        _chosen = LATEST
    return source(rng)


def use_release(number: ArrayLike | None) -> None:
    """Give the numbers of one toolbox release, and restart the random streams as it did.

    MATLAB: none; it stands for starting a MATLAB of that time.

    Without it, the first network acts as ``use_release(7)``, but leaves the streams alone if they
    have been seeded or drawn from. Networks that exist already keep their release. A call that the
    chosen release did not have follows the first release that had it.

    Parameters
    ----------
    number : {2, 4, 6, 7} or None
        2 for MATLAB 4 and the function API; network objects then follow 4.
        4 for MATLAB up to R2007a, 6 for R2007b to R2010a, 7 for R2010b on. None takes the
        choice back, and leaves the streams alone.

    Examples
    --------
    >>> use_release(4)
    >>> round(rand(), 4)
    0.9501
    >>> use_release(None)
    """
    global _chosen
    forget_checks()
    if number is None:
        _chosen = 0
        return
    given = scalar(number, "the release")
    if given not in (2, *RELEASES):
        raise ValueError(
            f"the release is {given:g}, but must be 2 (MATLAB 4), 4 (up to R2007a), "
            "6 (R2007b to R2010a) or 7 (R2010b on)"
        )
    _chosen = int(given)
    shared.restart()
    if _chosen > 2:
        rng(0)
        if (generator := RELEASES[_chosen].start_up) != "twister":
            randn(generator, 0)
            rand(generator, 0)
