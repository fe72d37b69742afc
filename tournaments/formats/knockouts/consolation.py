"""Who leaves a knockout for a consolation cup."""

from collections import Counter
from collections.abc import Set
from dataclasses import dataclass, replace

from tournaments.formats.advancement import Status
from tournaments.formats.fixtures import LOSER
from tournaments.formats.history import History, Meeting
from tournaments.formats.lots import Entrant


@dataclass(frozen=True, slots=True)
class EarlyLosers:
    entrants: list[Entrant]
    """So far."""
    meetings: list[Meeting]
    """Those on which it depends."""
    may_grow: bool
    """Somebody who is still in has yet to play that match."""


def losers_of(history: History, nth: int) -> EarlyLosers:
    """Whoever lost their nth match there, byes aside, and has no other match to play in it."""
    played: Counter[int] = Counter()
    last_seen: dict[int, Meeting] = {}
    meetings, lost = [], {}
    for meeting in history.meetings:
        last_seen |= dict.fromkeys(meeting.entries, meeting)
        if meeting.status is Status.SKIPPED or _gives_a_prize(meeting):
            continue
        if any(played[entry] < nth for entry in meeting.entries):
            meetings.append(meeting)
        if meeting.status is Status.FINISHED:
            played.update(meeting.entries)
            loser = meeting.finishers[LOSER]
            if isinstance(loser, int) and played[loser] == nth and meeting.places[LOSER]:
                lost[loser] = meeting
    still_in = (
        entry
        for entry, meeting in last_seen.items()
        if not _gives_a_prize(meeting) and not _is_out_after(entry, meeting)
    )
    return EarlyLosers(
        [replace(history.by_id[entry], seed=None, pot=None, origin=None) for entry in lost],
        meetings,
        may_grow=any(played[entry] < nth and entry not in history.out for entry in still_in),
    )


def reversed_results(history: History, nth: int, in_the_cup: Set[int]) -> dict[int, int]:
    """Each one in the cup that turns out to have won its match, with whoever lost it instead."""
    losers = losers_of(history, nth)
    lost = {entrant.id for entrant in losers.entrants}
    results = (each.finishers for each in losers.meetings if each.status is Status.FINISHED)
    return {
        winner: loser
        for winner, loser in results
        if isinstance(winner, int) and winner in in_the_cup - lost
        if isinstance(loser, int) and loser in lost - in_the_cup - history.out
    }


def _gives_a_prize(meeting: Meeting) -> bool:
    """It is the final, or for third place."""
    return bool(meeting.places[0])


def _is_out_after(entry: int, meeting: Meeting) -> bool:
    if not meeting.is_over:
        return False
    return (
        entry not in meeting.finishers or meeting.places[meeting.finishers.index(entry)] is not None
    )
