"""The shape of a Truco regulation."""

from collections.abc import Mapping, Sequence
from typing import Annotated, ClassVar

from pydantic import Field

from rules.cards import deck_of
from rules.events import Event
from rules.game import Chapter, HouseRule, Json, Options, Ruleset
from rules.phrases import Phrase, phrase
from rules.refusal import Refusal
from rules.sanctions import Sanction
from rules.truco.checker import WhoWon, who_won
from rules.truco.events import TRUCO_EVENTS
from rules.truco.game import Truco
from rules.truco.options import HOUSE_RULES, TrucoOptions
from rules.truco.regulation import chapters_of
from rules.truco.state import TrucoState


class TrucoRuleset(Ruleset):
    events: ClassVar[Mapping[str, type[Event]]] = TRUCO_EVENTS
    options_model: ClassVar[type[Options]] = TrucoOptions
    house_rules: ClassVar[Sequence[HouseRule]] = HOUSE_RULES
    sanctions: ClassVar[Sequence[Sanction]] = (
        *(Sanction.NOTE, Sanction.WARNING, Sanction.PASS_DEAL, Sanction.POINT),
        *(Sanction.HAND, Sanction.GAME, Sanction.MATCH, Sanction.DISQUALIFY),
    )
    side_sizes: ClassVar[Sequence[int]] = (1, 2, 3)
    unit: ClassVar[Phrase] = phrase("tentos")
    is_tallied: ClassVar[bool] = True
    usual_best_of: ClassVar[int] = 3
    is_kept_by_card: ClassVar[bool] = True

    game: str = "truco"
    ranks: tuple[str, ...]
    """Weakest first."""
    fixed_manilhas: tuple[str, ...] = ()
    """Strongest first, where there is no vira."""
    ladder: Annotated[tuple[int, ...], Field(min_length=1)]
    target: int

    @property
    def replays_the_leaders_foul(self) -> bool:
        return self.version >= 2

    def first_game(self, options: Options) -> Truco:
        assert isinstance(options, TrucoOptions)
        ladder, target = tuple(options.ladder or self.ladder), options.target or self.target
        if ladder[0] >= target:
            raise Refusal("invalid_options", None, phrase("A plain hand cannot win a whole game."))
        fixed = tuple(deck_of(self.ranks)[name] for name in self.fixed_manilhas)
        seats = 2 * (options.side_size or self.side_size)
        table = TrucoState(self.ranks, fixed, ladder, target, seats, hands_left=options.fixed_hands)
        return Truco(self, options, table)

    def chapters(self, options: Options) -> Sequence[Chapter]:
        assert isinstance(options, TrucoOptions)
        return chapters_of(self.first_game(options).table, options)

    def checker(self, options: Options, asked: Mapping[str, str]) -> WhoWon:
        return who_won(self.first_game(options).table, asked)

    def conceal(self, event: Json) -> Json:
        hidden = "card" if event.get("covered") else "hands"
        return {field: value for field, value in event.items() if field != hidden}
