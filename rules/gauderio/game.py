"""One game of Truco gaudério, kept hand by hand."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from rules.counted.events import Hand, RunningScore
from rules.counted.game import Counted
from rules.events import Event, Infraction
from rules.game import Json, Step
from rules.gauderio import penalties
from rules.gauderio.articles import COUNT, FLOR, TESTA, VICTORY
from rules.gauderio.calls import Worth, checked_flores, envido_worth, flor_worth, truco_worth
from rules.gauderio.console import SaidConsole, lay_out
from rules.gauderio.events import SaidHand, SetScore
from rules.gauderio.options import TARGET, TARGET_ONE_AGAINST_ONE, GauderioOptions
from rules.gauderio.testas import Testas
from rules.gauderio.typed_hands import hand_as_typed, plain_hand
from rules.phrases import Phrase, SideName, phrase, spell_score
from rules.refusal import Refusal, missing_field
from rules.sanctions import Offence, Sanction
from rules.two_sides import opponent, side_of


class Gain(NamedTuple):
    side: int
    points: int
    spelt: str

    @property
    def said(self) -> Phrase:
        return phrase("{sum} to {side}", sum=self.spelt, side=SideName(self.side))


@dataclass(frozen=True)
class Gauderio(Counted[GauderioOptions]):
    testas: Testas = field(default_factory=Testas)
    to_be_shown: Gain | None = None
    """The last hand's envido or flor, which its winner had to prove with the cards."""
    forfeits: frozenset[int] = frozenset()
    """The sides whose envido or flor, in the hand in play, goes to the opponents."""

    @property
    def players_a_side(self) -> int:
        return self.size.seats // 2

    @property
    def usual_target(self) -> int:
        """A game of a fixed number of hands has no target, but its falta still counts to this."""
        usual = TARGET_ONE_AGAINST_ONE if self.players_a_side == 1 else TARGET
        return self.options.target or usual

    @property
    def target(self) -> int | None:
        return None if self.options.fixed_hands else self.usual_target

    @property
    def has_testas(self) -> bool:
        return self.players_a_side == 3 and self.options.testa_until is not None

    def settled(self, testas: Testas) -> Testas:
        """Where a table that was due at `testas` stands at this score."""
        if self.is_over or not self.has_testas:
            return Testas()
        have_stopped = max(self.score) >= (self.options.testa_until or 0)
        return testas.with_no_new_one() if have_stopped else testas

    @property
    def players_in_the_hand(self) -> int:
        """On each side."""
        return 1 if self.testas.hand else self.players_a_side

    @property
    def falta(self) -> int:
        lacking = max(1, self.usual_target - max(self.score))
        return min(lacking, self.options.testa_falta) if self.testas.hand else lacking

    def apply(self, event: Event) -> Step[Self]:
        step = super().apply(event)
        after = step.after
        if isinstance(event, RunningScore):
            after = after._taking_over(event.testa if isinstance(event, SetScore) else None)
        elif isinstance(event, SaidHand):
            is_to_be_shown = event.flor or (event.envido and event.envido.accepted)
            after = replace(
                after, to_be_shown=self._envido_or_flor(event) if is_to_be_shown else None
            )
        return replace(step, after=replace(after, testas=after.settled(after.testas)))

    def count(self, hand: Hand) -> tuple[Sequence[int], Phrase]:
        assert isinstance(hand, SaidHand)
        if hand.tentos is not None:
            if hand.own_fields != {"tentos"}:
                reason = phrase("A hand has either “tentos” or what was said, not both.")
                raise Refusal("invalid_event", None, reason)
            return self.check_points(hand.tentos), self.hand_title
        first, last = self._envido_or_flor(hand), self._truco(hand)
        if first and self._is_won_by(first):
            last = None
        elif last is None:
            raise missing_field("truco")
        gains = [*filter(None, [first, last])]
        points = [sum(gain.points for gain in gains if gain.side == side) for side in (0, 1)]
        if len(gains) == 1:
            return points, phrase("{sum}", sum=gains[0].spelt)
        return points, phrase("{first}; {second}", first=gains[0].said, second=gains[1].said)

    def _envido_or_flor(self, hand: SaidHand) -> Gain | None:
        if hand.flor and not self.options.flor:
            raise Refusal("not_applicable", FLOR, phrase("This match is played without flor."))
        if hand.flor and hand.envido:
            raise Refusal("not_applicable", FLOR, phrase("A flor cancels the envido."))
        if flor := hand.flor:
            calls = (*flor.calls,)
            flores = checked_flores(calls, flor.accepted, flor.flores, self.players_in_the_hand)
            winner, worth = flor.winner, flor_worth(calls, flor.accepted, flores, self.options)
        elif envido := hand.envido:
            winner, worth = (
                envido.winner,
                envido_worth((*envido.calls,), envido.accepted, self.options),
            )
        else:
            return None
        return self._gain(self.taker_of_what_is_won_by(winner), worth)

    def _truco(self, hand: SaidHand) -> Gain | None:
        if (truco := hand.truco) is None:
            return None
        return self._gain(truco.winner, truco_worth((*truco.calls,), truco.accepted, self.options))

    def taker_of_what_is_won_by(self, side: int) -> int:
        return opponent(side) if side in self.forfeits else side

    def _gain(self, side: int, worth: Worth) -> Gain:
        total = worth.total(self.falta)
        return Gain(side, total, worth.spelt(self.falta, total))

    def _is_won_by(self, gain: Gain) -> bool:
        return self.target is not None and self.score[gain.side] + gain.points >= self.target

    def check_points(self, points: Sequence[int]) -> Sequence[int]:
        if min(points) < 0 or not any(points):
            reason = phrase("In a hand somebody scores, and nobody loses tentos.")
            raise Refusal("invalid_points", COUNT, reason)
        if all(self._is_won_by(Gain(side, each, "")) for side, each in enumerate(points)):
            reason = phrase(
                "Both sides would reach {target}. Enter what was said, since the envido or the "
                "flor counts first.",
                target=self.target,
            )
            raise Refusal("invalid_points", COUNT, reason)
        return points

    def check_score(self, score: Sequence[int]) -> None:
        if min(score) < 0 or (self.target and min(score) >= self.target):
            reason = phrase("A game cannot stand at {score}.", score=spell_score(score))
            raise Refusal("invalid_score", VICTORY, reason)

    def standing_at(self, score: Sequence[int]) -> Self:
        return super().standing_at([min(points, self.target or points) for points in score])

    def after_hand(self, points: Sequence[int], said: Phrase) -> Step[Self]:
        step = super().after_hand(points, said)
        testas = step.after.settled(self.testas.after_a_hand())
        # The three hands of a testa come from one deal.
        dealer = self.dealer if testas.is_half_played else step.after.dealer
        after = replace(
            step.after, testas=testas, dealer=dealer, to_be_shown=None, forfeits=frozenset()
        )
        assert step.remark.consequence is not None
        remark = replace(step.remark, text=step.remark.consequence, consequence=said)
        return replace(step, after=after, remark=remark)

    def _taking_over(self, testa: int | None) -> Self:
        game = replace(self, to_be_shown=None, forfeits=frozenset())
        if testa is None:
            return game
        if testa and not self.has_testas:
            raise Refusal("not_applicable", TESTA, phrase("This match has no testas."))
        if self.settled(Testas(testa)) != Testas(testa):
            raise Refusal("not_applicable", TESTA, phrase("At this score no testa begins."))
        return replace(game, testas=Testas(testa))

    def sanctioned(
        self, event: Infraction, offence: Offence, sanction: Sanction
    ) -> tuple[Self, Phrase]:
        return penalties.sanctioned(self, event, offence, sanction)

    def hand_values(self) -> Sequence[int]:
        return self.options.ladder

    def moves(self) -> Iterator[Json]:
        yield from map(plain_hand, (0, 1))

    def console(self, offers: Sequence[Json]) -> SaidConsole:
        return lay_out(self, offers)

    def with_typed(self, event: Json, typed: Mapping[str, Sequence[str]]) -> Json:
        event = super().with_typed(event, typed)
        if event.get("type") != "hand":
            return event
        if "points" in event:
            return {"type": "hand", "tentos": event["points"]}
        return hand_as_typed(event, typed)

    def summary(self) -> Json:
        return super().summary() | {
            "dealer_side": None if self.dealer is None else side_of(self.dealer),
            "value": self.options.plain_hand,
            "falta": self.falta,
            "testa": self.testas.hand,
            "forfeits": sorted(self.forfeits),
        }
