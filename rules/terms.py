"""The terms of one match: a ruleset and its options."""

from dataclasses import dataclass
from typing import Self

from pydantic import ValidationError

from rules.events import COMMON_EVENTS, Event
from rules.game import Game, Options, Ruleset
from rules.phrases import phrase, quote
from rules.refusal import Refusal, malformed


@dataclass(frozen=True, slots=True)
class Terms:
    ruleset: Ruleset
    options: Options
    first_game: Game

    @classmethod
    def of(cls, ruleset: Ruleset, options: object) -> Self:
        try:
            checked = ruleset.options_model.model_validate(options)
        except ValidationError as error:
            raise malformed("invalid_options", error) from error
        return cls(ruleset, checked, ruleset.first_game(checked))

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
