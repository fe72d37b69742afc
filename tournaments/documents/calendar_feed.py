"""A season's matches, as a calendar that a phone can subscribe to (RFC 5545)."""

from datetime import UTC, datetime, timedelta

from icalendar import Calendar, Event

from tournaments.formats.advancement import Status
from tournaments.formats.planning.planner import usual_minutes
from tournaments.models import Entry, Match, Side, Tournament
from tournaments.queries.matches.summaries import MatchSummary
from tournaments.text.joining import dotted

_ASKED_AGAIN_AFTER = timedelta(hours=6)
_SHORTEST = timedelta(hours=1)


def calendar_feed(tournament: Tournament, entry: Entry | None, public_address: str) -> bytes:
    """Times are in UTC, which every calendar shows in its reader's own zone."""
    feed, name = Calendar(), f"{entry.name} · {tournament.name}" if entry else tournament.name
    feed.add("prodid", "-//Tento//Season//PT")
    feed.add("version", "2.0")
    feed.add("name", name)
    feed.add("x-wr-calname", name)
    feed.add("refresh-interval", _ASKED_AGAIN_AFTER, parameters={"VALUE": "DURATION"})
    matches = tournament.matches.published().without_skipped()
    if entry:
        matches = matches.filter(id__in=Side.objects.filter(entry=entry).values("match"))
    for match in matches.with_sides():
        if match.scheduled_at:
            feed.add_component(_event(tournament, match, match.scheduled_at, public_address))
    return bytes(feed.to_ical())


def _event(tournament: Tournament, match: Match, start: datetime, public_address: str) -> Event:
    event, summary = Event(), MatchSummary(match)
    minutes = usual_minutes(dict(match.options), tournament.ruleset.minutes_per_game)
    about = [tournament.name, summary.title, summary.outcome, summary.winners_scores]
    # Neither an id nor an address, so that it outlasts a backup's restore and a move of server.
    event.add("uid", f"{tournament.created_at.timestamp():.6f}-{match.number}@tento")
    event.add("sequence", match.version)
    event.add("dtstamp", (tournament.written_at or tournament.created_at).astimezone(UTC))
    event.add("dtstart", start.astimezone(UTC))
    event.add("dtend", start.astimezone(UTC) + max(_SHORTEST, timedelta(minutes=round(minutes))))
    event.add("summary", summary.names)
    event.add("description", dotted(*about))
    event.add("url", f"{public_address}matches/{match.number}/")
    if match.status == Status.FINISHED and not match.has_begun:
        event.add("status", "CANCELLED")  # a walkover: nobody needs to go
    if match.where_played:
        event.add("location", match.where_played)
    return event
