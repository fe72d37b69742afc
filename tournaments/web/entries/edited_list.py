"""A short list that belongs to the sign-up, beside a form that adds to it or changes one row."""

from dataclasses import dataclass
from typing import ClassVar

from tournaments.web.components.basics import Button, Notice
from tournaments.web.forms import Form
from tournaments.web.frame import Page


@dataclass(frozen=True, slots=True)
class EditedRow:
    title: str
    detail: str
    url: str
    move_up: Button | None = None


@dataclass(frozen=True)
class EditedListPage(Page):
    template: ClassVar[str] = "entries/edited_list.html"
    heading: str
    introduction: str
    notices: list[Notice]
    rows: list[EditedRow]
    form_heading: str
    form: Form
    is_editing: bool
    removal: Button | None
    own_url: str
