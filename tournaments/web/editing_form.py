"""A form that saves only what its user changed, so that an old tab undoes nothing."""

import json
from typing import Any

from django import forms
from django.http import QueryDict

from tournaments.web.forms import Form


class EditingForm(Form):
    """Each field also sends what it showed. One that was left so is read as what is stored now."""

    def shown_in(self, field: forms.BoundField) -> str:
        return json.dumps(_as_sent(field, field.initial))

    def full_clean(self) -> None:
        if isinstance(self.data, QueryDict):
            self.data = self._with_the_untouched_renewed(self.data)
        super().full_clean()

    def _with_the_untouched_renewed(self, sent: QueryDict) -> QueryDict:
        renewed = sent.copy()
        for field in self:
            typed = [value.replace("\r\n", "\n") for value in sent.getlist(field.html_name)]
            if sent.get(f"shown-{field.html_name}") == json.dumps([*filter(None, typed)]):
                renewed.setlist(field.html_name, _as_sent(field, field.initial))
        return renewed


def _as_sent(field: forms.BoundField, value: Any) -> list[str]:
    """What a browser sends for a field that shows that value, leaving out what is empty."""
    if isinstance(field.field.widget, forms.CheckboxInput):
        return ["on"] if value else []
    shown = field.field.widget.format_value(field.field.prepare_value(value))
    return [str(each) for each in (shown if isinstance(shown, list) else [shown]) if each]
