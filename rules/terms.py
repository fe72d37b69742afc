"""The terms of one match: a ruleset and its options."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from pydantic import ValidationError

from rules.events import COMMON_EVENTS, Event
from rules.game import Game, Options, Ruleset
from rules.phrases import Phrase, phrase, quote
from rules.refusal import Refusal, malformed
from rules.sanctions import Offence


@dataclass(frozen=True, slots=True)
class Terms:
    ruleset: Ruleset
    options: Options
    first_game: Game

    @classmethod
    def of(
        cls, ruleset: Ruleset, options: object, labels: Mapping[str, Phrase] | None = None
    ) -> Self:
        try:
            merged = ruleset.defaults | options if isinstance(options, dict) else options
            checked = ruleset.options_model.model_validate(merged)
        except ValidationError as error:
            raise malformed("invalid_options", error, labels) from error
        if checked.target is None and ruleset.needs_target:
            raise Refusal("invalid_options", None, phrase("This game needs a target."))
        if checked.fixed_games and checked.best_of > 1:
            reason = phrase("A match has a fixed number of games, or is a best of some: not both.")
            raise Refusal("invalid_options", None, reason)
        if checked.draws and not ruleset.takes_draws:
            reason = phrase(
                "A game of {game} never ends level. For draws, play a fixed number of games "
                "or hands.",
                game=phrase(ruleset.title),
            )
            raise Refusal("invalid_options", None, reason)
        if checked.sides > ruleset.most_sides:
            reason = phrase(
                "{game} has at most {n} sides.", game=phrase(ruleset.title), n=ruleset.most_sides
            )
            raise Refusal("invalid_options", None, reason)
        if checked.side_size not in (None, *ruleset.side_sizes):
            reason = phrase("Players in a side of this game: {sizes}.", sizes=[*ruleset.side_sizes])
            raise Refusal("invalid_options", None, reason)
        return cls(ruleset, checked, ruleset.first_game(checked))

    @property
    def offences(self) -> Sequence[Offence]:
        return self.ruleset.offences_under(self.options)

    def read(self, raw: object, *, known_fields_only: bool = False) -> Event:
        """Check an event's shape. Whether it is legal now is for the record to say."""
        if not isinstance(raw, dict) or not isinstance(kind := raw.get("type"), str):
            raise Refusal("invalid_event", None, phrase("An event is an object with a “type”."))
        model = self.ruleset.events.get(kind) or COMMON_EVENTS.get(kind)
        if model is None:
            reason = phrase("There is no event of type {type}.", type=quote(kind))
            raise Refusal("invalid_event", None, reason)
        try:
            return model.model_validate(
                raw, context=self.first_game.size, extra="forbid" if known_fields_only else "ignore"
            )
        except ValidationError as error:
            raise malformed("invalid_event", error) from error
