"""What a finished match adds to each side's standing."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.game import Json
from scoring.state import Reason

_UNPLAYED = (Reason.WALKOVER, Reason.SANCTION, Reason.DISQUALIFICATION)


@dataclass(frozen=True, slots=True)
class Performance:
    entry: int
    opponent: int | None
    """None for a bye."""
    won: bool
    games: tuple[int, int]
    """For, then against; and so are the points."""
    points: tuple[int, int]
    placing_points: int = 0


def unplayed(
    entry: int, opponent: int | None, games: int, score: Sequence[int], *, won: bool
) -> Performance:
    """A walkover, a bye or a match lost by sanction: `score` in each of the games needed."""
    order = 1 if won else -1
    (gained, conceded), (scored, allowed) = (games, 0)[::order], score[::order]
    return Performance(entry, opponent, won, (gained, conceded), (games * scored, games * allowed))


def performances_in(
    entries: Sequence[int], state: Json, games_to_win: int, walkover_score: Sequence[int]
) -> list[Performance]:
    found = []
    winner, games = state["winner"], [*state["games_won"]]
    if state["reason"] == Reason.SCORE:
        games[winner] = games_to_win  # a paper may name only the winner
    for own, other in ((0, 1), (1, 0)):
        entry, opponent, won = entries[own], entries[other], own == winner
        if state["reason"] in _UNPLAYED:
            found.append(unplayed(entry, opponent, games_to_win, walkover_score, won=won))
        else:
            scored, allowed = (
                sum(score[side] for score in state["scores"]) for side in (own, other)
            )
            found.append(
                Performance(entry, opponent, won, (games[own], games[other]), (scored, allowed))
            )
    return found
