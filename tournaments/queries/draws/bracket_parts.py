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
    has_last_rounds: bool = False
    """The last part holds those in which the others meet. They never do if many go on."""


def part_of(matches: MatchQuerySet, asked: int | None, holding: int | None) -> Part:
    """The one asked for, or with that match number; or else the last, once play has reached it."""
    rounds = defaultdict(list)
    for row in matches.values_list("section", "round", "number", "status", named=True):
        rounds[row.section, row.round].append(row)
    branches = -(-max(map(len, rounds.values()), default=0) // MOST_IN_A_ROUND)
    if branches < 2:
        return Part(matches)
    # The cuts go between the matches of the smallest round that is cut, so that none parts a
    # match from the one that it feeds.
    trunk = min(size for size in map(len, rounds.values()) if size >= max(branches, 4))
    parts = defaultdict(list)
    for rows in rounds.values():
        for n, row in enumerate(rows):
            branch = n * trunk // len(rows) * branches // trunk + 1
            parts[branches + 1 if len(rows) < trunk else branch].append(row)
    found = (n for n, rows in parts.items() if any(row.number == holding for row in rows))
    last_rounds = parts.get(branches + 1, [])
    has_reached = any(row.status not in (Status.WAITING, Status.SKIPPED) for row in last_rounds)
    number = asked if asked and asked in parts else next(found, branches + 1 if has_reached else 1)
    shown = matches.filter(number__in=[row.number for row in parts[number]])
    return Part(shown, number, len(parts), has_last_rounds=bool(last_rounds))
