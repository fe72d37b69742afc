"""Cacheta, which counts lives, and Pife, which counts batidas."""

from collections.abc import Iterator, Mapping, Sequence

from rules.cacheta.going_out import IN_HAND, Batida, checked_batida, typed_batida
from rules.cacheta.options import CachetaOptions
from rules.counted.articles import COUNT, PLAY, VICTORY
from rules.counted.events import Hand
from rules.counted.game import Counted
from rules.counted.lives import Lives
from rules.game import Json
from rules.phrases import Phrase, SideName, phrase
from rules.refusal import Refusal


class _Melding(Counted[CachetaOptions]):
    def moves(self) -> Iterator[Json]:
        return ({"type": "hand", "winner": side} for side in range(self.size.sides))

    @property
    def may_fold(self) -> list[int]:
        return [side for side in self.playing if self.options.folding and self.score[side] > 1]

    @property
    def may_go_out_with_ten(self) -> bool:
        return self.options.going_out != "nine"

    @property
    def has_a_vira(self) -> bool:
        return self.options.vira_wilds != "none"

    def with_typed(self, event: Json, typed: Mapping[str, Sequence[str]]) -> Json:
        is_batida = event.get("type") == "hand" and "winner" in event
        return typed_batida(event, typed) if is_batida else super().with_typed(event, typed)


class Cacheta(Lives[CachetaOptions], _Melding):
    def count(self, hand: Hand) -> tuple[Sequence[int], Phrase]:
        assert isinstance(hand, Batida)
        winner, cards, said = checked_batida(self.options, hand)
        self.refuse_if_out(winner)
        for side in hand.folded or ():
            self.refuse_if_out(side)
            if side == winner:
                raise Refusal("not_applicable", PLAY, phrase("Whoever folded cannot go out."))
            if side not in self.may_fold:
                reason = phrase("{side} has one life, and must play.", side=SideName(side))
                raise Refusal("must_play", PLAY, reason)
        lost = 2 if self.options.folding or cards > IN_HAND else 1
        losses = (
            dict.fromkeys(self.playing, lost) | dict.fromkeys(hand.folded or (), 1) | {winner: 0}
        )
        return [-losses.get(side, 0) for side in range(self.size.sides)], said

    def check_points(self, points: Sequence[int]) -> Sequence[int]:
        points = super().check_points(points)
        losses = {side: -points[side] for side in self.playing if points[side]}
        ten = self.options.going_out == "nine_or_ten"

        def costs(lost: int) -> bool:
            return all(
                n in (lost, min(lost, self.score[side])) or (n == 1 and side in self.may_fold)
                for side, n in losses.items()
            )

        possible = [2] if self.options.folding else [1, 1 + ten]
        if len(losses) != len(self.playing) - 1 or not any(map(costs, possible)):
            reason = phrase("No batida costs those lives: one player goes out, and all others pay.")
            raise Refusal("invalid_points", COUNT, reason)
        return points


class Pife(_Melding):
    def count(self, hand: Hand) -> tuple[Sequence[int], Phrase]:
        assert isinstance(hand, Batida)
        winner, _cards, said = checked_batida(self.options, hand)
        self.refuse_if_out(winner)
        return [int(side == winner) for side in range(self.size.sides)], said

    def check_points(self, points: Sequence[int]) -> Sequence[int]:
        if [each for each in points if each] != [1]:
            raise Refusal("invalid_points", COUNT, phrase("A hand gives one batida to one player."))
        return points

    def check_score(self, score: Sequence[int]) -> None:
        if self.target and (max(score) > self.target or score.count(self.target) > 1):
            reason = phrase("The game ends when one player reaches {n}.", n=self.target)
            raise Refusal("invalid_score", VICTORY, reason)
