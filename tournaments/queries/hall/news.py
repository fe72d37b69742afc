"""What is worth making a dupla's phone ring for, as things stand."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta

from django.utils import timezone

from tournaments.formats.advancement import Status
from tournaments.models import Match, Tournament
from tournaments.queries.hall.requests import waiting_reports
from tournaments.queries.hall.told import News, names_in
from tournaments.queries.hall.withdrawn_calls import (
    WithdrawnCall,
    tables_left_in,
    withdrawn_calls_in,
)
from tournaments.queries.season.news import season_news_in
from tournaments.text.wording import gettext as _

GRACE_WARNING = timedelta(minutes=2)
"""So long before the grace period ends, or halfway through a short one."""


def news_in(tournament: Tournament) -> Iterator[News]:
    if tournament.is_a_season:
        yield from season_news_in(tournament)
        yield from _reports(tournament, [])
        return
    seated = [*tournament.matches.occupying().exclude(table=None).with_sides()]
    tables_left, withdrawn = tables_left_in(tournament), withdrawn_calls_in(tournament)
    called_before = {call.match.id: call.entry_ids for call in withdrawn if call.is_called_again}
    for match in seated:
        was_moved = tables_left.get(match.id, match.table) != match.table
        yield from _calls(match, called_before.get(match.id, []), was_moved=was_moved)
        yield from _grace_warnings(match)
    # A phone shows only its latest notification, so nothing may follow a call that stands.
    at_a_table = {entry for match in seated for entry in match.entry_ids}
    withdrawals = (news for call in withdrawn for news in _withdrawals(call))
    for news in (*withdrawals, *_start_times(tournament)):
        if news.entry_id not in at_a_table:
            yield news
    yield from _reports(tournament, seated)


def _calls(match: Match, called_before: Sequence[int], *, was_moved: bool) -> Iterator[News]:
    """`called_before` were called to this same table, against someone else."""
    changed = _("Table {table}: your opponent has changed")
    said = _("Your match has moved to table {table}") if was_moved else _("Go to table {table}")
    key = f"call {match.number} {match.table} {match.called_at} {match.entry_ids}"
    for entry_id in filter(None, match.entry_ids):
        title = (changed if entry_id in called_before else said).format(table=match.table)
        is_stale = match.has_begun and not was_moved
        yield News(entry_id, key, title, names_in(match), is_stale=is_stale)


def _grace_warnings(match: Match) -> Iterator[News]:
    if match.called_at is None or match.grace_until is None:
        return
    warning = min(GRACE_WARNING, (match.grace_until - match.called_at) / 2)
    title = _("The grace period ends at {time}").format(time=_hour(match.grace_until))
    body = _("If you are not at table {table} yet, go now.").format(table=match.table)
    for entry_id in filter(None, match.entry_ids):
        yield News(
            entry_id,
            f"grace {match.number} {match.grace_until}",
            title,
            body,
            is_stale=match.has_begun or match.grace_until <= timezone.now(),
            not_before=match.grace_until - warning,
        )


def _withdrawals(call: WithdrawnCall) -> Iterator[News]:
    title = _("The call to table {table} was withdrawn").format(table=call.table)
    for entry_id in filter(None, call.entry_ids):
        key = f"withdrawn {call.match.number} {call.table}"
        yield News(entry_id, key, title, _("Wait for the next call."))


def _start_times(tournament: Tournament) -> Iterator[News]:
    """Of each entry's next match that has one."""
    to_come = tournament.matches.published().filter(
        status__in=[Status.WAITING, Status.READY], table=None, not_before__gt=timezone.now()
    )
    told: set[int] = set()
    for match in to_come.order_by("not_before").with_sides():
        assert match.not_before is not None
        title = _("Your match is set for {day} at {time}").format(
            day=f"{timezone.localtime(match.not_before):%d/%m}", time=_hour(match.not_before)
        )
        for entry_id in {*filter(None, match.entry_ids)} - told:
            told.add(entry_id)
            yield News(entry_id, f"start {match.number} {match.not_before}", title, names_in(match))


def _reports(tournament: Tournament, seated: Sequence[Match]) -> Iterator[News]:
    matches = {match.id: match for match in seated}
    for report in waiting_reports().filter(tournament=tournament).select_related("entry"):
        match = matches.get(report.match_id) or report.match
        body = _("{name} sent the result. Confirm it, or disagree.").format(name=report.entry.name)
        for entry_id in {*filter(None, match.entry_ids)} - {report.entry_id}:
            title = _("A result waits for your answer")
            yield News(entry_id, f"report {report.id}", title, body, is_private=True)


def _hour(moment: datetime) -> str:
    return f"{timezone.localtime(moment):%H:%M}"
