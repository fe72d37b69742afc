"""Bringing players' pages up to date when only hands or clocks have changed.

That is nearly every change, and it needs nothing but the match itself.
"""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import replace
from typing import TypeVar

from tournaments.queries.entries.journeys import Journeys
from tournaments.queries.matches.summaries import MatchSummary
from tournaments.web.player.parts import (
    MatchAtTable,
    OwnPage,
    folds_the_ticket,
    match_parts,
    scoring_fingerprint,
    waiting_report_ids,
)

Key = TypeVar("Key", bound=Hashable)


def after_play(journeys: Journeys, pages: Mapping[Key, OwnPage]) -> Iterator[tuple[Key, OwnPage]]:
    """Leaves out the pages for which something more has happened, which must be read whole."""
    tournament = journeys.tournament
    seats = {key: page.seat for key, page in pages.items() if page.seat}
    called = tournament.calls.filter(answered_at=None).values("match")
    quiet = tournament.matches.filter(id__in=[seat.match_id for seat in seats.values()])
    matches = quiet.exclude(id__in=called).read_with_sides()
    summaries = {match.id: MatchSummary(match) for match in matches}
    shared = match_parts(journeys, summaries.values())
    reports = waiting_report_ids(matches)
    for key, seat in seats.items():
        page, summary = pages[key], summaries.get(seat.match_id)
        has_news = page.parts.news.calls or page.parts.news.alerts
        if summary is None or MatchAtTable.at(summary) != seat or has_news:
            continue
        match, was, now = summary.match, page.parts, shared[seat.match_id]
        parts = replace(
            was,
            clock=now.clock,
            now=now.now,
            scoreboard=now.scoreboard,
            lines=now.lines,
            ticket=replace(was.ticket, is_folded=folds_the_ticket(tournament, match)),
            seen={**was.seen, "events": match.event_count} if was.seen else None,
        )
        scoring = scoring_fingerprint(tournament, match, reports.get(match.id)) if was.seen else ""
        yield key, replace(page, parts=parts, scoring_fingerprint=scoring)
