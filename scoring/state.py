"""Where a match stands."""

from dataclasses import dataclass, replace
from datetime import timedelta
from enum import StrEnum
from typing import Self

from rules.game import Game, Score
from rules.terms import Terms
from scoring.clock import Clock


class Reason(StrEnum):
    SCORE = "score"
    TIME = "time"
    WALKOVER = "walkover"
    SANCTION = "sanction"
    DISQUALIFICATION = "disqualification"


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: int | None
    reason: Reason
    disqualified: tuple[int, ...] = ()
    absent: tuple[int, ...] = ()
    games_won: Score | None = None
    """As a paper súmula stated them, where it gave no tentos."""


@dataclass(frozen=True, slots=True)
class MatchState:
    game: Game
    clock: Clock
    games_won: Score
    games: tuple[Score, ...] = ()
    time_called: bool = False
    outcome: Outcome | None = None

    @classmethod
    def opening(cls, terms: Terms) -> Self:
        seconds = terms.options.time_limit
        clock = Clock(None if seconds is None else timedelta(seconds=seconds))
        return cls(terms.first_game, clock, games_won=(0,) * terms.first_game.size.sides)

    @property
    def leader(self) -> int | None:
        """The side with more games, then more points in the current game."""
        standing = list(zip(self.games_won, self.game.score, strict=True))
        best = max(standing)
        return standing.index(best) if standing.count(best) == 1 else None

    @property
    def scores(self) -> tuple[Score, ...]:
        """The finished games, then the one in play or cut short, if it has any points."""
        is_unfinished = self.game.winner is None and any(self.game.score)
        return (*self.games, self.game.score) if is_unfinished else self.games

    def finished(self, outcome: Outcome) -> Self:
        return replace(self, game=self.game.cut_short(), outcome=outcome)
