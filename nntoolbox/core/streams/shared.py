"""Which generators ``rand`` and ``randn`` are on, and how seeding one affects the other."""

import threading

from ..checks import Matrix
from .normal import Polar, Ziggurat, Ziggurat64, Ziggurat256
from .uniform import Congruential, SubtractWithBorrow, Twister

_FIRST_TWISTER_SEED = 5489


class Shared:
    """What ``rand`` and ``randn`` remember between calls. One thread uses it at a time."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self.restart()

    def restart(self) -> None:
        """Be as a fresh MATLAB 4."""
        with self._lock:
            self.congruential, self.polar = Congruential(0), Polar(0)
            self._unseeded = self.polar
            self._own_twister: Twister | None = None  # numpy.random is slow to import
            self._own_ziggurat = Ziggurat64(0)
            self._uniform: Congruential | SubtractWithBorrow | Twister = self.congruential
            self._normal: Polar | Ziggurat = self.polar
            self._joined = self._uniform_touched = self._normal_touched = False

    @property
    def is_fresh(self) -> bool:
        """Whether nothing has been seeded or drawn since the last restart."""
        return not (self._uniform_touched or self._normal_touched)

    def positions(self) -> dict[str, tuple[str, int, int]]:
        """The generator, seed and count of draws of ``rand`` and of ``randn``; or of ``rng``."""
        if self._joined and isinstance(twister := self._uniform, Twister):
            return {"rng": (*twister.origin, twister.pairs.used)}
        streams = {"rand": self._uniform, "randn": self._normal}
        return {name: (*stream.origin, stream.drawn) for name, stream in streams.items()}

    def join(self, seed: int) -> None:
        """``rng(seed)``."""
        with self._lock:
            self._uniform = Twister(seed or _FIRST_TWISTER_SEED)
            self._normal = Ziggurat256(self._uniform)
            self._joined = self._uniform_touched = self._normal_touched = True

    def seed_uniform(self, kind: str, seed: int) -> None:
        """``rand(kind, seed)``."""
        with self._lock:
            if kind == "seed":
                self._uniform = self.congruential = Congruential(seed)
            elif kind == "state":
                self._uniform = SubtractWithBorrow(seed)
            else:
                self._uniform = self._own_twister = Twister(seed)
            # A script that names a later generator was not written for MATLAB 4.
            if self._joined or (kind != "seed" and not self._normal_touched):
                self._normal = self._own_ziggurat
            self._joined, self._uniform_touched = False, True

    def seed_normal(self, generator: Polar | Ziggurat64) -> None:
        """``randn('seed', n)`` or ``randn('state', n)``."""
        with self._lock:
            self._normal = generator
            if isinstance(generator, Polar):
                self.polar = generator
            else:
                self._own_ziggurat = generator
                if not self._uniform_touched:
                    self._uniform, self._uniform_touched = SubtractWithBorrow(0), True
            if self._joined:
                self._uniform = self._own_twister = self._own_twister or Twister(
                    _FIRST_TWISTER_SEED
                )
            self._joined, self._normal_touched = False, True

    def normal_state(self) -> tuple[int, int]:
        """``randn('state')``. A script that asks for it was written where it was the default."""
        with self._lock:
            if self._normal is self._unseeded:
                self._normal = self._own_ziggurat
            return self._own_ziggurat.state

    def one_uniform(self) -> float:
        with self._lock:
            self._uniform_touched = True
            self._uniform.drawn += 1
            return self._uniform.one()

    def one_normal(self) -> float:
        with self._lock:
            self._normal_touched = True
            self._normal.drawn += 1
            return self._normal.one()

    def random(self, size: int) -> Matrix:
        with self._lock:
            self._uniform_touched = True
            self._uniform.drawn += size
            return self._uniform.random(size)

    def standard_normal(self, size: int) -> Matrix:
        with self._lock:
            self._normal_touched = True
            self._normal.drawn += size
            return self._normal.random(size)


shared = Shared()
