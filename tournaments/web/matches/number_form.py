"""Finding a match by the number on its súmula."""

import re

from django import forms

from tournaments.services.matches.events import why_unplayable
from tournaments.text.wording import gettext as _
from tournaments.web.forms import Form
from tournaments.web.visit import Visit


class MatchNumberForm(Form):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit.request.GET if "number" in visit.request.GET else None)
        self.matches = visit.tournament.matches.published().with_sides()
        self.fields["number"] = forms.CharField(
            label=_("Match number"),
            help_text=_("It is at the top of the score sheet."),
            widget=forms.TextInput(
                {"inputmode": "numeric", "autocomplete": "off", "data-select": True}
            ),
        )

    def clean_number(self) -> int:
        typed = re.fullmatch(r"\D*([0-9]{1,6})\D*", self.cleaned_data["number"])  # "Jogo 7" too
        match = self.matches.filter(number=typed[1]).first() if typed else None
        if match is None:
            raise forms.ValidationError(_("There is no match with that number."))
        if not match.is_playable:
            raise forms.ValidationError(why_unplayable(match))
        return match.number
