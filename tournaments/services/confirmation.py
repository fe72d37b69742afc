"""The one way to ask "are you sure?".

A service passes a `Question` to `Consent.require`. Unless that very question was answered already,
`NeedsConfirmation` rolls the write back. The page then shows the question, and its button sends the
same request again with the question's key.
"""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from scoring.sheet import SheetLine
from tournaments.queries.matches.previews import Preview

KEEP_DRAW = "keep_draw"


class Tone(StrEnum):
    PLAIN = "plain"
    STRONG = "strong"
    SOFT = "soft"
    ALARM = "alarm"


@dataclass(frozen=True, slots=True)
class Sentence:
    text: str
    tone: Tone = Tone.PLAIN
    article: str | None = None


@dataclass(frozen=True, slots=True)
class Passage:
    """One part of a question. What it has is shown in this order."""

    heading: str = ""
    items: Sequence[str] = ()
    lines: Sequence[SheetLine] = ()
    match_ids: Sequence[int] = ()
    sentences: Sequence[Sentence] = ()


@dataclass(frozen=True, slots=True)
class Alternative:
    """Another button, which sends its own key."""

    key: str
    label: str


@dataclass(frozen=True, slots=True)
class Detour:
    """A page that may have to come first."""

    label: str
    url: str


@dataclass(frozen=True, slots=True)
class Question:
    key: str
    """What the answer stands for. See `key_for`."""
    title: str
    confirm_label: str
    passages: Sequence[Passage] = ()
    article: str | None = None
    match_id: int | None = None
    preview: Preview | None = None
    """Of that match, shown as a scoreboard."""
    alternative: Alternative | None = None
    detour: Detour | None = None
    is_grave: bool = False
    """Its button does not get the focus, so Enter does not press it."""


class NeedsConfirmation(Exception):
    """It is no `Problem`, so that a view which explains those cannot swallow a question."""

    def __init__(self, question: Question) -> None:
        super().__init__(question.title)
        self.question = question


@dataclass(frozen=True, slots=True)
class Consent:
    """What the sender of a write has agreed to."""

    cascade: Sequence[int] = ()
    """From the API: exactly the begun matches that may be undone."""
    answers: frozenset[str] | None = None
    """From a page: the keys that were confirmed. The API has None, and is asked nothing."""
    is_preview: bool = False
    """The write will be rolled back, so it may undo anything."""
    keeps_draw: bool = False
    """From the API: later stages stay as they were drawn. A page answers `KEEP_DRAW` instead."""

    @property
    def can_be_asked(self) -> bool:
        return self.answers is not None

    def has(self, key: str) -> bool:
        return self.answers is not None and key in self.answers

    def require(self, question: Question) -> None:
        if self.can_be_asked and not self.has(question.key):
            raise NeedsConfirmation(question)


UNASKED = Consent()


def key_for(topic: str, *facts: object) -> str:
    """It changes with the facts, so that an answer covers only what was shown."""
    return f"{topic}:{hashlib.sha256(repr(facts).encode()).hexdigest()[:16]}"


def plain(*sentences: str) -> list[Passage]:
    """The passages of a question that has only sentences to show."""
    return [Passage(sentences=[Sentence(text)]) for text in sentences]
