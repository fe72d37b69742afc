"""What is worth making a dupla's phone ring for, in a season."""

from collections.abc import Iterator
from datetime import timedelta

from django.utils import timezone

from tournaments.formats.advancement import Status
from tournaments.models import Match, Tournament
from tournaments.queries.hall.told import News, names_in
from tournaments.queries.season.proposals import waiting_proposals
from tournaments.queries.season.spelling import spell_date, when_and_where
from tournaments.text.wording import gettext as _

REMINDER = timedelta(hours=24)
REFUSAL_TOLD_FOR = timedelta(days=1)


def season_news_in(tournament: Tournament) -> Iterator[News]:
    now, has_a_next = timezone.now(), set[int]()
    to_come = tournament.matches.published().filter(
        status__in=[Status.WAITING, Status.READY], scheduled_at__gt=now
    )
    matches = [*to_come.order_by("scheduled_at").with_sides()]
    for match in matches:
        entries = {*filter(None, match.entry_ids)}
        # A whole calendar is no news: its next date is, and any that was moved.
        yield from _dates(match, entries if match.is_moved else entries - has_a_next)
        yield from _reminders(match, entries)
        has_a_next |= entries
    yield from _postponements(tournament)
    yield from _proposals(tournament)


def _dates(match: Match, entries: set[int]) -> Iterator[News]:
    said = _("Your match has moved: {date}") if match.is_moved else _("Your next match: {date}")
    key = f"date {match.number} {match.scheduled_at} {match.where_played}"
    title = said.format(date=when_and_where(match))
    return (News(entry, key, title, names_in(match)) for entry in entries)


def _reminders(match: Match, entries: set[int]) -> Iterator[News]:
    assert match.scheduled_at is not None
    title = _("Your match is tomorrow: {date}").format(date=when_and_where(match))
    key = f"reminder {match.number} {match.scheduled_at} {match.where_played}"
    due = match.scheduled_at - REMINDER
    for entry in entries:
        # One that was stored in time is sent when it is due. A late one would be untrue.
        is_late = timezone.localdate(due) < timezone.localdate()
        yield News(entry, key, title, names_in(match), is_stale=is_late, not_before=due)


def _postponements(tournament: Tournament) -> Iterator[News]:
    undated = tournament.matches.published().filter(
        status=Status.READY, is_moved=True, scheduled_at=None
    )
    title = _("Your match is postponed, and has no date yet")
    for match in undated.with_sides():
        for entry in filter(None, match.entry_ids):
            yield News(entry, f"postponed {match.number}", title, names_in(match))


def _proposals(tournament: Tournament) -> Iterator[News]:
    waiting = waiting_proposals().filter(tournament=tournament)
    for proposal in waiting.select_related("entry").prefetch_related("match__sides"):
        body = _("{name} proposes {date}. Accept it, or refuse.").format(
            name=proposal.entry.name, date=spell_date(proposal.scheduled_at)
        )
        for entry in {*filter(None, proposal.match.entry_ids)} - {proposal.entry_id}:
            title = _("Another date waits for your answer")
            yield News(entry, f"proposal {proposal.id}", title, body, is_private=True)
    refused = tournament.proposals.filter(
        agreed=False, answered_by__isnull=False, answered_at__gt=timezone.now() - REFUSAL_TOLD_FOR
    )
    for proposal in refused.select_related("match"):
        title, stays = _("The date that you proposed was refused"), proposal.match.scheduled_at
        body = _("The match stays as it was: {date}.").format(date=spell_date(stays))
        yield News(proposal.entry_id, f"refused {proposal.id}", title, body, is_private=True)
