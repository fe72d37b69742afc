"""Creating a tournament."""

from dataclasses import dataclass
from typing import ClassVar

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from rules.game import Json, Ruleset
from rules.phrases import Voice
from tournaments.formats.graph import Graph, Turnout
from tournaments.formats.plans import read_stage
from tournaments.models import Tournament
from tournaments.models.tournament import Mode
from tournaments.queries.accounts.roles import Actor
from tournaments.queries.draws.refused_plans import RefusedPlan, refused_plan
from tournaments.services.setup.circuit_stages import create_circuit_stage
from tournaments.services.setup.tournaments import create_tournament
from tournaments.text.wording import gettext as _
from tournaments.web.access import actor_of
from tournaments.web.components.basics import Attributes
from tournaments.web.frame import Page, show
from tournaments.web.setup.conditions import Shown, always, only_when, when
from tournaments.web.setup.creation_form import NEW_CIRCUIT, NewTournamentForm
from tournaments.web.setup.game_choice import GameForm, chosen_game
from tournaments.web.setup.games_field import TWO_GAMES, USUAL_GAMES, games_choices
from tournaments.web.setup.kinds import (
    ABOUT_SEASONS,
    RARE_PLANS,
    USUAL_CLUB_POINTS,
    Kind,
    kinds_with,
    mode_choices,
)
from tournaments.web.setup.plan_editor.outline import (
    NEAREST,
    Obstacle,
    Outline,
    key_of_nearest,
    obstacle_of,
    outline_of,
    refusal_of,
)


@dataclass(frozen=True, slots=True)
class Choice:
    title: str
    summary: str
    radio: Attributes
    attributes: Attributes


@dataclass(frozen=True)
class NewTournamentPage(Page):
    template: ClassVar[str] = "setup/new.html"
    game_form: GameForm
    about_the_game: str
    article: str | None
    url: str
    preview_url: str
    form: NewTournamentForm
    kinds: list[Choice]
    for_circuits: Attributes
    circuit_fields: list[Shown]
    plans: list[Choice]
    for_rare_plans: Attributes
    rare_plans: list[Choice]
    for_leagues: Attributes
    modes: list[Choice]
    for_seasons: Attributes
    about_seasons: str
    league_fields: list[Shown]
    games: list[Choice]
    outline: Outline
    about_clubs: str
    obstacle: Obstacle | None


@login_required
def new_tournament(request: HttpRequest) -> HttpResponse:
    ruleset, actor = chosen_game(request), actor_of(request)
    form = NewTournamentForm(ruleset, actor, request.POST or None)
    if not form.is_valid():
        return show(request, _page(ruleset, form))
    settings = form.settings()
    if refused := _refused(form):
        if not refused.nearest or request.POST.get(NEAREST) != key_of_nearest(refused):
            return show(request, _page(ruleset, form, refused))
        settings["stages"] = refused.nearest
    with form.explaining():
        return redirect("organizer-entries", _create(actor, ruleset, form, settings).slug)
    return show(request, _page(ruleset, form))


@login_required
def preview(request: HttpRequest) -> HttpResponse:
    """The same page for what is chosen so far. Nothing is refused, and nothing is saved."""
    ruleset = chosen_game(request)
    if request.method != "POST":
        return redirect(_url("new-tournament", ruleset))
    actor, chosen = actor_of(request), request.POST.dict()
    form = NewTournamentForm(ruleset, actor, initial=chosen)
    if (kind := Kind(form.answer("kind"))) not in kinds_with(form.answer("plan")):
        chosen["plan"] = kind.own_plan or form.fields["plan"].initial
        form = NewTournamentForm(ruleset, actor, initial=chosen)
    return show(request, _page(ruleset, form))


def _create(actor: Actor, ruleset: Ruleset, form: NewTournamentForm, settings: Json) -> Tournament:
    if circuit := form.circuit():
        return create_circuit_stage(actor, circuit, ruleset=ruleset.name, **settings)
    return create_tournament(actor, ruleset=ruleset.name, **settings)


def _refused(form: NewTournamentForm) -> RefusedPlan | None:
    """Only for a number of entries that the organizer gave."""
    graph = Graph([*map(read_stage, form.stages())])
    counts = Turnout(form.answer("entries") or 0).counts_in(graph)
    refusal = refusal_of(graph.stages, {number: n for number, n in counts.items() if n >= 2})
    return refused_plan(refusal) if refusal else None


def _url(route: str, ruleset: Ruleset) -> str:
    return reverse(route, query={"ruleset": ruleset.name})


def _page(
    ruleset: Ruleset, form: NewTournamentForm, refused: RefusedPlan | None = None
) -> NewTournamentPage:
    about, article = _about(ruleset)
    url, kind, chosen = _url("new-tournament", ruleset), form["kind"], form.answer("plan")
    turnout = Turnout(form.answer("entries") or form.plans[chosen].usual_entries)
    plans, is_rare = _plans(form), chosen in RARE_PLANS
    new_circuit = only_when(form["circuit_name"], form["circuit"], [NEW_CIRCUIT])
    ordinary = [each for each in Kind if each is not Kind.LEAGUE]
    return NewTournamentPage(
        game_form=GameForm(ruleset),
        about_the_game=about,
        article=article,
        url=url,
        preview_url=_url("preview-new-tournament", ruleset),
        form=form,
        kinds=_kinds(form),
        for_circuits=when(kind, [Kind.CIRCUIT]),
        circuit_fields=[always(form["circuit"]), new_circuit],
        plans=[choice for key, choice in plans.items() if key not in RARE_PLANS],
        for_rare_plans=when(kind, ordinary, anyway=is_rare) | {"open": is_rare},
        rare_plans=[choice for key, choice in plans.items() if key in RARE_PLANS],
        for_leagues=when(kind, [Kind.LEAGUE]),
        modes=_modes(form),
        for_seasons=when(form["mode"], [Mode.SEASON]),
        about_seasons=str(ABOUT_SEASONS),
        league_fields=[only_when(form["legs"], kind, [Kind.LEAGUE])],
        games=_games(form),
        outline=outline_of(
            ruleset,
            [*map(read_stage, form.stages())],
            turnout,
            form.answer("tables"),
            is_a_season=form.is_a_season(),
        ),
        about_clubs=_about_clubs() if form.ranks_clubs() else "",
        obstacle=obstacle_of(refused, turnout, _("Create it with that change"), url)
        if refused
        else None,
    )


def _about(ruleset: Ruleset) -> tuple[str, str | None]:
    if ruleset.elimination_time_limit:
        return _("Matches before the semifinals last at most one hour."), ruleset.articles.clock
    return _("Every house plays it differently. Adjust the rules later, under Settings."), None


def _about_clubs() -> str:
    said = _("Each club or city scores {points} by its duplas' places. Change that under Settings.")
    return said.format(points=", ".join(map(str, USUAL_CLUB_POINTS)))


def _radio(name: str, value: str, chosen: object) -> Attributes:
    return {"id": f"{name}-{value}", "name": name, "value": value, "checked": value == chosen}


def _kinds(form: NewTournamentForm) -> list[Choice]:
    chosen = form.answer("kind")
    return [
        Choice(
            title=kind.label,
            summary="",
            radio=_radio("kind", kind, chosen)
            | {"data-chooses": kind.own_plan and f"plan-{kind.own_plan}"},
            attributes={},
        )
        for kind in Kind
    ]


def _modes(form: NewTournamentForm) -> list[Choice]:
    """Choosing a season also chooses two legs, which are the usual thing."""
    (day, in_a_day), (season, over_weeks) = mode_choices()
    chosen, two_legs = form.answer("mode"), form["legs"].subwidgets[-1].id_for_label
    return [
        Choice(in_a_day, "", _radio("mode", day, chosen), {}),
        Choice(over_weeks, "", _radio("mode", season, chosen) | {"data-chooses": two_legs}, {}),
    ]


def _plans(form: NewTournamentForm) -> dict[str, Choice]:
    """A kind's own plan comes first, wherever it is shown."""
    say, chosen = Voice(_).say, form.answer("plan")
    keys = dict.fromkeys([*filter(None, (kind.own_plan for kind in Kind)), *form.plans])
    return {
        key: Choice(
            title=say(form.plans[key].title),
            summary=say(form.plans[key].summary),
            radio=_radio("plan", key, chosen),
            attributes=when(form["kind"], kinds_with(key), anyway=key == chosen),
        )
        for key in keys
    }


def _games(form: NewTournamentForm) -> list[Choice]:
    chosen = form["best_of"].value()
    for_leagues = when(form["kind"], [Kind.LEAGUE], anyway=chosen == TWO_GAMES)
    return [
        Choice(
            label, "", _radio("best_of", value, chosen), for_leagues if value == TWO_GAMES else {}
        )
        for value, label in games_choices([*USUAL_GAMES, TWO_GAMES])
    ]
