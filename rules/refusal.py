"""How the rules say no."""

from pydantic import ValidationError

from rules.phrases import Phrase, Voice, phrase, quote

_HINTS = {
    "at": phrase("Write it as 2026-03-07T14:00:00-03:00, with the offset."),
    "best_of": phrase("It is an odd number: 1, 3, 5..."),
    "seat": phrase("Seats count from 0."),
    "side": phrase("Sides count from 0."),
    "winner": phrase("Sides count from 0."),
}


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


def malformed(code: str, error: ValidationError) -> Refusal:
    """The first fault that pydantic found, in words that can be translated."""
    fault = error.errors()[0]
    field = ".".join(map(str, fault["loc"]))
    if not field:
        reason = phrase("A JSON object was expected.")
    elif fault["type"] == "missing":
        reason = phrase("The field “{field}” is missing.", field=field)
    elif fault["type"] == "extra_forbidden":
        reason = phrase("There is no field “{field}”.", field=field)
    else:
        reason = phrase(
            "The field “{field}” cannot be {value}.", field=field, value=quote(fault["input"])
        )
        if field in _HINTS:
            reason = phrase("{fault} {hint}", fault=reason, hint=_HINTS[field])
    return Refusal(code, None, reason)
