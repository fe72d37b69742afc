"""Parts of a form that are shown only for some answers to another of its fields."""

from collections.abc import Sequence
from dataclasses import dataclass

from django import forms

from tournaments.web.components.basics import Attributes

TICKED = "on"


@dataclass(frozen=True, slots=True)
class Shown:
    field: forms.BoundField
    attributes: Attributes


def when(asked: forms.BoundField, answers: Sequence[str], *, anyway: bool = False) -> Attributes:
    """static/tento/js/conditions.js keeps it up as the answer changes. None may hold a space."""
    answer = TICKED if asked.value() is True else str(asked.value())
    return {
        "data-when": asked.html_name,
        "data-is": " ".join(answers),
        "hidden": answer not in answers and not anyway,
    }


def always(field: forms.BoundField) -> Shown:
    return Shown(field, {})


def only_when(field: forms.BoundField, asked: forms.BoundField, answers: Sequence[str]) -> Shown:
    return Shown(field, when(asked, answers, anyway=bool(field.errors)))
