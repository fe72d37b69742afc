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
    DRAW = "draw"


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: int | None
    reason: Reason
    games_won: Score | None = None
    """As a paper súmula stated them, where it gave no tentos."""
    placings: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class MatchState:
    game: Game
    clock: Clock
    games_won: Score
    games: tuple[Score, ...] = ()
    time_called: bool = False
    outcome: Outcome | None = None
    removed: tuple[int, ...] = ()
    """Out by a walkover or a sanction, the latest first. Two or more others play on."""
    absent: tuple[int, ...] = ()
    disqualified: tuple[int, ...] = ()

    @classmethod
    def opening(cls, terms: Terms) -> Self:
        seconds = terms.options.time_limit
        clock = Clock(None if seconds is None else timedelta(seconds=seconds))
        return cls(terms.first_game, clock, games_won=(0,) * terms.first_game.size.sides)

    @property
    def game_number(self) -> int:
        """Of the game in play, from 1."""
        return len(self.games) + 1

    @property
    def leader(self) -> int | None:
        """The side with more games, then more points in the current game."""
        sides = [side for side in range(len(self.games_won)) if side not in self.removed]
        standing = [(self.games_won[side], self.game.score[side]) for side in sides]
        return sides[standing.index(max(standing))] if standing.count(max(standing)) == 1 else None

    @property
    def placings(self) -> list[int] | None:
        """Once it is over: the winner, those who played to the end, and the disqualified last."""
        if self.outcome is None:
            return None
        winner, by_games = (
            self.outcome.winner,
            sorted(self.game.ranking, key=lambda s: -self.games_won[s]),
        )
        stayed = [side for side in self.outcome.placings or by_games if side not in self.removed]
        order = [*stayed, *self.removed]
        return sorted(order, key=lambda side: (side != winner, side in self.disqualified))

    @property
    def level(self) -> list[int]:
        """Once it is over: the sides whose placings only their seats decided."""
        if self.outcome is None or self.outcome.placings or self.outcome.reason is Reason.DRAW:
            return []
        placed = (*self.removed, self.outcome.winner)
        merits = {
            side: (won, self.game.merit(side))
            for side, won in enumerate(self.games_won)
            if side not in placed
        }
        return [side for side, merit in merits.items() if [*merits.values()].count(merit) > 1]

    @property
    def out_of_play(self) -> set[int]:
        return {*self.removed, *self.game.eliminated}

    @property
    def scores(self) -> tuple[Score, ...]:
        """The finished games, then the one in play or cut short, if it has any points."""
        is_unfinished = not self.game.is_over and self.game.has_begun and any(self.game.score)
        return (*self.games, self.game.score) if is_unfinished else self.games

    def finished(self, outcome: Outcome) -> Self:
        return replace(self, game=self.game.cut_short(), outcome=outcome)
