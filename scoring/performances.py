"""What a finished match adds to each side's standing."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.length import Length
from scoring.points import Points
from scoring.state import Reason
from scoring.summary import StateSummary

_UNPLAYED = (Reason.WALKOVER, Reason.SANCTION, Reason.DISQUALIFICATION)


@dataclass(frozen=True, slots=True)
class Performance:
    entry: int
    opponent: int | None
    """None for a bye."""
    won: bool
    games: tuple[int, int]
    """For, then against; and so are the tentos."""
    tentos: tuple[int, int]
    placing_points: int = 0
    drew: bool = False
    was_absent: bool = False

    def worth(self, points: Points) -> int:
        if self.was_absent:
            return points.absent
        usual = points.win if self.won else points.draw if self.drew else points.loss
        # A win on time can be level in games, and is still a win.
        is_told_by_games = self.drew or self.games[0] != self.games[1]
        by_games = points.for_games(*self.games) if is_told_by_games else None
        return usual if by_games is None else by_games


def unplayed(
    entry: int,
    opponent: int | None,
    games: int,
    score: Sequence[int],
    *,
    won: bool,
    was_absent: bool = False,
) -> Performance:
    """A walkover, a bye or a match lost by sanction: `score` in each of the games needed."""
    order = 1 if won else -1
    (gained, conceded), (scored, allowed) = (games, 0)[::order], score[::order]
    tentos = games * scored, games * allowed
    return Performance(entry, opponent, won, (gained, conceded), tentos, was_absent=was_absent)


def performances_in(
    entries: Sequence[int], state: StateSummary, length: Length, walkover_score: Sequence[int]
) -> list[Performance]:
    found = []
    winner, games = state["winner"], [*state["games_won"]]
    if state["reason"] == Reason.SCORE and winner is not None:
        # A paper may name only the winner.
        fewest = games[1 - winner] + 1 if length.has_level_games else length.games_to_win
        games[winner] = max(games[winner], fewest)
    for own, other in ((0, 1), (1, 0)):
        entry, opponent, won = entries[own], entries[other], own == winner
        if state["reason"] in _UNPLAYED:
            most, is_absent = length.largest_win, own in state["absent"]
            found.append(
                unplayed(entry, opponent, most, walkover_score, won=won, was_absent=is_absent)
            )
        else:
            scored, allowed = (
                sum(score[side] for score in state["scores"]) for side in (own, other)
            )
            drew, in_games = state["reason"] == Reason.DRAW, (games[own], games[other])
            found.append(Performance(entry, opponent, won, in_games, (scored, allowed), drew=drew))
    return found
