"""The list of stages. It is edited as a whole and checked on saving, since each feeds the next."""

from django import forms
from django.http import HttpResponse
from django.utils.translation import gettext as _

from rules.game import Json
from rules.phrases import Voice
from rules.refusal import Refusal
from tournaments.formats.format import Format
from tournaments.formats.plans import (
    MAX_STAGES,
    check_plan,
    formats_for,
    named_plans,
    read_plan,
    read_stage,
    usual_stage,
)
from tournaments.services.problems import Malformed, Problem, refusals_as
from tournaments.services.tournaments import change_settings
from tournaments.web.access import Visit, organizer_page
from tournaments.web.forms import JSONField, number_in
from tournaments.web.organizer.stage_form import StageForm


class _Unsaved(forms.Form):
    stages = JSONField()


@organizer_page
def plan(visit: Visit) -> HttpResponse:
    tournament, posted = visit.tournament, visit.request.POST
    stages = [stage.format for stage in tournament.stages.all()]
    if not visit.is_post:
        return _editor(visit, _forms(stages))
    unsaved = _Unsaved(posted)
    if not unsaved.is_valid() or not isinstance(unsaved.cleaned_data["stages"], list):
        raise Malformed("malformed", _("The request could not be read."))
    edited = _forms(_read(unsaved.cleaned_data["stages"][:MAX_STAGES]), posted)
    if not all([form.is_valid() for form in edited]):  # noqa: C419 (every form shows its errors)
        return _editor(visit, edited)

    try:
        if "save" not in posted and "anyway" not in posted:
            plans = _rearranged(visit, [form.plan() for form in edited])
            return _editor(visit, _forms(_read(plans)), is_unsaved=True)
        plans = [form.plan_for_its_place() for form in edited]
        if "anyway" not in posted and (obstacle := _obstacle(visit, plans)):
            return _editor(visit, edited, obstacle=obstacle)
        change_settings(tournament.id, visit.actor, stages=plans)
    except Problem as problem:
        return _editor(visit, edited, problem=problem)
    return visit.go_to("organizer-settings", saying=_("Saved."))


def _obstacle(visit: Visit, plans: list[Json]) -> str:
    """Why the plan would not work with the entries so far. More may still sign up."""
    count = visit.tournament.entries.signed_up().count()
    with refusals_as(Malformed):
        stages = read_plan(visit.tournament.ruleset, plans)
    try:
        check_plan(stages, count if count >= 2 and not visit.tournament.published else None)
    except Refusal as refusal:
        return Voice(_).say(refusal.reason)
    return ""


def _rearranged(visit: Visit, plans: list[Json]) -> list[Json]:
    posted, shared = visit.request.POST, {"options": plans[0]["options"]}
    if named := named_plans(visit.tournament.ruleset).get(posted.get("named", "")):
        return [stage | shared for stage in named.stages]
    if posted.get("add") in formats_for(visit.tournament.ruleset) and len(plans) < MAX_STAGES:
        return [*plans, usual_stage(posted["add"]) | shared]
    if 2 <= (n := number_in(posted, "earlier") or 0) <= len(plans):
        return [*plans[: n - 2], plans[n - 1], plans[n - 2], *plans[n:]]
    return [stage for n, stage in enumerate(plans, 1) if n != number_in(posted, "remove")] or plans


def _read(plans: list[Json]) -> list[Format]:
    with refusals_as(Malformed):
        return [read_stage(stage) for stage in plans]


def _forms(stages: list[Format], data: object = None) -> list[StageForm]:
    return [
        StageForm(stage, data, prefix=str(number), is_last=number == len(stages))
        for number, stage in enumerate(stages, 1)
    ]


def _editor(visit: Visit, edited: list[StageForm], **context: object) -> HttpResponse:
    return visit.render(
        "organizer/plan.html",
        forms=edited,
        stages=[form.stage.model_dump(mode="json") for form in edited],
        plans=named_plans(visit.tournament.ruleset),
        formats=formats_for(visit.tournament.ruleset),
        **context,
    )
