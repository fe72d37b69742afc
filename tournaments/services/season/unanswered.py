"""Letting a report stand that nobody answered in time."""

from django.db import transaction

from tournaments.queries.matches.records import BrokenRecordError
from tournaments.queries.season.report_clock import standing_times
from tournaments.services.matches.events import find_match
from tournaments.services.matches.reports import settle_report
from tournaments.services.problems import Problem
from tournaments.services.season.report_deadlines import note_the_next_report_due
from tournaments.services.writing import Write


def let_reports_stand(write: Write) -> None:
    overdue = [n for n, moment in standing_times(write.tournament).items() if moment <= write.now]
    for asked in write.tournament.reports.filter(id__in=overdue):
        write.author = asked.asked_by
        match = find_match(write, asked.match_id)
        try:
            with transaction.atomic():
                settle_report(write, match, asked, None, agrees=True)
        except (Problem, BrokenRecordError):  # it would undo later matches, or cannot be replayed
            settle_report(write, find_match(write, match.id), asked, asked.asked_by, agrees=False)
    write.author = None
    note_the_next_report_due(write)
