"""The plan of stages. It is edited as a whole and checked on saving, since each feeds others.

Until then the page itself carries the stages, and each button sends them to be rearranged.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from django.contrib import messages
from django.http import Http404, HttpResponse

from rules.game import Json
from tournaments.formats.format import Format
from tournaments.formats.graph import Counts, Graph
from tournaments.formats.planning.named_plans import usual_stage
from tournaments.formats.planning.rearranging import moved_up, without
from tournaments.formats.plans import MAX_STAGES, ImpossiblePlan, formats_for
from tournaments.models import Tournament
from tournaments.queries.draws.first_stages import FirstStages, graph_in, turnout_of
from tournaments.queries.draws.refused_plans import RefusedPlan, refused_plan
from tournaments.queries.draws.titles import plan_title
from tournaments.queries.setup.carried_options import carry_options, spell_left_behind
from tournaments.queries.setup.ready_plans import ready_plans_for
from tournaments.services.confirmation import Question, plain
from tournaments.services.problems import Malformed, Problem
from tournaments.services.setup.tournaments import change_settings
from tournaments.text.wording import gettext as _
from tournaments.web.access import organizer_action, organizer_page
from tournaments.web.components.basics import Button, Notice
from tournaments.web.setup.plan_editor.edited_plan import (
    EditedPlan,
    key_of_stored_plan,
    read_stages,
)
from tournaments.web.setup.plan_editor.outline import (
    NEAREST,
    Obstacle,
    key_of_nearest,
    obstacle_of,
    refusal_of,
)
from tournaments.web.setup.plan_editor.plan_page import expected_turnout, plan_page
from tournaments.web.visit import Visit

ANYWAY = "anyway"


@organizer_page
def plan(visit: Visit) -> HttpResponse:
    return _editor(visit, graph_in(visit.tournament).stages)


@organizer_action(on="organizer-plan")
def save(visit: Visit) -> HttpResponse:
    """With the key of the nearest plan that was shown, it saves that one instead."""
    tournament, sent = visit.tournament, visit.request.POST
    edited = EditedPlan.sent(tournament, sent)
    typed = _typed(visit, edited)
    if isinstance(typed, HttpResponse):
        return typed
    if sent.get("started_from", "") not in ("", key_of_stored_plan(tournament)):
        visit.consent.require(_question_about_overwriting(tournament))
    plans = edited.settled(typed)
    stages = read_stages(plans)
    counts = {} if sent.get(ANYWAY) else _signed_up(tournament, Graph(stages))
    if refusal := refusal_of(stages, counts):
        refused = refused_plan(refusal)
        if not _is_adopted(visit, refused):
            may_wait = refusal_of(stages, {}) is None
            return _editor(visit, typed, obstacle=_obstacle(visit, refused, may_wait=may_wait))
        plans = refused.nearest or plans
    return _saved(visit, plans, typed)


@organizer_action(on="organizer-plan")
def preview(visit: Visit) -> HttpResponse:
    return _rearranged(visit, lambda graph: graph.stages)


@organizer_action(on="organizer-plan")
def start_from(visit: Visit, key: str) -> HttpResponse:
    plans = ready_plans_for(visit.tournament)
    if key not in plans:
        raise Http404

    def replaced(graph: Graph) -> list[Format]:
        categories = graph.categories if visit.request.POST.get("in_each_category") else []
        ready = ready_plans_for(visit.tournament, categories).get(key, plans[key])
        carried = carry_options(graph.stages, ready.stages)
        if loss := spell_left_behind(carried.left_behind):
            messages.error(visit.request, loss)
        return carried.stages

    return _rearranged(visit, replaced)


@organizer_action(on="organizer-plan")
def add_stage(visit: Visit, key: str) -> HttpResponse:
    """A new stage's matches are played as those of its category's first stage are."""
    if key not in formats_for(visit.tournament.ruleset):
        raise Http404

    def added(graph: Graph) -> list[Format]:
        first = graph[graph.leading_to(len(graph.stages))[0]]
        return [*graph.stages, *read_stages([usual_stage(key) | {"options": first.options}])]

    return _rearranged(visit, added)


@organizer_action(on="organizer-plan")
def move_stage_up(visit: Visit, index: int) -> HttpResponse:
    return _rearranged(visit, lambda graph: moved_up(graph, index + 1))


@organizer_action(on="organizer-plan")
def remove_stage(visit: Visit, index: int) -> HttpResponse:
    return _rearranged(visit, lambda graph: without(graph, index + 1))


def _rearranged(visit: Visit, change: Callable[[Graph], Sequence[Format]]) -> HttpResponse:
    typed = _typed(visit, EditedPlan.sent(visit.tournament, visit.sent))
    if isinstance(typed, HttpResponse):
        return typed
    stages = change(Graph(typed))
    if len(stages) > MAX_STAGES:
        too_many = _("A tournament has from 1 to {n} stages.").format(n=MAX_STAGES)
        return _editor(visit, typed, Notice.error(too_many))
    unsaved = Notice(_("Not saved yet. Check each stage, then save."), icon="alert", role="status")
    return _editor(visit, stages, unsaved)


def _typed(visit: Visit, edited: EditedPlan) -> list[Format] | HttpResponse:
    """The stages with what was typed in them, or else the page that says what is wrong with it."""
    if edited.has_errors:
        return visit.show(plan_page(visit, edited))
    try:
        return edited.as_typed()
    except Malformed as problem:
        return visit.show(plan_page(visit, edited, Notice.error(problem.message)))


def _saved(visit: Visit, plans: list[Json], typed: list[Format]) -> HttpResponse:
    try:
        change_settings(visit.tournament.id, visit.actor, stages=plans)
    except Problem as problem:
        if not isinstance(problem.__cause__, ImpossiblePlan):
            return _editor(visit, typed, Notice.error(problem.message))
        refused = refused_plan(problem.__cause__)  # by the entries of a stage that is in play
        if refused.nearest and refused.nearest != plans and _is_adopted(visit, refused):
            return _saved(visit, refused.nearest, typed)
        return _editor(visit, typed, obstacle=_obstacle(visit, refused, may_wait=False))
    return visit.go_to("organizer-settings", saying=_("Saved."))


def _question_about_overwriting(tournament: Tournament) -> Question:
    """A plan is saved whole, so an old tab cannot save only its own changes."""
    return Question(
        key=key_of_stored_plan(tournament),
        title=_("The format was changed since you opened this page"),
        confirm_label=_("Replace it with mine"),
        passages=plain(f"{_('Format')}: {plan_title(graph_in(tournament).stages)}"),
        is_grave=True,
    )


def _signed_up(tournament: Tournament, graph: Graph) -> Counts:
    """For each opening stage that is still to be drawn, and has entries enough to judge it by."""
    by_category, drawn = turnout_of(tournament).by_category, FirstStages(tournament).drawn
    counts = {
        number: sum(n for name, n in by_category.items() if graph.sources[number].admits(name))
        for number in graph.openings
    }
    return {number: n for number, n in counts.items() if n >= 2 and number not in drawn}


def _is_adopted(visit: Visit, refused: RefusedPlan) -> bool:
    return bool(refused.nearest) and visit.request.POST.get(NEAREST) == key_of_nearest(refused)


def _obstacle(visit: Visit, refused: RefusedPlan, *, may_wait: bool) -> Obstacle:
    """With `may_wait`, only the number of entries so far stands in the plan's way."""
    url, turnout = visit.url("organizer-save-plan"), expected_turnout(visit.tournament)
    obstacle = obstacle_of(refused, turnout, _("Use that plan, and save"), url)
    anyway = Button(_("More duplas will sign up: save anyway"), url, name=ANYWAY, value="1")
    return replace(obstacle, buttons=[*obstacle.buttons, anyway]) if may_wait else obstacle


def _editor(
    visit: Visit,
    stages: Sequence[Format],
    notice: Notice | None = None,
    obstacle: Obstacle | None = None,
) -> HttpResponse:
    return visit.show(plan_page(visit, EditedPlan(visit.tournament, stages), notice, obstacle))
