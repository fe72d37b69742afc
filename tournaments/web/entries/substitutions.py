"""Asking for a substitution, as a referee or as the entry, and deciding it."""

from dataclasses import dataclass
from typing import Any, ClassVar

from django import forms
from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from rules.events import MAX_NOTE_LENGTH
from tournaments.models import Entry
from tournaments.queries.accounts.roles import home_of
from tournaments.services.entries.substitutions import ask_substitution, decide_substitution
from tournaments.text.wording import gettext as _
from tournaments.web.access import organizer_action, referee_form_page
from tournaments.web.components.bars import Bar, closing_to
from tournaments.web.forms import Form
from tournaments.web.matches.pad import RefereePage, pad_for
from tournaments.web.visit import Visit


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

    def is_sent_by(self, visit: Visit) -> bool:
        if not self.is_valid():
            return False
        with self.explaining():
            ask_substitution(visit.tournament.id, visit.actor, self.entry.id, **self.cleaned_data)
        return not self.errors


@dataclass(frozen=True)
class SubstitutionPage(RefereePage):
    template: ClassVar[str] = "entries/substitution.html"
    form: SubstitutionForm


@referee_form_page
def ask_on_its_behalf(visit: Visit, number: int) -> HttpResponse:
    entry = get_object_or_404(visit.tournament.entries.signed_up(), number=number)
    form = SubstitutionForm(entry, visit.sent)
    if form.is_sent_by(visit):
        return visit.go_to("referee-hall", saying=_("Your request went to the organizer."))
    bar = Bar(_("Substitution"), entry.name, closing_to(home_of(visit.staff)))
    return visit.show(SubstitutionPage(bar, pad_for(visit), form))


@organizer_action(on="dashboard")
def approve(visit: Visit, substitution_id: int) -> HttpResponse:
    decide_substitution(visit.tournament.id, visit.actor, substitution_id, approved=True)
    return visit.go_to("dashboard", saying=_("Saved."))


@organizer_action(on="dashboard")
def refuse(visit: Visit, substitution_id: int) -> HttpResponse:
    decide_substitution(visit.tournament.id, visit.actor, substitution_id, approved=False)
    return visit.go_to("dashboard", saying=_("Saved."))
