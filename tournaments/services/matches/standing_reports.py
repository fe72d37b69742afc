"""A report lapses with whatever is written to its match, except for a change of the clock."""

from collections.abc import Mapping
from typing import NamedTuple

from django.db.models import F

from rules.refusal import Refusal
from scoring import Record
from tournaments.models import Report


class ClockChange(NamedTuple):
    before: Record
    after: Record


def keep_reports_standing(changes_by_match: Mapping[int, ClockChange]) -> None:
    """Those that would still end their match in the same way."""
    of_these = Report.objects.filter(match__in=[*changes_by_match], sheet=F("match__sheet"))
    for report in of_these.filter(agreed=False):
        change = changes_by_match[report.match_id]
        if report.expected == len(change.before.lines) and _ends_alike(report, change):
            report.expected = len(change.after.lines)
            report.save(update_fields=["expected"])


def _ends_alike(report: Report, change: ClockChange) -> bool:
    try:
        was, now = (record.extend(report.events).state.outcome for record in change)
    except Refusal:
        return False
    return was == now
