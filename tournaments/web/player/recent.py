"""The last hands of the match at a player's table."""

from collections.abc import Sequence
from functools import partial

from django.db.models import Count, F
from django.utils.translation import get_language

from rules.events import CLOCK_EVENTS
from tournaments.models import Event, Match, Tournament
from tournaments.queries.matches.records import sheets_of
from tournaments.queries.remembered import Memory
from tournaments.web.components.record_lines import RecordLine, record_line
from tournaments.web.matches.game_console import RECENT_LINES

_LINES: Memory[list[RecordLine]] = Memory(2048)


def recent_lines(tournament: Tournament, matches: Sequence[Match]) -> dict[int, list[RecordLine]]:
    """By match id. A record is replayed only when more than its clock has changed."""
    played = Event.objects.filter(match__in=matches, sheet=F("match__sheet"))
    played = played.exclude(body__type__in=CLOCK_EVENTS).order_by()
    counts = dict(played.values_list("match").annotate(Count("id")))
    lines = {}
    for match in (each for each in matches if each.id in counts):
        names = tuple(side.entry and side.entry.name for side in match.side_rows)
        stamp = match.sheet, counts[match.id], match.clock_offset, names
        read, part = partial(_lines, tournament, match), (match.id, get_language())
        lines[match.id] = _LINES.recall(tournament, stamp, read, part=part)
    return lines


def _lines(tournament: Tournament, match: Match) -> list[RecordLine]:
    lines = sheets_of(tournament, match)[-1].lines
    scored = [line for line in reversed(lines) if line.score or line.annulled]
    return [record_line(line) for line in scored[:RECENT_LINES]]
