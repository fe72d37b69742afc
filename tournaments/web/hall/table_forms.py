"""The forms of the organizer's page of tables."""

from datetime import datetime

from django import forms
from django.http import QueryDict

from tournaments.formats.fixtures import RoundId
from tournaments.models import Tournament
from tournaments.queries.draws.titles import distinct_title, round_title
from tournaments.queries.setup.plans import rounds_by_stage
from tournaments.services.setup.tournaments import MAX_TABLES
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext
from tournaments.text.wording import gettext_lazy as _
from tournaments.web.components.basics import day_and_hour
from tournaments.web.forms import Form


class ClockForm(forms.Form):
    key = forms.RegexField(r"^[0-9a-f]{1,64}$", required=False)
    """The page's own, so that a second click on "5 more minutes" adds nothing."""
    table = forms.IntegerField(required=False, min_value=1, max_value=MAX_TABLES * 2)
    """With none, it is for all of them."""


class MoveForm(Form):
    match = forms.IntegerField(label=_("Match number"), min_value=1)
    table = forms.IntegerField(label=_("Table"), min_value=1)


class RoundStartForm(Form):
    at = forms.DateTimeField(
        label=_("Not called before"),
        help_text=_("Leave it empty to lift the time."),
        required=False,
        widget=forms.DateTimeInput({"type": "datetime-local"}),
    )

    def __init__(self, tournament: Tournament, sent: QueryDict | None = None) -> None:
        super().__init__(sent)
        self.rounds: dict[str, tuple[int, RoundId]] = {}
        self.times_set: list[tuple[str, str]] = []
        choices = []
        for stage, rounds in rounds_by_stage(tournament).items():
            within = distinct_title(stage)
            for each in rounds:
                key, title = f"{stage.number}:{each.key}", dotted(within, round_title(each))
                self.rounds[key] = stage.number, each
                choices.append((key, title))
                if start := stage.round_starts.get(each.key):
                    self.times_set.append((title, day_and_hour(datetime.fromisoformat(start))))
        self.fields["round"] = forms.ChoiceField(label=gettext("Round"), choices=choices)
        self.order_fields(["round", "at"])
