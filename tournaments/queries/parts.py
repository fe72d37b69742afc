"""A large bracket cut into parts that a phone can load."""

from collections import defaultdict
from dataclasses import dataclass

from tournaments.formats.advancement import Status
from tournaments.models.match import MatchQuerySet

MOST_IN_A_ROUND = 32


@dataclass(frozen=True, slots=True)
class Part:
    matches: MatchQuerySet
    number: int = 1
    count: int = 1
    """The last part holds the rounds in which the others meet."""


def part_of(matches: MatchQuerySet, asked: int | None, holding: int | None) -> Part:
    """The one asked for, or with that match number; or else the last, once play has reached it."""
    rounds = defaultdict(list)
    for row in matches.values_list("section", "round", "number", "status", named=True):
        rounds[row.section, row.round].append(row)
    branches = -(-max(map(len, rounds.values()), default=0) // MOST_IN_A_ROUND)
    if branches < 2:
        return Part(matches)
    parts = defaultdict(list)
    for rows in rounds.values():
        for n, row in enumerate(rows):
            is_late = len(rows) < max(branches, 4)
            parts[branches + 1 if is_late else n * branches // len(rows) + 1].append(row)
    found = (n for n, rows in parts.items() if any(row.number == holding for row in rows))
    has_reached = any(
        row.status not in (Status.WAITING, Status.SKIPPED) for row in parts[branches + 1]
    )
    number = asked if asked and asked in parts else next(found, branches + 1 if has_reached else 1)
    return Part(
        matches.filter(number__in=[row.number for row in parts[number]]), number, branches + 1
    )
