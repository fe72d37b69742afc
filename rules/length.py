"""How long a match is, and whether it can end level."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, Self


@dataclass(frozen=True, slots=True)
class Length:
    """Each field is the match option of that name."""

    best_of: int = 1
    fixed_games: int | None = None
    fixed_hands: int | None = None
    draws: bool = False
    needs_winner: bool = False
    sides: int = 2
    target: int | None = None

    @classmethod
    def of(cls, options: Mapping[str, Any]) -> Self:
        """From a stored match's options or a plan's, which may lack some and is checked later."""
        return cls(
            **{name: options[name] for name in _OPTIONS if isinstance(options.get(name), int)}
        )

    @property
    def games(self) -> int:
        """The most that are played, but for a decider."""
        return self.fixed_games or self.best_of

    @property
    def most_games(self) -> int:
        return self.games + self.has_a_decider

    @property
    def games_to_win(self) -> int:
        """Whoever has so many cannot be caught."""
        return self.games // 2 + 1

    @property
    def largest_win(self) -> int:
        """In games."""
        return self.fixed_games or self.games_to_win

    @property
    def has_games(self) -> bool:
        return self.games > 1

    @property
    def has_level_games(self) -> bool:
        """Whether a game can end with equal scores, and count for nobody."""
        return (self.draws or self.fixed_hands is not None) and not self._is_played_out

    @property
    def may_be_drawn(self) -> bool:
        return self.has_level_games or (self.games % 2 == 0 and not self._is_played_out)

    @property
    def has_a_decider(self) -> bool:
        """Whether one more game follows a level score in games."""
        return self.games % 2 == 0 and self._is_played_out

    @property
    def _is_played_out(self) -> bool:
        """A table of more than two is there to give places, so it too plays on when level."""
        return self.needs_winner or self.sides > 2


_OPTIONS = [each.name for each in fields(Length)]
