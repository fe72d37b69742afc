"""Asking for a substitution, as a referee or as the dupla."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from rules.events import MAX_NOTE_LENGTH
from tournaments.models import Entry
from tournaments.services.substitutions import ask_substitution
from tournaments.web.access import Visit
from tournaments.web.forms import Form


class SubstitutionForm(Form):
    def __init__(self, entry: Entry, *args: Any) -> None:
        super().__init__(*args)
        self.entry = entry
        self.fields["leaving"] = forms.ChoiceField(
            label=_("Who leaves"), choices=[(n, n) for n in entry.player_names]
        )
        self.fields["coming"] = forms.CharField(
            label=_("Who comes in"), initial=next(iter(entry.reserves), "")
        )
        self.fields["reason"] = forms.CharField(
            label=_("Force majeure"),
            help_text=_("Needed unless whoever comes in is the dupla's registered reserve."),
            max_length=MAX_NOTE_LENGTH,
            required=False,
        )

    def was_sent(self, visit: Visit) -> bool:
        if not self.is_valid():
            return False
        with self.explaining():
            ask_substitution(visit.tournament.id, visit.actor, self.entry.id, **self.cleaned_data)
        return not self.errors
