"""The forms of the draw's page."""

import re
from collections.abc import Sequence

from django import forms
from django.http import QueryDict

from tournaments.models import Entry, Tournament
from tournaments.services.draws.drawing import MAX_SEED
from tournaments.text.wording import gettext
from tournaments.text.wording import gettext_lazy as _
from tournaments.web.forms import Form


class LotForm(Form):
    seed = forms.IntegerField(
        label=_("The draw's number"),
        help_text=_("Optional. The same number with the same duplas gives the same bracket."),
        required=False,
        min_value=0,
        max_value=MAX_SEED,
    )


class HandmadeDrawForm(Form):
    layout = forms.CharField(
        label=_("The duplas' numbers"), required=False, widget=forms.Textarea({"rows": 8})
    )

    def __init__(self, tournament: Tournament, sent: QueryDict | None = None) -> None:
        super().__init__(sent)
        self.entries = tournament.entries.signed_up()

    def clean_layout(self) -> list[list[int]]:
        ids = {str(number): entry for number, entry in self.entries.values_list("number", "id")}
        layout = []
        for row, line in enumerate(self.cleaned_data["layout"].splitlines(), 1):
            # What stands before a colon is a label, as in "Jogo 1: 3 x 7".
            figures = re.findall(r"[0-9]+", line.rpartition(":")[2])
            numbers = [number for figure in figures if (number := figure.lstrip("0"))]
            if unknown := [number for number in numbers if number not in ids]:
                fault = gettext("Line {row}: there is no dupla {number}.")
                raise forms.ValidationError(fault.format(row=row, number=unknown[0][:10]))
            if numbers:
                layout.append([ids[number] for number in numbers])
        return layout


class SwapForm(Form):
    one = forms.IntegerField(label=_("This dupla"))
    other = forms.IntegerField(label=_("Changes places with"))

    @classmethod
    def among(cls, entries: Sequence[Entry]) -> "SwapForm":
        form = cls(initial={"other": entries[1].id})
        choices = [(entry.id, f"{entry.number} · {entry.name}") for entry in entries]
        for each in form.fields.values():
            each.widget = forms.Select(choices=choices)
        return form
