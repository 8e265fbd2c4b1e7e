"""What ``catch`` receives, and raising it again."""

import sys

from ....core.containers import Struct, Value
from ....core.errors import Unsupported, warn
from ...language.control import Return
from ...registry import builtin, helper
from ..arguments import text_of
from ..text.formatting import sprintf
from .messages import ScriptError, error
from .wording import in_matlab_terms

_GROUP = "Errors"
_OURS = (Unsupported, Return, NotImplementedError, EOFError, BrokenPipeError, ImportError)
_last = {"message": "", "identifier": ""}


@helper
def caught() -> Struct:
    """MATLAB's ``catch ME``, first in an ``except`` block: the message and identifier.

    What stops only here, such as a complex result, is raised again: MATLAB would have gone on.

    >>> try:
    ...     error('lab:size', 'need %d rows', 2)
    ... except Exception:
    ...     caught().message
    'need 2 rows'
    """
    problem = sys.exc_info()[1]
    if problem is None:
        raise RuntimeError("caught() belongs in an except block")
    message, identifier = in_matlab_terms(problem), ""
    if isinstance(problem, ScriptError):
        identifier = problem.identifier
    elif isinstance(problem, _OURS):
        raise problem
    elif not isinstance(problem, OSError):
        warn(f"catch took this error: {message}")
    _last.update(message=message, identifier=identifier)
    return lasterror()


@builtin(_GROUP)
def lasterr() -> str:
    """MATLAB's ``lasterr``: the message of the last error that was caught.

    >>> isinstance(lasterr(), str)
    True
    """
    return _last["message"]


@builtin(_GROUP)
def lasterror() -> Struct:
    """MATLAB's ``lasterror``: the message and identifier of the last error that was caught.

    >>> lasterror().message == lasterr()
    True
    """
    return Struct(**_last)


@builtin(_GROUP)
def mexception(identifier: Value, template: Value, *args: Value) -> Struct:
    """MATLAB's ``MException(identifier, template, ...)``, as a struct for ``throw``.

    >>> mexception('lab:size', 'need %d rows', 2).message
    'need 2 rows'
    """
    return Struct(message=sprintf(template, *args), identifier=text_of(identifier, "the name"))


@builtin(_GROUP, aliases="throw", results=0)
def rethrow(problem: Value) -> None:
    """MATLAB's ``rethrow(ME)`` and ``throw(ME)``.

    >>> rethrow(mexception('lab:size', 'too small'))
    Traceback (most recent call last):
    nntoolbox.matlab.builtins.errors.messages.ScriptError: too small
    """
    if not isinstance(problem, Struct):
        raise TypeError("rethrow needs what catch received, or an MException")
    error(problem)


@builtin(_GROUP)
def getreport(problem: Value, *style: Value) -> str:
    """MATLAB's ``getReport(ME)``: the message, without the list of callers.

    >>> getreport(mexception('lab:size', 'too small'))
    'too small'
    """
    if not isinstance(problem, Struct):
        raise TypeError("getReport needs what catch received, or an MException")
    return text_of(problem["message"], "the message")
