"""What the pages' forms share."""

from typing import Any

from django import forms

from tournaments.services.problems import Problem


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

    def focus(self, field: str) -> None:
        self.fields[field].widget.attrs["autofocus"] = True
