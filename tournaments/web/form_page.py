"""A page that is one form, or one message, outside any tournament."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from tournaments.web.components.basics import Link
from tournaments.web.forms import Form
from tournaments.web.frame import Page


@dataclass(frozen=True)
class FormPage(Page):
    template: ClassVar[str] = "form_page.html"
    heading: str
    introduction: str
    form: Form | None = None
    button: str = ""
    links: Sequence[Link] = ()
