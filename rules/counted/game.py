"""A game kept as a running count, for any number of sides."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, Self, TypeVar

from rules.counted.articles import COUNT, PLAY, VICTORY
from rules.counted.events import FinalScore, Hand, RunningScore, blank_score, typed_or_zero
from rules.counted.options import CountedOptions
from rules.events import ChangeDeck, Event, Infraction, TableSize
from rules.game import Game, Json, Penalty, Remark, Ruleset, Score, Step, Topic
from rules.infractions import offence_of, sanction_for
from rules.phrases import Phrase, SideName, phrase, spell_score
from rules.placings import Order, check_order
from rules.refusal import Refusal
from rules.sanctions import Offence, Sanction

Chosen = TypeVar("Chosen", bound=CountedOptions)


@dataclass(frozen=True, slots=True)
class SideMove:
    side: int
    event: Json


@dataclass(frozen=True, slots=True)
class Console:
    """For the game's templates, which also read the game's own properties."""

    game: "Counted[Any]"
    offers: Sequence[Json]

    @property
    def by_side(self) -> list[SideMove]:
        return [SideMove(self.game.side_named_by(offer), offer) for offer in self.offers]


@dataclass(frozen=True)
class Counted(Game, Generic[Chosen]):
    """By default points add up, and the leader wins on reaching the target."""

    ruleset: Ruleset
    options: Chosen
    points: Score
    dealer: int | None = None
    hands: int = 0
    gone: frozenset[int] = frozenset()
    """Out by a ruling or a walkover, while the others play on."""
    is_written: bool = False
    """Whether a final score has ended it."""
    stated: tuple[int, ...] = ()
    """The placings that came with that score."""

    @classmethod
    def opening(cls, ruleset: Ruleset, options: Chosen) -> Self:
        return cls(ruleset, options, (0,) * options.sides)

    @abstractmethod
    def count(self, hand: Hand) -> tuple[Sequence[int], Phrase]:
        """What a hand given in the game's own fields adds to each side, and what happened."""

    def check_points(self, points: Sequence[int]) -> Sequence[int]:
        """Refuse what no hand could give."""
        return points

    def check_score(self, score: Sequence[int]) -> None:
        """Refuse what no run of hands could leave."""

    @property
    def score(self) -> Score:
        return self.points

    @property
    def size(self) -> TableSize:
        players = self.options.side_size or self.ruleset.side_size
        return TableSize(self.options.sides, self.options.sides * players)

    @property
    def target(self) -> int | None:
        return None if self.options.fixed_hands else self.options.target

    @property
    def playing(self) -> list[int]:
        return [side for side in range(self.size.sides) if side not in self.gone]

    @property
    def leader(self) -> int | None:
        first, *others = [side for side in self.ranking if side not in self.gone]
        return None if others and self.score[others[0]] == self.score[first] else first

    @property
    def is_decided(self) -> bool:
        return bool(self.target and any(self.score[side] >= self.target for side in self.playing))

    @property
    def has_run_its_course(self) -> bool:
        """It is over, unless it is level and has to be played on."""
        is_out_of_hands = self.hands >= (self.options.fixed_hands or self.hands + 1)
        return self.is_written or is_out_of_hands or self.is_decided

    @property
    def winner(self) -> int | None:
        return self.leader if self.has_run_its_course else None

    @property
    def is_level_at_its_end(self) -> bool:
        may_end_level = self.options.length.has_level_games
        return may_end_level and self.has_run_its_course and self.leader is None

    def merit(self, side: int) -> tuple[int, ...]:
        return (self.score[side], -self.stated.index(side) if self.stated else 0)

    @property
    def has_begun(self) -> bool:
        return self.score != self.opening(self.ruleset, self.options).score or self.hands > 0

    def apply(self, event: Event) -> Step[Self]:
        match event:
            case Hand():
                return self._hand(event)
            case FinalScore():
                return self._final(event)
            case RunningScore():
                return self._running(event)
            case Infraction():
                return self._penalise(event)
            case Order():
                raise Refusal("not_applicable", VICTORY, phrase("The match is not over yet."))
            case ChangeDeck():
                return Step(self, Remark(Topic.PROCEDURE, phrase("Deck changed"), PLAY))
        raise TypeError(f"{event.type} is no event of this game's")

    def added(self, points: Sequence[int]) -> Self:
        return self.standing_at([*map(sum, zip(self.points, points, strict=True))])

    def standing_at(self, score: Sequence[int]) -> Self:
        return replace(self, points=tuple(score))

    def after_hand(self, points: Sequence[int], said: Phrase) -> Step[Self]:
        after = replace(self.added(points), hands=self.hands + 1).dealt_on()
        changes = [
            phrase("{side} {change}", side=SideName(side), change=format(now - was, "+"))
            for side, (was, now) in enumerate(zip(self.score, after.score, strict=True))
            if now != was
        ]
        consequence = phrase("{changes}", changes=changes) if changes else phrase("nobody scores")
        return Step(after, Remark(Topic.HAND, said, COUNT, consequence), ends_hand=True)

    def seat_after(self, seat: int) -> int:
        seats = ((seat + step) % self.size.seats for step in range(1, self.size.seats + 1))
        return next((each for each in seats if each % self.size.sides in self.playing), seat)

    def dealt_on(self) -> Self:
        game = self.cut_short()
        return game if self.dealer is None else game.dealt_by(self.seat_after(self.dealer))

    def sanctioned(
        self, event: Infraction, offence: Offence, sanction: Sanction
    ) -> tuple[Self, Phrase]:
        """The game after it, and what it did. One that ends the match is the record's to apply."""
        if sanction is Sanction.VOID_HAND:
            return self.dealt_on(), sanction.label
        if sanction is not Sanction.POINTS:
            return self, sanction.label
        self.refuse_if_out(event.side)
        points = offence.points or self.options.penalty if event.points is None else event.points
        if not 0 < points <= 9999:
            reason = phrase("A penalty goes from 1 to 9,999.")
            raise Refusal("invalid_points", offence.article, reason)
        after = self.added([-points * (side == event.side) for side in range(self.size.sides)])
        return after, phrase("Loses {n} in {unit}", n=points, unit=self.ruleset.unit)

    def refuse_if_out(self, side: int) -> None:
        if side not in self.playing:
            reason = phrase("{side} is no longer in this game.", side=SideName(side))
            raise Refusal("not_applicable", VICTORY, reason)

    def dealt_by(self, seat: int | None) -> Self:
        return self if seat is None else replace(self, dealer=seat)

    def without(self, sides: Sequence[int]) -> Self:
        return replace(self.cut_short(), gone=self.gone | {*sides})

    def cut_short(self) -> Self:
        return self

    def next_game(self) -> Self:
        fresh = self.opening(self.ruleset, self.options)
        return replace(fresh, dealer=self.dealer, gone=self.gone)

    def moves(self) -> Iterator[Json]:
        yield from ()

    def side_named_by(self, move: Json) -> int:
        """The side whose name is on that move's button."""
        return int(move["winner"])

    @property
    def hand_title(self) -> Phrase:
        if (fixed := self.options.fixed_hands) and self.hands < fixed:
            return phrase("Hand {n} of {total}", n=self.hands + 1, total=fixed)
        return phrase("Hand {n}", n=self.hands + 1)

    def console(self, offers: Sequence[Json]) -> Console:
        return Console(self, offers)

    def with_typed(self, event: Json, typed: Mapping[str, Sequence[str]]) -> Json:
        if event != {"type": "hand"} or "points" not in typed:
            return event
        for side, text in enumerate(typed["points"]):
            if side in self.playing and not text.strip():
                raise blank_score(side)
        return event | {"points": [*map(typed_or_zero, typed["points"])]}

    def hand_values(self) -> Sequence[int]:
        return ()

    def written_score(self, score: Sequence[int]) -> Json:
        is_over = len(score) == len(self.score) and self.standing_at(score).is_over
        return {"type": "game" if is_over else "score", "score": [*score]}

    def final_score(self, score: Sequence[int]) -> Json:
        is_over = len(score) == len(self.score) and self.may_end(self.standing_at(score))
        return {"type": "game" if is_over else "score", "score": [*score]}

    def may_end(self, written: Self) -> bool:
        """With no target, a game can end at any score."""
        needs_no_target = self.target is None or self.options.fixed_hands is not None
        return replace(written, is_written=needs_no_target).is_over

    def summary(self) -> Json:
        return {"target": self.target, "dealer": self.dealer, "turn": None, "hands": self.hands}

    def _hand(self, event: Hand) -> Step[Self]:
        if event.points is None:
            return self.after_hand(*self.count(event))
        if event.own_fields:
            reason = phrase("A hand has either “points” or its own count, not both.")
            raise Refusal("invalid_event", None, reason)
        for side in (side for side, points in enumerate(event.points) if points):
            self.refuse_if_out(side)
        return self.after_hand(self.check_points(event.points), self.hand_title)

    def _final(self, event: FinalScore) -> Step[Self]:
        self.check_score(event.score)
        written = self.cut_short().standing_at(event.score).dealt_by(event.dealer)
        if not self.may_end(written):
            reason = phrase("A game cannot end {score}.", score=spell_score(event.score))
            raise Refusal("invalid_score", VICTORY, reason)
        stated = tuple(event.placings or ())
        check_order([side for side in stated if side not in self.gone], event.score, VICTORY)
        text = phrase("Game written down: {score}", score=spell_score(event.score))
        return Step(
            replace(written, is_written=True, stated=stated), Remark(Topic.SCORE, text, VICTORY)
        )

    def _running(self, event: RunningScore) -> Step[Self]:
        self.check_score(event.score)
        written = self.cut_short().standing_at(event.score).dealt_by(event.dealer)
        if written.is_over or not written.playing:
            reason = phrase("At {score} the game would be over.", score=spell_score(event.score))
            raise Refusal("invalid_score", VICTORY, reason)
        text = phrase("Score set to {score}", score=spell_score(event.score))
        return Step(written, Remark(Topic.SCORE, text))

    def _penalise(self, event: Infraction) -> Step[Self]:
        offence = offence_of(self.ruleset.offences_under(self.options), event)
        sanction = sanction_for(self.ruleset, offence, event)
        after, consequence = self.sanctioned(event, offence, sanction)
        text = phrase("{side}: {offence}", side=SideName(event.side), offence=phrase(offence.title))
        remark = Remark(
            Topic.RULING, text, offence.article, consequence, Penalty(event.side, sanction)
        )
        return Step(after, remark, sanction.ends_hand)
