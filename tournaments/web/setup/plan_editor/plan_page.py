"""What the plan editor shows."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from rules.game import Json
from rules.phrases import Voice
from rules.refusal import Refusal
from tournaments.formats.format import Format
from tournaments.formats.graph import Turnout
from tournaments.formats.planning.named_plans import USUAL_ENTRIES
from tournaments.formats.planning.rearranging import may_move_up
from tournaments.formats.plans import MAX_STAGES, ImpossiblePlan, formats_for, read_plan
from tournaments.models import Tournament
from tournaments.queries.draws.first_stages import turnout_of
from tournaments.queries.draws.titles import format_title
from tournaments.queries.setup.ready_plans import ready_plans_for
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _
from tournaments.web.components.basics import Button, Notice
from tournaments.web.frame import Page
from tournaments.web.setup.plan_editor.edited_plan import EditedPlan, key_of_stored_plan
from tournaments.web.setup.plan_editor.outline import Obstacle, Outline, outline_of
from tournaments.web.setup.plan_editor.stage_form import StageForm
from tournaments.web.visit import Visit


@dataclass(frozen=True, slots=True)
class EditedStage:
    title: str
    form: StageForm
    buttons: list[Button]


@dataclass(frozen=True)
class PlanPage(Page):
    template: ClassVar[str] = "setup/plan.html"
    carried: list[Json]
    started_from: str
    notice: Notice | None
    obstacle: Obstacle | None
    ready_plans: list[Button]
    categories: str
    """Those in each of which a ready plan can be played."""
    stages: list[EditedStage]
    additions: list[Button]
    outline: Outline | None


def expected_turnout(tournament: Tournament) -> Turnout:
    """Whoever has signed up or, until two have, the cap or a usual number."""
    so_far = turnout_of(tournament)
    if so_far.entries > 1:
        return so_far
    return Turnout(max(2, tournament.signup_cap or USUAL_ENTRIES))


def plan_page(
    visit: Visit, edited: EditedPlan, notice: Notice | None = None, obstacle: Obstacle | None = None
) -> PlanPage:
    tournament, say = visit.tournament, Voice(_).say
    ready = {} if tournament.published else ready_plans_for(tournament)
    formats = formats_for(tournament.ruleset) if len(edited.forms) < MAX_STAGES else {}
    return PlanPage(
        carried=[stage.model_dump(mode="json") for stage in edited.graph.stages],
        started_from=visit.request.POST.get("started_from") or key_of_stored_plan(tournament),
        notice=notice,
        obstacle=obstacle,
        ready_plans=[
            Button(say(each.title), visit.url("organizer-start-from-plan", key))
            for key, each in ready.items()
        ],
        categories=", ".join(edited.graph.categories),
        stages=[_edited(visit, form) for form in edited.forms],
        additions=[
            Button(f"+ {say(each.title)}", visit.url("organizer-add-stage", key))
            for key, each in formats.items()
        ],
        outline=None if edited.forms[0].is_bound else _outline(tournament, edited),
    )


def _outline(tournament: Tournament, edited: EditedPlan) -> Outline | None:
    """None if its match options are wrong. They came with the page, so nothing has checked them."""
    ruleset, plans = tournament.ruleset, edited.settled(edited.graph.stages)
    try:
        stages: Sequence[Format] = read_plan(ruleset, plans)
    except ImpossiblePlan as refused:
        stages = refused.stages
    except Refusal:
        return None
    turnout = expected_turnout(tournament)
    return outline_of(
        ruleset,
        stages,
        turnout,
        tournament.table_count,
        tournament.rest_minutes,
        is_a_season=tournament.is_a_season,
    )


def _edited(visit: Visit, form: StageForm) -> EditedStage:
    graph, number, buttons = form.graph, form.number, []
    if may_move_up(graph, number):
        buttons.append(Button(_("Move up"), visit.url("organizer-move-stage-up", number - 1)))
    if len(graph.stages) > 1:
        url = visit.url("organizer-remove-stage", number - 1)
        buttons.append(Button(_("Remove"), url, "btn--alert"))
    title = dotted(graph.label_of(number), format_title(form.stage))
    return EditedStage(f"{number}. {title}", form, buttons)
