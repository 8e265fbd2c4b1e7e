"""``RandStream``, as scripts use it to seed. It stands for ``rng``, and has no draws of its own."""

from collections.abc import Sequence

from ....core.checks import scalar
from ....core.containers import Handle, Struct, Value
from ....core.errors import Unsupported
from ....core.streams.draws import rng
from ....core.streams.shared import shared
from ...language.values import numeric
from ...registry import builtin
from ..arguments import Options, Settings

_GENERATOR = Options("mt19937ar twister", 0)
_SEED = Settings("RandStream", "Seed")
_streams = {"made": 0.0, "global": 0.0}  # by their numbers
_started: set[Value] = set()


def _known_form(texts: Sequence[str | None], nargout: int) -> str | None:
    return _GENERATOR(texts[:1], nargout) or _SEED.check(1)(texts, nargout)


@builtin("Random numbers", check=_known_form)
def randstream(generator: Value | None = None, *options: Value) -> Struct:
    """MATLAB's ``RandStream('mt19937ar', 'Seed', n)``. Without arguments it gives the class, with
    ``setGlobalStream``, ``getGlobalStream``, their older names and ``create``.

    >>> _ = randstream().setGlobalStream(randstream('mt19937ar', 'Seed', 0))
    >>> round(rand(), 4)
    0.8147
    """
    if generator is None:
        actions = {"set": Handle(_make_global), "get": Handle(_global)}
        methods = {
            f"{n}{kind}Stream": f for n, f in actions.items() for kind in ("Global", "Default")
        }
        return Struct(create=Handle(randstream), **methods)
    _GENERATOR.word(generator)
    _streams["made"] += 1
    return Struct(
        Type="mt19937ar", Seed=_SEED.read(options).get("seed", 0.0), Number=_streams["made"]
    )


def _global() -> Struct:
    seed = shared.positions().get("rng", ("", 0, 0))[1]
    return Struct(Type="mt19937ar", Seed=float(seed), Number=_streams["global"])


def _stream(s: Value) -> Struct:
    s = s() if isinstance(s, Handle) else s  # RandStream.getGlobalStream, without parentheses
    if not (isinstance(s, Struct) and "Seed" in vars(s)):
        raise Unsupported("only a RandStream is supported here")
    return s


def _make_global(s: Value, *, nargout: int = 0) -> Struct | None:
    stream, previous = _stream(s), _global()
    if stream.Number != previous.Number:
        if stream.Number in _started:
            raise Unsupported("a stream cannot go on where it was left; reset it first")
        _started.add(previous.Number)
        rng(numeric(stream.Seed))
        _streams["global"] = scalar(stream.Number, "the stream")
    return previous if nargout else None


@builtin("Random numbers", results=0)
def reset(s: Value, seed: Value | None = None) -> None:
    """MATLAB's ``reset(stream, seed)``: start a ``RandStream`` afresh.

    >>> reset(randstream().getGlobalStream(), 0)
    >>> round(rand(), 4)
    0.8147
    """
    stream = _stream(s)
    if stream.Number == _streams["global"]:
        rng(numeric(_global().Seed if seed is None else seed))
    elif seed is not None:
        raise Unsupported("give the seed to RandStream, or make the stream the global one first")
    _started.discard(stream.Number)
