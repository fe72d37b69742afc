"""A tournament's general settings."""

from typing import Any

from django import forms
from django.http import HttpResponse
from django.utils.translation import gettext_lazy as _

from tournaments.services.tournaments import (
    MAX_MINUTES,
    MAX_TABLES,
)
from tournaments.web.access import Visit, organizer_page
from tournaments.web.forms import Form
from tournaments.web.organizer.settings_form import SettingsForm


def _minutes(label: Any, help_text: Any = "") -> forms.IntegerField:
    return forms.IntegerField(label=label, help_text=help_text, min_value=0, max_value=MAX_MINUTES)


class TournamentForm(Form):
    name = forms.CharField(label=_("The tournament's name"))
    tables = forms.IntegerField(
        label=_("Tables in the hall"),
        help_text=_("Leave it empty if there are enough for everyone."),
        required=False,
        min_value=1,
        max_value=MAX_TABLES,
    )


class GeneralForm(SettingsForm, TournamentForm):
    first_grace_minutes = _minutes(
        _("Grace period in the first round, in minutes"),
        _("After it, the referee is offered the walkover."),
    )
    grace_minutes = _minutes(_("Grace period in later rounds, in minutes"))
    rest_minutes = _minutes(_("Least rest between a dupla's matches, in minutes"))
    table_scoring = forms.ChoiceField(
        label=_("What players may enter by their own link"),
        help_text=_("A result counts only once the other dupla confirms it."),
        choices=[
            ("off", _("Nothing")),
            ("result", _("The result")),
            ("hands", _("The result, or each hand")),
        ],
    )
    move_up = forms.BooleanField(
        label=_("When a dupla is disqualified, the others move up in the final places"),
        required=False,
    )


@organizer_page
def settings(visit: Visit) -> HttpResponse:
    form, stages = GeneralForm(visit), visit.tournament.stages.all()
    return form.saved() or visit.render("organizer/settings.html", form=form, stages=stages)
