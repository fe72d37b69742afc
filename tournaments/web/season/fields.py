"""Dates, as people type them."""

import re
from datetime import date, datetime, timedelta
from typing import Any

from django import forms

from tournaments.formats.leagues.calendar import MOST_SKIPPED, Calendar
from tournaments.text.wording import gettext as _

_YEARS = range(2000, 2200)
_DAY = r"[0-9]{4}-[0-9]{1,2}-[0-9]{1,2}|[0-9]{1,2}[/.][0-9]{1,2}(?:[/.](?:[0-9]{4}|[0-9]{2}))?"
_DAYS = re.compile(rf"({_DAY})(?:~({_DAY}))?\.?")
_UNTIL = re.compile(r" (?:a|at[eé]|to|-) | ?– ?|(?<=/[0-9]{2})-|(?<=/[0-9]{4})-|(?<=/[0-9])-")
_FILLERS = {"", "e", "and", "de", "from", "dia", "dias"}


class MomentField(forms.DateTimeField):
    """The browser's own calendar and clock, read in the tournament's time zone."""

    widget = forms.DateTimeInput({"type": "datetime-local"}, format="%Y-%m-%dT%H:%M")

    def validate(self, value: Any) -> None:
        super().validate(value)
        if isinstance(value, datetime) and value.year not in _YEARS:
            raise forms.ValidationError(_("Check the year."))


def read_skipped(typed: str, calendar: Calendar) -> frozenset[date]:
    """As "25/03, 1/4 e 20/12 a 10/01". A day with no year is the next such from the first round on.

    A span gives those of its days on which a round would fall.
    """
    skipped: set[date] = set()
    for word in re.split(r"[ ,;]+", _UNTIL.sub("~", " ".join(typed.lower().split()))):
        if word in _FILLERS:
            continue
        for day in _days_in(word, calendar):
            skipped.add(day)
            if len(skipped) > MOST_SKIPPED:
                said = _("At most {n} dates can be skipped.")
                raise forms.ValidationError(said.format(n=MOST_SKIPPED))
    return frozenset(skipped)


def _days_in(word: str, calendar: Calendar) -> list[date]:
    found = _DAYS.fullmatch(word)
    start = _day(found[1], calendar.first.date()) if found else None
    end = _day(found[2], start) if found and found[2] and start else start
    if start is None or end is None or end < start:
        said = _("“{typed}” is not a date. Type it as 25/03 or 25/03/2027.")
        raise forms.ValidationError(said.format(typed=word.replace("~", " – ")[:40]))
    span = (start + timedelta(days) for days in range((end - start).days + 1))
    # A span with no round in it is kept as its first day, so that the page can point it out.
    return [*filter(calendar.is_in_step_with, span)] or [start]


def _day(typed: str, not_before: date) -> date | None:
    figures = [*map(int, re.split(r"[-/.]", typed))]
    day, month, *given = reversed(figures) if "-" in typed else figures
    years = [year + 2000 * (year < 100) for year in given]
    for year in years or [not_before.year, not_before.year + 1]:
        try:
            found = date(year, month, day)
        except ValueError:
            continue
        if year in _YEARS and (given or found >= not_before):
            return found
    return None
