"""Changing a tournament's stages."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from rules.game import Json
from tournaments.formats.format import Format
from tournaments.formats.plans import check_plan, read_plan
from tournaments.models import Draw, Stage
from tournaments.queries.course import course_of
from tournaments.services.fixtures import refresh_match_options
from tournaments.services.problems import Conflict, Malformed, refusals_as
from tournaments.services.redrawing import discard_draft
from tournaments.services.writing import Write

_ALWAYS_OPEN = {"options", "round_options", "reentry_fee", "keep_clubs_apart"}


def replan(write: Write, raw_stages: Sequence[object]) -> list[Json]:
    """What is drawn keeps its shape, and what has fed a later stage keeps its way of ranking."""
    tournament = write.tournament
    with refusals_as(Malformed):
        plan = read_plan(tournament.ruleset, raw_stages)
    stages = {stage.number: stage for stage in tournament.stages.all()}
    if _structure([stage.format for stage in stages.values()]) != _structure(plan):
        _refuse_changes_to_the_past(write, plan)
        discard_draft(write)
    for number, new in enumerate(plan, 1):
        stage = stages.pop(number, None) or Stage(tournament=tournament, number=number)
        stage.plan, stage.format = new.model_dump(mode="json"), new
        stage.save()
        refresh_match_options(write, stage)
    for stage in stages.values():
        stage.dropped = True
        stage.save()
    return [each.model_dump(mode="json") for each in plan]


def _structure(plan: Sequence[Format]) -> list[Json]:
    return [stage.model_dump(exclude=_ALWAYS_OPEN - {"keep_clubs_apart"}) for stage in plan]


def _refuse_changes_to_the_past(write: Write, plan: Sequence[Format]) -> None:
    latest = Draw.objects.published_in(write.tournament).last()
    if latest is None:
        return
    drawn = course_of(write.tournament)[: latest.stage.number]
    for number, (old, history) in enumerate(drawn, 1):
        new = plan[number - 1] if number <= len(plan) else None
        fixed = {"format", *old.shape, *(new.shape if new and new.format == old.format else ())}
        if number < len(drawn):
            fixed = type(old).model_fields.keys() - _ALWAYS_OPEN
        if (
            new is None
            or not new.fits(history)
            or new.model_dump(include=fixed) != old.model_dump(include=fixed)
        ):
            message = _("Stage {n} is already drawn. Take back the draw to change that.")
            raise Conflict("already_drawn", message.format(n=number))
    with refusals_as(Malformed):
        check_plan(plan[len(drawn) - 1 :], len(drawn[-1][1].entrants), len(drawn))
