"""A count that runs down: out at nothing, and the last one left wins."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from rules.counted.articles import COUNT, VICTORY
from rules.counted.game import Chosen, Counted
from rules.game import Ruleset, Score
from rules.phrases import phrase
from rules.refusal import Refusal


@dataclass(frozen=True)
class Lives(Counted[Chosen]):
    """The target is how many lives each begins with."""

    falls: tuple[Score, ...] = ()
    """The lives that stood before each change that put somebody out, the latest first."""

    @classmethod
    def opening(cls, ruleset: Ruleset, options: Chosen) -> Self:
        return cls(ruleset, options, (options.target or 1,) * options.sides)

    @property
    def target(self) -> int | None:
        return self.options.target

    @property
    def playing(self) -> list[int]:
        return [side for side in super().playing if self.score[side]]

    @property
    def is_decided(self) -> bool:
        return len(self.playing) < 2

    @property
    def leader(self) -> int | None:
        """If a ruling takes out the last with a life, whoever fell last."""
        return (
            super().leader
            if self.playing or not self.falls
            else next(s for s in self.ranking if s not in self.gone)
        )

    @property
    def eliminated(self) -> list[int]:
        return [side for side, lives in enumerate(self.score) if not lives]

    def merit(self, side: int) -> tuple[int, ...]:
        """Who fell later ranks higher; of those who fell together, whoever had more lives."""
        if self.score[side]:
            return super().merit(side)
        return (*super().merit(side), *self._fall_of(side))

    def standing_at(self, score: Sequence[int]) -> Self:
        left = tuple(max(0, lives) for lives in score)
        has_fall = any(had and not now for had, now in zip(self.score, left, strict=True))
        return replace(self, points=left, falls=(self.score,) * has_fall + self.falls)

    def _fall_of(self, side: int) -> tuple[int, int]:
        return next((-ago, lives[side]) for ago, lives in enumerate(self.falls) if lives[side])

    def check_points(self, points: Sequence[int]) -> Sequence[int]:
        """Lives are only ever lost, so the figures may come with or without their minus."""
        if min(points) < 0 < max(points) or all(points[side] for side in self.playing):
            reason = phrase("In a hand nobody gains a life, and somebody loses none.")
            raise Refusal("invalid_points", COUNT, reason)
        return [-abs(lost) for lost in points]

    def check_score(self, score: Sequence[int]) -> None:
        if not 0 <= min(score) <= max(score) <= (self.target or 1):
            reason = phrase("Each has from 0 to {n} lives.", n=self.target)
            raise Refusal("invalid_score", VICTORY, reason)
