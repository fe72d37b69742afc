"""Which format fits the day."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from typing import ClassVar

from django import forms
from django.http import Http404, HttpResponse

from tournaments.formats.graph import Graph, Turnout
from tournaments.formats.leagues.teams import TeamLeague
from tournaments.formats.planning.planner import CHANGEOVER_MINUTES, DRAW_MINUTES, Outlook
from tournaments.formats.plans import read_stage
from tournaments.formats.sources import MAX_ENTRANTS
from tournaments.models import Tournament
from tournaments.queries.draws.first_stages import graph_in
from tournaments.queries.draws.titles import duration
from tournaments.queries.setup.candidates import CURRENT, Candidate, candidates_for
from tournaments.queries.setup.carried_options import spell_left_behind
from tournaments.services.confirmation import Question, key_for, plain
from tournaments.services.setup.tournaments import MAX_TABLES, change_settings
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext, ngettext
from tournaments.text.wording import gettext_lazy as _
from tournaments.web.access import organizer_action, organizer_page
from tournaments.web.components.basics import Button, Tag
from tournaments.web.forms import Form
from tournaments.web.frame import Page
from tournaments.web.setup.games_field import TWO_GAMES, USUAL_GAMES, GamesField, games_value
from tournaments.web.setup.plan_editor.diagram import Diagram, diagram_of
from tournaments.web.setup.plan_editor.plan_page import expected_turnout
from tournaments.web.visit import Visit


class PlannerForm(Form):
    entries = forms.IntegerField(label=_("Duplas"), min_value=2, max_value=MAX_ENTRANTS)
    tables = forms.IntegerField(
        label=_("Tables"), required=False, min_value=1, max_value=MAX_TABLES
    )
    start = forms.TimeField(
        label=_("It starts at"), widget=forms.TimeInput({"type": "time"}, "%H:%M")
    )
    hours = forms.FloatField(label=_("Hours available"), min_value=0.5, max_value=1000)
    minutes_per_game = forms.IntegerField(label=_("Minutes a game"), min_value=1, max_value=600)

    def __init__(self, tournament: Tournament, asked: Mapping[str, str]) -> None:
        """The address holds the figures. Those that it lacks are the tournament's own."""
        self.tournament, self.expected = tournament, expected_turnout(tournament)
        graph = graph_in(tournament)
        games = games_value(graph[1].options)
        usual = {
            "entries": self.expected.entries,
            "tables": tournament.table_count or "",
            "start": "13:00",
            "hours": 6,
            "minutes_per_game": tournament.ruleset.minutes_per_game,
            "clubs": self.expected.clubs if self.expected.clubs > 1 else "",
            "best_of": games,
        }
        super().__init__({**usual, **asked})
        if usual["clubs"] or any(isinstance(stage, TeamLeague) for stage in graph.stages):
            self.fields["clubs"] = forms.IntegerField(
                label=_("Clubs, if by teams"), required=False, min_value=2, max_value=MAX_ENTRANTS
            )
        self.fields["best_of"] = GamesField(
            [*USUAL_GAMES, TWO_GAMES],
            initial=games,
            label=_("Each match"),
            widget=forms.RadioSelect,
        )

    @classmethod
    def asked_by(cls, visit: Visit) -> "PlannerForm":
        return cls(
            visit.tournament, {name: str(visit.request.GET[name]) for name in visit.request.GET}
        )

    def figure_fields(self) -> list[forms.BoundField]:
        return [each for each in self if each.name != "best_of"]

    def turnout(self) -> Turnout:
        typed = self.cleaned_data
        return replace(self.expected, entries=typed["entries"], clubs=typed.get("clubs") or 0)

    def candidates(self) -> list[Candidate]:
        typed = self.cleaned_data
        return candidates_for(
            self.tournament,
            self.turnout(),
            tables=typed["tables"],
            games=typed["best_of"],
            minutes_per_game=typed["minutes_per_game"],
        )


@dataclass(frozen=True, slots=True)
class Chart:
    """Where each mark stands, as a share of the chart's width."""

    likely: str
    shortest: str
    longest: str
    available: str


@dataclass(frozen=True, slots=True)
class Simulated:
    title: str
    verdict: str
    tags: list[Tag]
    diagram: Diagram
    chart: Chart
    length: str
    spread: str
    matches: str
    use_url: str
    save_tables: Button | None


@dataclass(frozen=True)
class PlannerPage(Page):
    template: ClassVar[str] = "setup/planner.html"
    form: PlannerForm
    simulated: Sequence[Simulated] = ()
    impossible: Sequence[Candidate] = ()
    assumptions: str = ""


@organizer_page
def planner(visit: Visit) -> HttpResponse:
    form = PlannerForm.asked_by(visit)
    if not form.is_valid():
        return visit.show(PlannerPage(form))
    candidates, available = form.candidates(), 60 * form.cleaned_data["hours"]
    longest = max((each.outlook.longest for each in candidates if each.outlook), default=0)
    day = _Day(
        form.turnout(),
        form.cleaned_data["tables"],
        form.cleaned_data["start"],
        available,
        min(max(longest, available * 1.1), available * 2),
    )
    page = PlannerPage(
        form=form,
        simulated=[
            _simulated(visit, each, each.outlook, day) for each in candidates if each.outlook
        ],
        impossible=[each for each in candidates if not each.outlook],
        assumptions=_assumptions(form.cleaned_data["minutes_per_game"]),
    )
    return visit.show(page)


@organizer_action(on="organizer-planner")
def use_plan(visit: Visit, key: str) -> HttpResponse:
    form = PlannerForm.asked_by(visit)
    candidates = form.candidates() if form.is_valid() else []
    chosen = next((each for each in candidates if each.key == key), None)
    if chosen is None:
        raise Http404
    if loss := spell_left_behind(chosen.left_behind):
        question = Question(
            key=key_for("round-options", key, [each.round_options for each in chosen.left_behind]),
            title=gettext("Change the format to “{title}”?").format(title=chosen.title),
            confirm_label=gettext("Use this one"),
            passages=plain(loss),
            is_grave=True,
        )
        visit.consent.require(question)
    tables = form.cleaned_data["tables"]
    change_settings(visit.tournament.id, visit.actor, stages=chosen.stages, tables=tables)
    said = gettext("The format is now: {title}.").format(title=chosen.title)
    return visit.go_to("dashboard", saying=f"{said} {_tables_saved(tables)}")


@organizer_action(on="organizer-planner")
def save_tables(visit: Visit) -> HttpResponse:
    form = PlannerForm.asked_by(visit)
    if not form.is_valid():
        raise Http404
    tables = form.cleaned_data["tables"]
    change_settings(visit.tournament.id, visit.actor, tables=tables)
    return visit.go_to("dashboard", saying=_tables_saved(tables))


def _tables_saved(tables: int | None) -> str:
    return gettext("Tables in the hall: {n}.").format(n=tables or gettext("enough for everyone"))


def _tables_button(visit: Visit, tables: int | None) -> Button | None:
    if tables == visit.tournament.table_count:
        return None
    label = gettext("Use enough tables for all")
    if tables:
        label = ngettext("Use {n} table", "Use {n} tables", tables).format(n=tables)
    url = f"{visit.url('organizer-save-planned-tables')}?{visit.request.GET.urlencode()}"
    return Button(label, url)


@dataclass(frozen=True, slots=True)
class _Day:
    turnout: Turnout
    tables: int | None
    start: time
    available: float
    charted: float
    """The minutes that the chart's width stands for."""


def _simulated(visit: Visit, candidate: Candidate, outlook: Outlook, day: _Day) -> Simulated:
    verdict, tag = _verdict(outlook, day)
    is_current = candidate.key == CURRENT
    marks = (outlook.minutes, outlook.shortest, outlook.longest, day.available)
    url = f"{visit.url('organizer-use-plan', candidate.key)}?{visit.request.GET.urlencode()}"
    return Simulated(
        title=candidate.title,
        verdict=verdict,
        tags=[tag, Tag(gettext("The current format"))] if is_current else [tag],
        diagram=diagram_of(Graph([*map(read_stage, candidate.stages)]), day.turnout),
        chart=Chart(*(f"{min(100, 100 * minutes / day.charted):.1f}%" for minutes in marks)),
        length=_length(outlook.minutes, day.start),
        spread=f"{duration(60 * outlook.shortest)} – {duration(60 * outlook.longest)}",
        matches=dotted(
            ngettext("{n} match", "{n} matches", outlook.matches).format(n=outlook.matches),
            gettext("each dupla plays at least {n}").format(n=outlook.fewest),
        ),
        use_url="" if is_current or visit.tournament.published else url,
        save_tables=_tables_button(visit, day.tables) if is_current else None,
    )


def _verdict(outlook: Outlook, day: _Day) -> tuple[str, Tag]:
    if outlook.longest <= day.available:
        return "fits", Tag(gettext("It fits"), "tag--live", "check")
    if outlook.minutes <= day.available:
        return "tight", Tag(gettext("Tight"), "tag--call")
    return "over", Tag(gettext("Too long"), "tag--out")


def _length(minutes: int, start: time) -> str:
    if minutes >= 24 * 60:
        return duration(60 * minutes)
    end = datetime.combine(date.min, start) + timedelta(minutes=minutes)
    until = gettext("until about {time}").format(time=f"{end:%H:%M}")
    return f"{duration(60 * minutes)}, {until}"


def _assumptions(minutes_per_game: int) -> str:
    said = gettext(
        "It assumes evenly matched duplas, games of about {minutes} minutes (our guess: change it "
        "if you know better), the time limits, {changeover} minutes from a call to the first hand "
        "and {draw} for each later draw. No lunch, walkover or appeal is counted."
    )
    return said.format(minutes=minutes_per_game, changeover=CHANGEOVER_MINUTES, draw=DRAW_MINUTES)
