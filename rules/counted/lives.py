"""A count that runs down: out at nothing, and the last one left wins."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from rules.counted.articles import COUNT, VICTORY
from rules.counted.game import Chosen, Counted
from rules.game import Ruleset
from rules.phrases import phrase
from rules.refusal import Refusal


@dataclass(frozen=True)
class Lives(Counted[Chosen]):
    """The target is how many lives each begins with."""

    fallen: tuple[int, ...] = ()
    """The last to fall first. Of those who fall together, whoever had more lives."""

    @classmethod
    def opening(cls, ruleset: Ruleset, options: Chosen) -> Self:
        return cls(ruleset, options, (options.target or 1,) * options.sides)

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
            if self.playing or not self.fallen
            else next(s for s in self.ranking if s not in self.gone)
        )

    @property
    def ranking(self) -> list[int]:
        def merit(side: int) -> tuple[int, int]:
            has_fallen = side in self.fallen and not self.score[side]
            return -self.score[side], self.fallen.index(side) if has_fallen else -1

        return [*self.stated] or sorted(range(self.size.sides), key=merit)

    def added(self, points: Sequence[int]) -> Self:
        left = tuple(max(0, had + change) for had, change in zip(self.score, points, strict=True))
        falling = [side for side in self.ranking if self.score[side] and not left[side]]
        return replace(self, points=left, fallen=(*falling, *self.fallen))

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
