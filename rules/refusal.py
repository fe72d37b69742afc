"""How the rules say no."""

from collections.abc import Mapping
from typing import TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from rules.phrases import Phrase, Voice, phrase, quote

_HINTS = {
    "at": phrase("Write it as 2026-03-07T14:00:00-03:00, with the offset."),
    "best_of": phrase("It is an odd number: 1, 3, 5..."),
    "seat": phrase("Seats count from 0."),
    "side": phrase("Sides count from 0."),
    "winner": phrase("Sides count from 0."),
}

Model = TypeVar("Model", bound=BaseModel)


class Refusal(Exception):
    """A coded no. Only malformed input, of which no regulation speaks, has no article."""

    def __init__(self, code: str, article: str | None, reason: Phrase) -> None:
        super().__init__(code, article, reason)
        self.code = code
        self.article = article
        self.reason = reason

    def __str__(self) -> str:
        return Voice().say(self.reason)


def missing_field(name: str) -> Refusal:
    return Refusal("invalid_event", None, phrase("The field “{field}” is missing.", field=name))


def malformed(
    code: str, error: ValidationError, labels: Mapping[str, Phrase] | None = None
) -> Refusal:
    """The first fault that pydantic found, in words that can be translated.

    A field with one of the `labels` is called by it, as the form that it was typed in calls it.
    """
    fault = error.errors()[0]
    field = ".".join(map(str, fault["loc"]))
    if not field:
        reason = phrase("A JSON object was expected.")
    elif fault["type"] == "missing":
        reason = phrase("The field “{field}” is missing.", field=field)
    elif fault["type"] == "extra_forbidden":
        reason = phrase("There is no field “{field}”.", field=field)
    else:
        label, value = (labels or {}).get(field, field), quote(fault["input"])
        reason = phrase("The field “{field}” cannot be {value}.", field=label, value=value)
        if fault["input"] is None and label != field:
            reason = phrase("The field “{field}” cannot be left empty.", field=label)
        for hint in filter(None, [_limit_in(fault), _HINTS.get(field)]):
            reason = phrase("{fault} {hint}", fault=reason, hint=hint)
    return Refusal(code, None, reason)


def _limit_in(fault: ErrorDetails) -> Phrase | None:
    match fault["type"], fault.get("ctx"):
        case "string_too_long", {"max_length": most}:
            return phrase("It takes at most {n} characters.", n=most)
        case "too_long", {"max_length": most}:
            return phrase("It takes at most {n} items.", n=most)
        case "too_short", {"min_length": least}:
            return phrase("It takes at least {n} items.", n=least)
        case _, {"le": most}:
            return phrase("It is at most {n}.", n=most)
        case _, {"lt": bound}:
            return phrase("It is less than {n}.", n=bound)
        case _, {"ge": least}:
            return phrase("It is at least {n}.", n=least)
        case _, {"gt": bound}:
            return phrase("It is more than {n}.", n=bound)
    return None


def read_as(model: type[Model], raw: object, code: str) -> Model:
    try:
        return model.model_validate(raw)
    except ValidationError as error:
        raise malformed(code, error) from error
