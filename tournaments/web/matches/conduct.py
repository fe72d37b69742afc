"""Rulings away from the tables."""

from dataclasses import dataclass
from typing import Any, ClassVar

from django import forms
from django.http import HttpResponse

from rules.events import MAX_NOTE_LENGTH
from rules.phrases import Voice
from tournaments.models import Tournament
from tournaments.queries.accounts.roles import home_of
from tournaments.queries.matches.conduct import ruling_summaries
from tournaments.services.matches.conduct import CODES, SANCTIONS, log_conduct
from tournaments.text.wording import gettext as _
from tournaments.web.access import referee_form_page
from tournaments.web.components.bars import Bar, closing_to
from tournaments.web.components.record_lines import Ruling, ruling
from tournaments.web.forms import Form
from tournaments.web.matches.pad import RefereePage, pad_for
from tournaments.web.visit import Visit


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


@dataclass(frozen=True)
class ConductPage(RefereePage):
    template: ClassVar[str] = "matches/conduct.html"
    form: ConductForm
    rulings: list[Ruling]


@referee_form_page
def conduct(visit: Visit) -> HttpResponse:
    tournament, form = visit.tournament, ConductForm(visit.tournament, visit.sent)
    if form.is_valid():
        with form.explaining():
            log_conduct(tournament.id, visit.actor, visit.consent, **form.cleaned_data)
            return visit.go_to("conduct", saying=_("Saved."))
    given = ruling_summaries(tournament, tournament.conduct.reverse())
    page = ConductPage(
        bar=Bar(_("Away from the tables"), tournament.name, closing_to(home_of(visit.staff))),
        pad=pad_for(visit),
        form=form,
        rulings=[ruling(each, with_note=True) for each in given],
    )
    return visit.show(page)
