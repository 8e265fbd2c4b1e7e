"""Signatures that ``help`` can show. In full, the types take up to 5,000 characters."""

import inspect
import re
from inspect import Parameter
from types import FunctionType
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
    for place, each in enumerate(parameters[:2]):
        words = _called_with(function)[place:] if each.kind is each.VAR_POSITIONAL else []
        if words and all(map(_is_name, words)):
            shown = re.sub(r"(\w2, )+F2", "...", ", ".join(words)).removesuffix(", TP")
            parameters[place] = rest = _Rest(each.name, each.kind)
            rest.shown = shown if "..." in shown else f"{shown}, ..."
    function.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    return function


def _called_with(function: FunctionType) -> list[str]:
    """The arguments of the first MATLAB call in the docstring."""
    for code in (function.__doc__ or "").split("``")[1::2]:
        before, name, arguments = code.rpartition(f"{function.__name__}(")
        if name and not before[-1:].isalnum() and arguments.endswith(")"):
            return arguments[:-1].split(", ")
    return []


def _is_name(word: str) -> bool:
    return word.isidentifier() or word == "..."
