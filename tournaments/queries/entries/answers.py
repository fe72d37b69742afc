"""Answers to the organizer's questions, in words."""

from tournaments.lists.questions import Answer
from tournaments.text.wording import gettext as _


def spell_answer(answer: Answer) -> str:
    if isinstance(answer, bool):
        return _("yes") if answer else _("no")
    return answer or ""
