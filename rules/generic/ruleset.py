"""A game that Tento does not know, kept by its result or by the table's own points."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar, Self

from rules.counted.articles import PLAY, VICTORY
from rules.counted.events import Hand, events_with
from rules.counted.game import Counted
from rules.counted.options import CountedOptions
from rules.counted.ruleset import COMMON_OFFENCES, PENALTY, CountedRuleset
from rules.events import Event, Side
from rules.game import Chapter, Clause, HouseRule, Json, Options, Remark, Step, Topic
from rules.phrases import Phrase, SideName, phrase, spell_score, translatable
from rules.refusal import Refusal, missing_field


class GenericHand(Hand):
    game_winner: Side | None = None
    """The hand ended the game, and that side won it."""


class Generic(Counted[CountedOptions]):
    def apply(self, event: Event) -> Step[Self]:
        match event:
            case GenericHand(game_winner=int(winner), points=None):
                return self._won_by(winner)
        return super().apply(event)

    def count(self, hand: Hand) -> tuple[Sequence[int], Phrase]:
        raise missing_field("points")

    def moves(self) -> Iterator[Json]:
        for side in range(self.size.sides):
            if self.options.length.has_games:
                yield {"type": "hand", "game_winner": side}
            else:
                yield {"type": "result", "winner": side}

    def side_named_by(self, move: Json) -> int:
        return int(move["game_winner" if "game_winner" in move else "winner"])

    @property
    def level_move(self) -> Json | None:
        """The event that says nobody won, where that can be so."""
        length = self.options.length
        if not length.has_level_games or self.leader is not None:
            return None
        if not length.has_games:
            return {"type": "result", "winner": None}
        return self.final_score(self.score) if self.may_end(self) else None

    @property
    def winner_question(self) -> Phrase:
        if self.options.length.has_games:
            return phrase("Who won this game?")
        return phrase("Who won the match?")

    def _won_by(self, winner: int) -> Step[Self]:
        self.refuse_if_out(winner)
        game, consequence = self, None
        if not any(self.score):
            game = self.standing_at([int(side == winner) for side in range(self.size.sides)])
            consequence = phrase("with no points, it counts {score}", score=spell_score(game.score))
        if game.leader != winner:
            reason = phrase(
                "At {score}, {side} is not ahead. Set the score first.",
                score=spell_score(self.score),
                side=SideName(winner),
            )
            raise Refusal("invalid_score", VICTORY, reason)
        said = phrase("{side} won the game", side=SideName(winner))
        remark = Remark(Topic.HAND, said, VICTORY, consequence)
        return Step(replace(game, is_written=True).dealt_on(), remark, ends_hand=True)


class GenericRuleset(CountedRuleset):
    game_type: ClassVar[type[Counted[Any]]] = Generic
    events: ClassVar[Mapping[str, type[Event]]] = events_with(GenericHand)
    options_model: ClassVar[type[Options]] = CountedOptions
    house_rules: ClassVar[Sequence[HouseRule]] = (
        HouseRule("target", phrase("Points that win a game. Empty: the table says who won")),
        PENALTY,
    )
    most_sides: ClassVar[int] = 10
    side_sizes: ClassVar[Sequence[int]] = (1, 2, 3)
    needs_target: ClassVar[bool] = False
    is_named_by_organizer: ClassVar[bool] = True
    wording: ClassVar[Sequence[str]] = ("no-cards", "points")

    game: str = "generic"

    def chapters(self, options: Options) -> Sequence[Chapter]:
        clauses = [
            Clause(PLAY, phrase("The game is played by the rules that the organization announces."))
        ]
        if options.target and not options.fixed_hands:
            clauses.append(
                Clause(VICTORY, phrase("The first to reach {n} points wins.", n=options.target))
            )
        return [(phrase("The play"), clauses)]


GENERIC = GenericRuleset(
    name="generic",
    title=translatable("Another game"),
    side_size=2,
    minutes_per_game=30,
    offences=COMMON_OFFENCES,
)
