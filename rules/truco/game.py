"""Truco as a plug."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from rules.cards import typed_cards
from rules.events import ChangeDeck, Event, Infraction, TableSize
from rules.game import Game, Json, Ruleset, Score, Step
from rules.phrases import phrase
from rules.refusal import Refusal
from rules.sanctions import Sanction
from rules.truco import play, raises, scores
from rules.truco.console import Console, lay_out
from rules.truco.events import (
    Accept,
    Deal,
    GameScore,
    HandScore,
    Play,
    Raise,
    Run,
    RunningScore,
    Show,
    Timeout,
)
from rules.truco.moves import moves
from rules.truco.options import TrucoOptions
from rules.truco.penalties import penalise
from rules.truco.state import TrucoState
from rules.two_sides import side_of


@dataclass(frozen=True)
class Truco(Game):
    ruleset: Ruleset
    options: TrucoOptions
    table: TrucoState

    @property
    def score(self) -> Score:
        return self.table.score

    @property
    def size(self) -> TableSize:
        return TableSize(sides=2, seats=self.table.seats)

    @property
    def winner(self) -> int | None:
        return self.table.winner

    @property
    def is_level_at_its_end(self) -> bool:
        is_level = self.table.hands_left == 0 and self.winner is None
        return is_level and self.options.length.has_level_games

    def apply(self, event: Event) -> Step[Self]:
        step = self._step(event)
        return Step(replace(self, table=step.after), step.remark, step.ends_hand)

    def _step(self, event: Event) -> Step[TrucoState]:
        table = self.table
        match event:
            case HandScore():
                return scores.score_hand(table, event)
            case GameScore():
                return scores.score_game(table, event, self.options.length)
            case RunningScore():
                return scores.set_score(table, event, self.options.length)
            case Deal():
                return play.deal(table, event)
            case Play():
                return play.play(table, event)
            case ChangeDeck():
                return play.change_deck(table)
            case Raise():
                return raises.call_raise(table, event.seat)
            case Accept():
                return raises.accept(table, event.seat)
            case Run():
                return raises.run(table, event.seat)
            case Timeout():
                return raises.time_out(table)
            case Show():
                return raises.show(table, event.side)
            case Infraction():
                return penalise(table, event, self.ruleset, Sanction(self.options.raise_at_eleven))
        raise TypeError(f"{event.type} is no event of Truco's")

    def dealt_by(self, seat: int | None) -> Self:
        return replace(self, table=self.table.dealt_by(seat))

    def cut_short(self) -> Self:
        return replace(self, table=replace(self.table, hand=None))

    def next_game(self) -> Self:
        fresh = replace(self.table, score=(0, 0), hands_left=self.options.fixed_hands)
        return replace(self, table=fresh)

    def moves(self) -> Iterator[Json]:
        return moves(self.table)

    def console(self, offers: Sequence[Json]) -> Console:
        return lay_out(self.table, self.options, offers)

    @property
    def has_begun(self) -> bool:
        has_had_a_hand = self.table.hands_left != self.options.fixed_hands
        return any(self.score) or has_had_a_hand or self.table.hand is not None

    def with_typed(self, event: Json, typed: Mapping[str, Sequence[str]]) -> Json:
        hands = [*map(typed_cards, typed.get("typed", ()))]
        if event.get("type") != "deal" or not any(hands):
            return event
        if not all(hands):
            raise Refusal("invalid_event", None, phrase("Type every player's cards, or nobody's."))
        return event | {"hands": hands}

    def hand_values(self) -> Sequence[int]:
        return self.table.possible_values if self.table.hand is None else [self.table.value]

    def written_score(self, score: Sequence[int]) -> Json:
        is_over = self.table.has_a_target and max(score) >= self.table.target
        return {"type": "game" if is_over else "score", "score": [*score]}

    def final_score(self, score: Sequence[int]) -> Json:
        if self.table.has_a_target:
            return self.written_score(score)
        return {"type": "game", "score": [*score]}

    def summary(self) -> Json:
        table, fixed = self.table, self.options.fixed_hands
        return {
            "target": table.target if table.has_a_target else None,
            **({"hands": fixed - (table.hands_left or 0)} if fixed else {}),
            "dealer": table.dealer,
            "dealer_side": None if table.dealer is None else side_of(table.dealer),
            "turn": table.turn,
            "value": table.value,
            "on_eleven": table.sides_on_eleven,
            "miscounted_seats": table.hand.miscounted_seats if table.hand else [],
        }
