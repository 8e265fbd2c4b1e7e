"""The front end of ``trainc``, ``trainsm`` and ``trainlvq``, which have no goal and no record."""

import operator
from collections.abc import Callable, Iterator, Sequence

from ..core.checks import Matrix
from ..core.nargout import Matrices, leading, usually_one
from ..core.streams.draws import Private, source
from ..training.competition import drawn_samples
from ..training.driver import Callback, Observer, drive
from ..training.loop import Entries, Run, States, Stop
from ..training.progress import Lines
from .parameters import Settings


def random_order(
    P: Matrix, settings: Settings, rng: Private, callback: Callback | None
) -> Iterator[int]:
    """The columns to present. A callback may stop the run or draw, so then none is drawn ahead."""
    stream, samples, total = source(rng), P.shape[1], int(settings["max_epoch"])
    if callback is None:
        return drawn_samples(stream, samples, total)
    return drawn_samples(stream, samples, total, block=1)


@usually_one
def present(
    name: str,
    states: States,
    settings: Settings,
    verbose: bool,
    picture: Observer | None,
    callback: Callback | None,
    *,
    details: Callable[[Entries], str] = lambda now: "",
    fixed: Sequence[Matrix] = (),
    nargout: int = 1,
) -> Matrices:
    """Run a rule, and return the first ``nargout`` of its weights and the ``fixed`` ones."""
    total = settings["max_epoch"]
    run = Run(states, [Stop("epoch", operator.ge, total, "max_epoch is reached")], records=False)

    def line(now: Entries) -> str:
        return f"{name.upper()}: {now['epoch']}/{total} epochs{details(now)}."

    def weights(W: Matrix) -> list[Matrix]:
        return [matrix.copy() for matrix in (W, *fixed)]

    observers: list[Observer] = []
    if verbose:
        observers.append(Lines(name, int(settings["disp_freq"]), line, lambda run: None))
    if picture:
        observers.append(picture)
    return drive(
        name,
        run,
        lambda: leading(weights(run.x), nargout),
        observers=observers,
        callback=callback,
        unpack=weights,
    )
