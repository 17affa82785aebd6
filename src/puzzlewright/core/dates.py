"""Dates as people type them."""

import contextlib
import re
from datetime import date, datetime, timedelta

from puzzlewright.core.errors import AmbiguousInput, InvalidInput, quoted
from puzzlewright.core.words import either, gettext

_DAYS_FROM_TODAY = {"yesterday": -1, "today": 0, "tomorrow": 1}
_FORMS = ("%Y %m %d", "%d %m %Y", "%m %d %Y", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y")


def parse_date(text: str) -> date:
    """Read any usual spelling with a four-digit year, unless day and month could be swapped."""
    typed = text.strip().strip("\"'“”‘’").lower()
    if typed in _DAYS_FROM_TODAY:
        return date.today() + timedelta(days=_DAYS_FROM_TODAY[typed])
    typed = re.sub(r"[t ]00:00(:00)?$|(?<=\d)(st|nd|rd|th)\b", "", typed)
    typed = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1 \2 \3", typed)
    words = " ".join(re.findall(r"\w+", typed))
    readings = set()
    for form in _FORMS:
        with contextlib.suppress(ValueError):
            readings.add(datetime.strptime(words, form).date())
    if not readings:
        raise InvalidInput(
            gettext("{text} is not a date. Write it as YYYY-MM-DD.", text=quoted(text))
        )
    if len(readings) > 1:
        choices = either([str(reading) for reading in sorted(readings)])
        raise AmbiguousInput(
            gettext(
                "{text} could be {choices}. Write it as YYYY-MM-DD.",
                text=quoted(text),
                choices=choices,
            )
        )
    return readings.pop()
