"""What a training run prints."""

from .loop import Run

GENERAL_HINT = "Train longer, or try other starting weights or more hidden neurons."


class Lines:
    """Progress lines as release 2.0 printed them."""

    def __init__(self, name: str, rate_name: str | None, every: int, run: Run) -> None:
        self._name, self._rate_name, self._every, self._run = name.upper(), rate_name, every, run
        self._printed = -1

    def update(self) -> None:
        epoch = self._run.epoch
        if epoch == 0 or (self._every and epoch % self._every == 0):
            self._print(self._run.state[2])

    def finish(self) -> None:
        run = self._run
        if self._printed != run.epoch:
            self._print(run.halt.rate if run.halt else run.state[2])

    def _print(self, rate: float) -> None:
        run, shown = self._run, f"{self._rate_name} = {rate:g}, " if self._rate_name else ""
        print(f"{self._name}: {run.epoch}/{run.max_epoch} epochs, {shown}SSE = {run.state[0]:g}.")
        self._printed = run.epoch


def print_goal_missed(name: str, explanation: str) -> None:
    """The one closing line of a run that ended above its goal."""
    print(f"{name.upper()}: The error goal was not reached. {explanation}")
