"""``nntoolbox.compare``, which imports the rest only when it is called."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from ...core.checks import scalar
from .result import Comparison

if TYPE_CHECKING:
    from .job import Job


def compare_any(path: Path, job: "Job") -> Comparison:
    from .marking import mark_folder
    from .single import compare_script

    return mark_folder(path, job) if path.is_dir() else compare_script(path, job)


def compare(
    script: str | os.PathLike[str],
    printout: str | os.PathLike[str],
    *,
    timeout: float = 60,
    release: int | None = None,
    encoding: str | None = None,
    verbose: bool = True,
) -> Comparison:
    """Find the release, seed and earlier draws with which a script prints a book's numbers.

    MATLAB: none. It is the command ``nntoolbox compare``.

    The script runs in other processes and in a copy of its folder, so your files, figures and
    random streams stay as they are.

    Parameters
    ----------
    script : str or Path
        A ``.m`` or ``.py`` file; or a folder, whose scripts are each compared without a search.
    printout : str or Path
        A text file, or the pasted text itself.
    timeout : float, optional
        Seconds for the search, or for each script of a folder.
    release : {2, 4, 6, 7}, optional
        Try this one alone.
    encoding : str, optional
        Of the ``.m`` files. By default it is detected.
    verbose : bool, optional
        Print the report, and show progress on a terminal or in a notebook.

    Returns
    -------
    Comparison
        True if the numbers were found. ``text`` is the report, ``command`` the line that
        reproduces them and ``python`` the same in Python. For a folder, ``scripts`` has each
        script's mark, such as ``'agrees'``.

    Examples
    --------
    >>> from pathlib import Path
    >>> _ = Path('lab.m').write_text('W = rands(1, 3)')
    >>> compare('lab.m', 'W = 0.9003 -0.5377 0.2137', verbose=False).command
    'nntoolbox run lab.m --release 4'
    """
    from ..problems import PortError
    from ..program.request import Request
    from ..program.start import Start
    from .job import Job, text_of

    if not 0 < (seconds := scalar(timeout, "timeout")) <= 10**6:
        raise ValueError(f"timeout is {seconds:g}, but must be seconds, up to a million")
    if release not in (None, 2, 4, 6, 7):
        raise ValueError(f"the release is {release!r}, but must be 2, 4, 6 or 7")
    if not os.path.exists(script):
        raise FileNotFoundError(f"there is no file or folder {os.fspath(script)}")
    try:
        is_text = isinstance(printout, str) and not os.path.exists(printout)
        if not is_text or (Path(printout).suffix[1:].isalpha() and "\n" not in str(printout)):
            printout = text_of(Path(printout))
        start = Start(release and int(release))
        job = Job(str(printout), seconds, start, 0, Request(encoding), verbose)
        result = compare_any(Path(script), job)
    except PortError as error:
        raise ValueError(str(error)) from None
    if verbose:
        print(result)
    return result
