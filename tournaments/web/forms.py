"""What the pages' forms share."""

from typing import Any

from django import forms
from django.http import QueryDict

from tournaments.services.problems import Problem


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


def number_in(data: QueryDict, name: str) -> int | None:
    """The value of a button or a link that names a row."""
    value = data.get(name, "")
    return int(value) if value.isdecimal() and len(value) < 10 else None


class Form(forms.Form):
    template_name = "parts/form.html"

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""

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
