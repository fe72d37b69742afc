"""Rulings away from the tables."""

from functools import partial
from typing import Any

from django import forms
from django.http import HttpResponse
from django.utils.translation import gettext as _

from rules.events import MAX_NOTE_LENGTH
from rules.phrases import Voice
from rules.sanctions import Sanction
from tournaments.models import Tournament
from tournaments.queries.conduct import conduct_cards
from tournaments.queries.journeys import warnings_of
from tournaments.services.conduct import CODES, SANCTIONS, log_conduct
from tournaments.web.access import Visit, referee_page
from tournaments.web.forms import Form
from tournaments.web.questions import ask, with_consent


class ConductForm(Form):
    def __init__(self, tournament: Tournament, *args: Any) -> None:
        super().__init__(*args)
        entries = [(e.id, f"{e.number} · {e.name}") for e in tournament.entries.signed_up()]
        offences = [each for each in tournament.ruleset.offences if each.code in CODES]
        self.fields["entry"] = forms.TypedChoiceField(
            label=_("Dupla"),
            choices=[("", _("None: a decision for the whole event")), *entries],
            coerce=int,
            empty_value=None,
            required=False,
        )
        self.fields["code"] = forms.ChoiceField(
            label=_("What happened?"),
            choices=[(o.code, f"{_(o.title)} (Art. {o.article})") for o in offences],
        )
        self.fields["sanction"] = forms.ChoiceField(
            label=_("Sanction"),
            choices=[(each.value, Voice(_).say(each.label)) for each in SANCTIONS],
        )
        self.fields["note"] = forms.CharField(
            label=_("Note"), max_length=MAX_NOTE_LENGTH, widget=forms.Textarea({"rows": 3})
        )


@referee_page
def conduct(visit: Visit) -> HttpResponse:
    tournament = visit.tournament
    form = ConductForm(tournament, visit.request.POST or None)
    if form.is_valid():
        typed = form.cleaned_data
        if (
            typed["entry"]
            and typed["sanction"] != Sanction.NOTE
            and "sure" not in visit.request.POST
        ):
            entry, sanction = tournament.entries.get(id=typed["entry"]), Sanction(typed["sanction"])
            warnings = warnings_of(tournament, entry.id)
            return ask(
                visit, "conduct", {"sure": "1"}, entry=entry, sanction=sanction, warnings=warnings
            )
        with form.explaining():
            question = with_consent(
                visit, partial(log_conduct, tournament.id, visit.actor, **typed)
            )
            return question or visit.go_to("conduct", saying=_("Saved."))
    rulings = conduct_cards(tournament, tournament.conduct.reverse())
    return visit.render("referee/conduct.html", form=form, rulings=rulings)
