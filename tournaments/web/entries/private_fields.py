"""The fields of an entry's form for its dates of birth and for the organizer's questions."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

from django import forms

from tournaments.formats.categories import Category
from tournaments.lists.questions import (
    ANSWER_LENGTH,
    Answer,
    QuestionKind,
    SignupQuestion,
    StoredAnswer,
)
from tournaments.models import Entry, Tournament
from tournaments.text.wording import gettext as _
from tournaments.web.forms import DayField

_YES_OR_NO = {"yes": True, "no": False}


def birth_field_name(position: object) -> str:
    return f"born_{position}"


class PrivateFields:
    """Only those who sign themselves up must fill any in."""

    def __init__(
        self,
        tournament: Tournament,
        entry: Entry | None,
        offered: Sequence[Category],
        *,
        is_public: bool,
    ) -> None:
        self._size, self._questions = tournament.ruleset.side_size, tournament.question_list
        self._offered, self._is_public = offered, is_public
        self._born_on = entry.born_on if entry else []
        self._answers: dict[str, StoredAnswer] = entry.answers if entry else {}

    def birth_fields(self) -> dict[str, forms.Field]:
        limited = [each.name for each in self._offered if each.min_age]
        if not limited and not self._born_on:
            return {}
        is_for_all = len(limited) == len(self._offered)
        only_for = _("Only for: {categories}.").format(categories=", ".join(limited))
        return {
            birth_field_name(position): DayField(
                label=self._for_player(_("Date of birth"), position),
                help_text=only_for if limited and not is_for_all else "",
                required=self._is_public and is_for_all,
                initial=born,
            )
            for position, born in enumerate(self._born_on or [None] * self._size)
        }

    def answer_fields(self) -> dict[str, forms.Field]:
        return {
            _name(question, position): self._answer_field(question, position, answer)
            for question in self._questions
            for position, answer in enumerate(self._stored(question))
        }

    def birth_dates_in(self, typed: Mapping[str, Any]) -> list[date | None]:
        return [typed.get(birth_field_name(position)) for position in range(self._size)]

    def answers_in(self, typed: Mapping[str, Any]) -> dict[str, StoredAnswer]:
        def answer(question: SignupQuestion, position: int) -> Answer:
            text = typed[_name(question, position)]
            return _YES_OR_NO.get(text) if question.kind is QuestionKind.YES_NO else text or None

        return {
            each.id: each.packed([answer(each, n) for n in range(len(self._stored(each)))])
            for each in self._questions
        }

    def _stored(self, question: SignupQuestion) -> list[Answer]:
        return question.unpacked(self._answers.get(question.id), self._size)

    def _answer_field(self, question: SignupQuestion, position: int, answer: Answer) -> forms.Field:
        label = (
            self._for_player(question.label, position) if question.per_player else question.label
        )
        required = self._is_public and question.required
        hint = _("Optional.") if self._is_public and not required else ""
        options: dict[str, Any] = {"label": label, "required": required, "help_text": hint}
        if question.kind is QuestionKind.TEXT:
            return forms.CharField(max_length=ANSWER_LENGTH, initial=answer, **options)
        if question.kind is QuestionKind.YES_NO:
            choices = {"yes": _("Yes"), "no": _("No")}
            answer = next((word for word, value in _YES_OR_NO.items() if value is answer), None)
        else:
            choices = {str(each): str(each) for each in [*question.choices, answer] if each}
        return forms.ChoiceField(choices=[("", "–"), *choices.items()], initial=answer, **options)

    def _for_player(self, label: str, position: int) -> str:
        player = _("Player {n}").format(n=position + 1)
        return f"{label} · {player}" if self._size > 1 else label


def _name(question: SignupQuestion, position: int) -> str:
    return f"answer_{question.id}_{position}"
