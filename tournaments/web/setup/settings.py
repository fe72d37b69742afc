"""A tournament's general settings."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, ClassVar

from django import forms
from django.http import HttpResponse, QueryDict

from tournaments.models import Tournament
from tournaments.models.tournament import Mode
from tournaments.queries.draws.first_stages import graph_in
from tournaments.queries.draws.titles import plan_title, stage_titles
from tournaments.services.setup.tournaments import (
    MAX_MINUTES,
    MAX_TABLES,
    change_settings,
)
from tournaments.text.time_zones import BRAZILS, time_zones
from tournaments.text.wording import gettext
from tournaments.text.wording import gettext_lazy as _
from tournaments.web.access import organizer_form_page
from tournaments.web.forms import DayField, Form
from tournaments.web.frame import Page
from tournaments.web.setup.club_ranking import ClubRankingForm
from tournaments.web.setup.conditions import Shown, always, only_when
from tournaments.web.setup.kinds import ABOUT_SEASONS, mode_choices
from tournaments.web.setup.settings_form import SettingsForm
from tournaments.web.visit import Visit

_OF_A_HALL = ("tables", "first_grace_minutes", "grace_minutes", "rest_minutes", "table_scoring")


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


def listed_field() -> forms.BooleanField:
    return forms.BooleanField(
        label=_("Show it on the first page"),
        help_text=_("Once its sign-up is open or its draw is out. Its link works either way."),
        required=False,
    )


def _time_zone_choices() -> list[tuple[str, list[tuple[str, str]]]]:
    others = [(name, name.replace("_", " ")) for name in sorted(time_zones() - BRAZILS.keys())]
    return [(gettext("Brazil"), [*BRAZILS.items()]), (gettext("By city"), others)]


class GeneralForm(SettingsForm, TournamentForm):
    city = forms.CharField(label=_("City"), required=False)
    date = DayField(label=_("Date"))
    time_zone = forms.ChoiceField(label=_("Time zone"), choices=_time_zone_choices)
    listed = listed_field()
    mode = forms.ChoiceField(
        label=_("When it is played"),
        help_text=ABOUT_SEASONS,
        choices=mode_choices,
        required=False,
        widget=forms.RadioSelect,
    )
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

    def __init__(self, tournament: Tournament, sent: QueryDict | None = None) -> None:
        super().__init__(tournament, sent)
        if tournament.barred:
            listed, self.initial["listed"] = self.fields["listed"], False
            listed.disabled = True
            listed.help_text = _("Whoever runs this server took the tournament off the first page.")

    def clean_mode(self) -> str:
        """A tab from before there were modes sends none."""
        return str(self.cleaned_data["mode"] or self.tournament.mode)

    def shown_fields(self) -> list[Shown]:
        return [
            only_when(field, self["mode"], [Mode.DAY])
            if field.name in _OF_A_HALL
            else always(field)
            for field in self
        ]


@dataclass(frozen=True, slots=True)
class SettingsTopic:
    title: str
    summary: str
    url: str


@dataclass(frozen=True)
class SettingsPage(Page):
    template: ClassVar[str] = "setup/settings.html"
    topics: list[SettingsTopic]
    form: GeneralForm


@dataclass(frozen=True)
class ClubRankingPage(Page):
    template: ClassVar[str] = "setup/club_ranking.html"
    form: ClubRankingForm


@organizer_form_page
def settings(visit: Visit) -> HttpResponse:
    form = GeneralForm(visit.tournament, visit.sent)
    if form.is_saved_by(visit.actor):
        return visit.go_to("organizer-settings", saying=gettext("Saved."))
    return visit.show(SettingsPage([*_topics(visit)], form))


@organizer_form_page
def club_ranking(visit: Visit) -> HttpResponse:
    form = ClubRankingForm(visit.tournament, visit.sent)
    if form.is_valid():
        with form.explaining():
            change_settings(visit.tournament.id, visit.actor, club_ranking=form.club_ranking())
            return visit.go_to("organizer-settings", saying=gettext("Saved."))
    return visit.show(ClubRankingPage(form))


def _topics(visit: Visit) -> Iterator[SettingsTopic]:
    graph = graph_in(visit.tournament)
    if visit.tournament.is_a_season:
        yield SettingsTopic(
            gettext("Rounds"),
            gettext("The calendar, home venues, and when an unanswered result stands"),
            visit.url("organizer-season"),
        )
    else:
        yield SettingsTopic(
            gettext("Which format fits the day?"),
            gettext("Simulates each one with your duplas, tables and hours"),
            visit.url("organizer-planner"),
        )
    yield SettingsTopic(
        f"{gettext('Format')}: {plan_title(graph.stages)}",
        gettext("Stages, who goes on, tie-breaks, repescagem, third place"),
        visit.url("organizer-plan"),
    )
    yield SettingsTopic(
        f"{gettext('House rules')}: {gettext(visit.tournament.ruleset.title)}",
        gettext("What each house plays its own way"),
        visit.url("organizer-house-rules"),
    )
    for number, title in stage_titles(graph).items():
        yield SettingsTopic(
            f"{gettext('The matches')}: {title}",
            gettext("Games and time limit, round by round"),
            visit.url("organizer-match-rules", number),
        )
    yield SettingsTopic(
        gettext("Ranking of clubs or cities"),
        gettext("By places or by wins"),
        visit.url("organizer-club-ranking"),
    )
