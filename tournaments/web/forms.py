"""What the pages' forms share."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

from django import forms
from django.http import QueryDict

from tournaments.formats.categories import MAX_FEE
from tournaments.money.amounts import reais
from tournaments.services.problems import Malformed, Problem
from tournaments.text.wording import gettext as _


class JSONField(forms.JSONField):
    def to_python(self, value: Any) -> Any:
        try:
            return super().to_python(value)
        except (RecursionError, ValueError) as error:  # too deep, or too many digits
            raise forms.ValidationError(self.error_messages["invalid"]) from error


class IdsField(JSONField):
    def validate(self, value: Any) -> None:
        if not isinstance(value, list) or not all(isinstance(each, int) for each in value):
            raise forms.ValidationError(self.error_messages["invalid"])


class DayField(forms.DateField):
    """The browser's own calendar. 31/12/2026 is understood too."""

    widget = forms.DateInput({"type": "date"}, format="%Y-%m-%d")


class MoneyField(forms.CharField):
    """Typed in reais, as 25, 25,50 or R$ 1.200,00. Cleaned to centavos."""

    def __init__(self, *, keeps_zero: bool = False, **kwargs: Any) -> None:
        """`keeps_zero` is for where "free" differs from "not set"."""
        self.keeps_zero = keeps_zero
        super().__init__(required=False, widget=forms.TextInput({"inputmode": "decimal"}), **kwargs)

    def prepare_value(self, value: Any) -> Any:
        return f"{value // 100},{value % 100:02}" if isinstance(value, int) else value

    def clean(self, value: Any) -> int | None:
        typed = re.sub(r"(?i)r\$|reais|\s", "", super().clean(value))
        if not typed:
            return None
        found = re.fullmatch(
            r"([0-9]{1,20}|[0-9]{1,3}(?:\.[0-9]{3}){1,6})(?:[.,]([0-9]{1,2}))?", typed
        )
        if found is None:
            raise forms.ValidationError(_("Type an amount, as 25 or 25,50."))
        centavos = int(found[1].replace(".", "") + (found[2] or "").ljust(2, "0"))
        if centavos > MAX_FEE:
            raise forms.ValidationError(_("An amount is at most {n}.").format(n=reais(MAX_FEE)))
        return centavos if self.keeps_zero else centavos or None


class FiguresField(forms.CharField):
    """Whole numbers, as 10 6 3 or 10, 6, 3."""

    def prepare_value(self, value: Any) -> Any:
        return " ".join(map(str, value)) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[int] | None:
        figures = [*filter(None, re.split(r"[\s,;]+", super().clean(value)))]
        if not all(figure.isdecimal() and len(figure) < 20 for figure in figures):
            raise forms.ValidationError(
                _("List the points from first place down, as: 100 80 65 55 40.")
            )
        return [*map(int, figures)] or None


class LinesField(forms.CharField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(required=False, widget=forms.Textarea({"rows": 3}), **kwargs)

    def prepare_value(self, value: Any) -> Any:
        return "\n".join(value) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[str]:
        return str(super().clean(value)).splitlines()


def numbers_in(data: QueryDict, name: str) -> list[int]:
    return [int(value) for value in data.getlist(name) if value.isdecimal() and len(value) < 10]


def number_in(data: QueryDict, name: str) -> int | None:
    """The value of a button or a link that names a row."""
    return next(reversed(numbers_in(data, name)), None)


class RadioList(forms.RadioSelect):
    """One under another, for choices that take more than a word or two."""


class LaidOutField(forms.BoundField):
    """`as_field_group` shows it with its label, its errors and its help."""

    @property
    def template_name(self) -> str:
        kinds = {
            "radioselect": "radios",
            "radiolist": "checkboxes",
            "checkboxselectmultiple": "checkboxes",
            "checkbox": "checkbox",
        }
        return f"forms/{kinds.get(self.widget_type, 'field')}.html"

    @property
    def shown(self) -> str:
        return self.form.shown_in(self) if isinstance(self.form, Form) else ""


@dataclass(frozen=True, slots=True)
class FieldRow:
    """Fields that stand side by side, under one title."""

    title: str
    fields: list[forms.BoundField]


class Form(forms.Form):
    template_name = "forms/form.html"
    bound_field_class = LaidOutField

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""

    def shown_in(self, field: forms.BoundField) -> str:
        """See `EditingForm`."""
        return ""

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """A refusal ends the block, and the form is shown again with it."""
        try:
            yield
        except Problem as problem:
            self.explain(problem)

    def explain(self, problem: Problem) -> None:
        """Show a service's refusal beside the field it is about, keeping what was typed."""
        field = str(problem.details.get("field"))
        cited = problem.details.get("article")
        message = f"{problem.message} (Art. {cited})" if cited else problem.message
        self.add_error(field if field in self.fields else None, message)

    def add_error(self, field: str | None, error: Any) -> None:
        super().add_error(field, error)
        if field is not None and len(self.errors) == 1:
            self.focus(field)

    def focus(self, field: str | None) -> None:
        """Put the cursor in that field, or in none."""
        for name, each in self.fields.items():
            each.widget.attrs["autofocus"] = name == field


class SwitchForm(forms.Form):
    """A button sends the value that it should come to, so pressing it twice is harmless."""

    is_on = forms.BooleanField(required=False)


FormType = TypeVar("FormType", bound=forms.Form)


def read_buttons_form(kind: type[FormType], sent: QueryDict | None) -> FormType:
    """For a form that only buttons and hidden fields fill in, so that no typing can be wrong."""
    form = kind(sent)
    if not form.is_valid():
        raise Malformed("malformed", _("The request could not be read."))
    return form
