"""The stopwatch, the clock and dates. A date number counts days, from 1 on 1 January of year 0."""

import datetime
import math
import re
import time
from collections.abc import Sequence

import numpy as np

from ....core.checks import count, scalar
from ....core.containers import Value, is_cell
from ....core.errors import Unsupported
from ....core.numerals import NUMBER
from ...language.values import array, is_text, numeric, simple
from ...registry import builtin
from ..arguments import flat, stacked, whole

_stopwatch: dict[str, float] = {}
_YEAR_ZERO = 366  # Python counts from year 1
_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_DATE_FORMATS = {
    0: "dd-mmm-yyyy HH:MM:SS", 1: "dd-mmm-yyyy", 2: "mm/dd/yy", 3: "mmm", 5: "mm", 6: "mm/dd",
    7: "dd", 8: "ddd", 10: "yyyy", 11: "yy", 12: "mmmyy", 13: "HH:MM:SS", 14: "HH:MM:SS PM",
    15: "HH:MM", 16: "HH:MM PM", 19: "dd/mm", 20: "dd/mm/yy", 21: "mmm.dd,yyyy HH:MM:SS",
    22: "mmm.dd,yyyy", 23: "mm/dd/yyyy", 24: "dd/mm/yyyy", 25: "yy/mm/dd", 26: "yyyy/mm/dd",
    28: "mmmyyyy", 29: "yyyy-mm-dd", 30: "yyyymmddTHHMMSS", 31: "yyyy-mm-dd HH:MM:SS",
}  # fmt: skip


@builtin("Time", quiet=True, gives="number")
def tic() -> float:
    """MATLAB's ``tic``: start the stopwatch.

    >>> tic() > 0
    True
    """
    _stopwatch["start"] = time.perf_counter()
    return _stopwatch["start"]


@builtin("Time", quiet=True, counts_zero=True, gives="number")
def toc(start: Value | None = None, *, nargout: int = 1) -> float:
    """MATLAB's ``toc``: the seconds since ``tic``, printed if ``nargout`` is 0.

    >>> bool(toc(tic()) >= 0)
    True
    """
    if start is None and not _stopwatch:
        raise RuntimeError("toc needs an earlier tic")
    seconds = time.perf_counter() - (_stopwatch["start"] if start is None else scalar(start, "tic"))
    if nargout == 0:
        print(f"Elapsed time is {seconds:.6f} seconds.")
    return np.float64(seconds)


@builtin("Time", gives="number")
def cputime() -> Value:
    """MATLAB's ``cputime``: the processor seconds used so far.

    >>> bool(cputime() > 0)
    True
    """
    return np.float64(time.process_time())


@builtin("Time")
def clock() -> Value:
    """MATLAB's ``clock``: year, month, day, hour, minute and seconds, as (1, 6).

    >>> clock().shape
    (1, 6)
    """
    now = datetime.datetime.now()
    return np.array([[*now.timetuple()[:5], now.second + now.microsecond / 1e6]])


@builtin("Time", gives="number")
def etime(later: Value, earlier: Value) -> Value:
    """MATLAB's ``etime(later, earlier)``: the seconds between two results of ``clock``.

    >>> float(etime([[1994, 1, 2, 0, 0, 5]], [[1994, 1, 1, 0, 0, 0]]))
    86405.0
    """
    a, b = numeric(later), numeric(earlier)
    if a.shape[1:] != (6,) or b.shape[1:] != (6,):
        raise ValueError("etime needs rows of six numbers, as clock gives")
    days = numeric(datenum(a[:, :3])) - numeric(datenum(b[:, :3]))
    return simple(86400 * days + (a - b)[:, 3:] @ [[3600], [60], [1]])


def _no_text(texts: Sequence[str | None], nargout: int) -> str | None:
    if texts and texts[0] and not NUMBER.fullmatch(texts[0]):
        return "a date cannot be read from text; give its numbers, as in datenum(1994, 12, 31)"
    return None


@builtin("Time", check=_no_text)
def datenum(first: Value, *more: Value) -> Value:
    """MATLAB's ``datenum(y, m, d)``, ``datenum(y, m, d, h, mi, s)``, and ``datenum(V)`` for rows of
    those: date numbers.

    >>> float(datenum(2000, 1, 1))
    730486.0
    """
    if any(is_text(array(x)) or is_cell(x) for x in (first, *more)):
        raise Unsupported(_no_text(["text"], 1))
    parts = [numeric(x) for x in (first, *more)]
    if not more and parts[0].shape[1] not in (3, 6):
        return simple(parts[0].copy())
    if not more:
        parts = np.hsplit(parts[0], parts[0].shape[1])
    if len(parts) not in (3, 6):
        raise TypeError("datenum takes three or six numbers")
    year, month, day, hours, minutes, seconds = [*parts, *np.zeros((3, 1, 1))][:6]
    months = 12 * (whole(year, "the year") - 1970) + np.maximum(whole(month, "the month"), 1) - 1
    days = months.astype(int).astype("datetime64[M]").astype("datetime64[D]").astype(float) + 719528
    return simple(days + day + (3600 * hours + 60 * minutes + seconds) / 86400)


@builtin("Time")
def now() -> Value:
    """MATLAB's ``now``: this moment as a date number.

    >>> bool(now() > datenum(2020, 1, 1))
    True
    """
    return datenum(clock())


@builtin("Time")
def date() -> Value:
    """MATLAB's ``date``: today, as in '31-Dec-1994'.

    >>> len(date())
    11
    """
    return datestr(now(), 1)


def _written(number: float, template: str) -> str:
    if not math.isfinite(number):
        raise ValueError("datestr needs finite date numbers")
    unit = 1 if "FFF" in template else 1000
    days, milliseconds = divmod(round(number * 86_400_000) // unit * unit, 86_400_000)
    # The calendar repeats every 400 years, which brings year 0 within Python's reach.
    cycles, days = divmod(days - _YEAR_ZERO - 1, 146_097)
    t = datetime.datetime.min + datetime.timedelta(days, milliseconds=milliseconds)
    year, month, weekday = (
        t.year + 400 * cycles,
        _MONTHS.split()[t.month - 1],
        _DAYS.split()[t.weekday()],
    )
    half = "AM" if t.hour < 12 else "PM"
    hour = f"{(t.hour - 1) % 12 + 1:2}" if re.search("[AP]M", template) else f"{t.hour:02}"
    fields = {
        "yyyy": f"{year:04}", "yy": f"{year % 100:02}", "mmmm": month, "mmm": month[:3],
        "mm": f"{t.month:02}", "dddd": weekday, "ddd": weekday[:3], "dd": f"{t.day:02}",
        "HH": hour, "MM": f"{t.minute:02}", "SS": f"{t.second:02}",
        "FFF": f"{milliseconds % 1000:03}", "AM": half, "PM": half,
    }  # fmt: skip
    fields |= {name.upper(): fields[name] for name in ("yyyy", "yy", "dd")}
    fields |= {name.lower(): fields[name] for name in ("HH", "SS")}
    return re.sub("|".join(fields), lambda match: fields[match[0]], template)


@builtin("Time", check=_no_text)
def datestr(dates: Value, style: Value | None = None) -> Value:
    """MATLAB's ``datestr(d, style)``: a row of text for each date number, or each row that
    ``clock`` gave. The style is a template or its number.

    >>> datestr(730486.5, 'yyyy-mm-dd HH:MM')
    '2000-01-01 12:00'
    """
    if is_text(array(dates)):
        raise Unsupported(_no_text(["text"], 1))
    a = numeric(dates)
    are_clocks = a.shape[1:] == (6,) and (a[:, :5] % 1 == 0).all() and (a[:, 1:] < 62).all()
    numbers = flat(datenum(a) if are_clocks else a)
    if style is None:
        style = 1 if (numbers % 1 == 0).all() else 16 if (np.floor(numbers) == 0).all() else 0
    template = style if isinstance(style, str) else _DATE_FORMATS.get(count(style, "the style"))
    if template is None:
        raise Unsupported("this style of datestr is not supported; give one such as 'yyyy-mm-dd'")
    return stacked([_written(float(number), template) for number in numbers])
