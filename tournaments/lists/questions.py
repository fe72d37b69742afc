"""The questions that an organizer adds to the sign-up, and the form that their answers take."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from tournaments.text.spelling import fold_name

MAX_QUESTIONS = 20
MAX_CHOICES = 40
LABEL_LENGTH = 120
ANSWER_LENGTH = 200

Answer = str | bool | None
"""None is no answer."""
StoredAnswer = Answer | list[Answer]
"""A list, in the players' order, where each player is asked."""


class QuestionKind(StrEnum):
    TEXT = "text"
    CHOICE = "choice"
    YES_NO = "yes_no"


_Label = Annotated[str, Field(min_length=1, max_length=LABEL_LENGTH, pattern=r"^[^\x00-\x1f]*$")]


class SignupQuestion(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, extra="forbid", str_strip_whitespace=True)

    id: Annotated[str, Field(pattern=r"^[a-z0-9_-]{0,50}$")] = ""
    """Answers are stored under it, so it outlasts a change of label. Empty until it is saved."""
    label: _Label
    kind: Annotated[QuestionKind, Field(strict=False)] = QuestionKind.TEXT
    choices: Annotated[list[_Label], Field(max_length=MAX_CHOICES)] = []
    per_player: bool = False
    required: bool = False

    @model_validator(mode="after")
    def _has_choices_to_match(self) -> Self:
        distinct = len({*map(fold_name, self.choices)})
        if distinct < len(self.choices) or (distinct < 2 if self.is_a_choice else distinct):
            raise ValueError(
                "a choice has two or more different choices, and no other kind has any"
            )
        return self

    @property
    def is_a_choice(self) -> bool:
        return self.kind is QuestionKind.CHOICE

    def titles(self, size: int) -> list[str]:
        """Of its columns in a spreadsheet."""
        has_several = self.per_player and size > 1
        return [f"{self.label} ({n + 1})" for n in range(size)] if has_several else [self.label]

    def choice_called(self, text: str) -> str | None:
        return next((each for each in self.choices if fold_name(each) == fold_name(text)), None)

    def unpacked(self, stored: StoredAnswer, size: int) -> list[Answer]:
        """One answer for the entry, or one for each player."""
        if isinstance(stored, list):
            return [*stored]
        return [stored] * (size if self.per_player else 1)

    def packed(self, answers: Sequence[Answer]) -> StoredAnswer:
        if all(answer is None for answer in answers):
            return None
        return [*answers] if self.per_player else answers[0]

    def can_hold(self, stored: object, size: int) -> bool:
        """A choice that is no longer offered stays the answer of those who made it."""
        kind = bool if self.kind is QuestionKind.YES_NO else str
        if not self.per_player:
            return isinstance(stored, kind)
        if not isinstance(stored, list) or len(stored) != size:
            return False
        return all(each is None or isinstance(each, kind) for each in stored)


def question_called(label: str, among: Iterable[SignupQuestion]) -> SignupQuestion | None:
    """Whatever its case and accents."""
    return next((each for each in among if fold_name(each.label) == fold_name(label)), None)
