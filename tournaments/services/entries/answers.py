"""Checking an entry's answers to the organizer's questions."""

from collections.abc import Mapping

from tournaments.lists.questions import (
    Answer,
    QuestionKind,
    SignupQuestion,
    StoredAnswer,
    question_called,
)
from tournaments.models import Entry
from tournaments.services.problems import Malformed
from tournaments.services.typed_text import clean_text
from tournaments.text.wording import gettext as _


def answers_for(entry: Entry, given: Mapping[str, object]) -> dict[str, StoredAnswer]:
    """As they are stored. Each is given under its question's id, or else under its label."""
    questions = entry.tournament.question_list if given else []
    by_id, size = {each.id: each for each in questions}, entry.tournament.ruleset.side_size
    answers = {}
    for key, value in given.items():
        question = by_id.get(key) or question_called(key, questions)
        if question is None:
            said = _("The sign-up has no question “{label}”.").format(label=key[:60])
            raise Malformed("invalid", said, field="answers")
        had = question.unpacked(entry.answers.get(question.id), size)
        each = [_cleaned(question, one, had) for one in _one_by_one(question, value, size)]
        answers[question.id] = question.packed(each)
    return {key: answer for key, answer in answers.items() if answer is not None}


def require_answers(entry: Entry) -> None:
    size = entry.tournament.ruleset.side_size
    for question in entry.tournament.question_list:
        if question.required and None in question.unpacked(entry.answers.get(question.id), size):
            raise _fault(question, _("“{label}” needs an answer."))


def _one_by_one(question: SignupQuestion, value: object, size: int) -> list[object]:
    if not question.per_player or value is None:
        return [value]
    if not isinstance(value, list) or len(value) != size:
        raise _fault(question, _("“{label}” takes a list, with an answer for each player."))
    return value


def _cleaned(question: SignupQuestion, value: object, had: list[Answer]) -> Answer:
    if value is None or value == "":
        return None
    if question.kind is QuestionKind.YES_NO:
        if not isinstance(value, bool):
            raise _fault(question, _("“{label}” takes true or false."))
        return value
    if not isinstance(value, str):
        raise _fault(question, _("“{label}” takes a text."))
    text = clean_text(value, f"answers.{question.id}")
    if not question.is_a_choice or not text or text in had:
        return text or None
    if choice := question.choice_called(text):
        return choice
    raise _fault(question, _("“{label}” takes one of: {choices}."))


def _fault(question: SignupQuestion, said: str) -> Malformed:
    message = said.format(label=question.label, choices=", ".join(question.choices))
    return Malformed("invalid", message, field=f"answers.{question.id}")
