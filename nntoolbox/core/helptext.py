"""Signatures that ``help`` can show. In full, the types take up to 5,000 characters."""

import inspect
import re
from inspect import Parameter
from typing import TypeVar

T = TypeVar("T")


class _Rest(Parameter):
    """``*args``, shown as the arguments that it stands for."""

    shown = ""

    def __str__(self) -> str:
        return self.shown


def readable(function: T) -> T:
    """Drop the types. Where ``*args`` hides the arguments, show the docstring's MATLAB call."""
    if not inspect.isfunction(function) or hasattr(function, "__signature__"):
        return function
    parameters = [
        each.replace(annotation=each.empty)
        for each in inspect.signature(function).parameters.values()
    ]
    call = re.search(rf"``[^`]*\b{function.__name__}\((.*?)\)``", function.__doc__ or "")
    for place, each in enumerate(parameters[:2]):
        words = call[1].split(", ")[place:] if call else []
        if each.kind is each.VAR_POSITIONAL and words and all(map(_is_name, words)):
            shown = re.sub(r"(\w2, )+F2", "...", ", ".join(words)).removesuffix(", TP")
            parameters[place] = rest = _Rest(each.name, each.kind)
            rest.shown = shown if "..." in shown else f"{shown}, ..."
    function.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    return function


def _is_name(word: str) -> bool:
    return word.isidentifier() or word == "..."
