"""How a service says no. Each kind carries the HTTP status that every way in gives it."""

from collections.abc import Iterator
from contextlib import contextmanager

from rules.phrases import Voice
from rules.refusal import Refusal
from tournaments.queries.draws.refused_plans import refused_plan


class Problem(Exception):
    status = 500

    def __init__(self, code: str, message: str, **details: object) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.details = details

    @property
    def headers(self) -> dict[str, str]:
        wait = self.details.get("retry_after")
        return {"Retry-After": str(wait)} if wait else {}


class Malformed(Problem):
    status = 400


class NotAllowed(Problem):
    status = 403


class NotFound(Problem):
    status = 404


class TooSlow(Problem):
    status = 408


class Conflict(Problem):
    status = 409


class TooLarge(Problem):
    status = 413


class TooMany(Problem):
    status = 429


class Unavailable(Problem):
    status = 503


class AgainstTheRules(Problem):
    status = 422

    @classmethod
    def of(cls, refusal: Refusal, voice: Voice, **details: object) -> "AgainstTheRules":
        return cls(refusal.code, voice.say(refusal.reason), article=refusal.article, **details)


@contextmanager
def refusals_as(kind: type[Problem], **details: object) -> Iterator[None]:
    """For what the pure parts refuse that is about no match, such as a plan or a draw."""
    try:
        yield
    except Refusal as refusal:
        kind = TooLarge if refusal.code == "too_large" else kind
        refused = refused_plan(refusal)
        details |= {"nearest": refused.nearest} if refused.nearest else {}
        raise kind(refusal.code, refused.message, **details) from refusal
