"""What a comparison returns."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Comparison:
    found: bool  # for a folder, whether all agree
    text: str = field(repr=False)  # the report
    command: str = ""  # that reproduces what was found
    python: str = ""  # the lines that do so
    scripts: dict[str, str] = field(default_factory=dict)  # of a folder, each with its mark

    def __bool__(self) -> bool:
        return self.found

    def __str__(self) -> str:
        return self.text
