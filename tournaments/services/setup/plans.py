"""Changing a tournament's stages."""

from collections.abc import Sequence

from rules.game import Json
from tournaments.formats.format import Format
from tournaments.formats.graph import Graph
from tournaments.formats.history import History
from tournaments.formats.plans import check_plan, read_plan
from tournaments.formats.stage_histories import graph_of
from tournaments.models import Stage, Tournament
from tournaments.models.entry import sharing_a_player
from tournaments.queries.draws.first_stages import FirstStages
from tournaments.queries.draws.stage_histories import stage_histories_of
from tournaments.queries.entries.offers import names_of
from tournaments.services.draws.fixtures import refresh_match_options
from tournaments.services.draws.redrawing import discard_drafts
from tournaments.services.draws.refitting import REFITTED, refit
from tournaments.services.problems import Conflict, Malformed, refusals_as
from tournaments.services.setup.categories import follow_the_plan
from tournaments.services.writing import Write
from tournaments.text.wording import gettext as _

_NO_DRAW_DEPENDS_ON = {"name", "options", "round_options", "reentry_fee"}
_ALWAYS_OPEN = {*_NO_DRAW_DEPENDS_ON, "keep_clubs_apart", "source"}


def replan(write: Write, raw_stages: Sequence[object]) -> list[Json]:
    """What is drawn keeps its shape, and what has fed a later stage keeps its way of ranking."""
    tournament, first_stages = write.tournament, FirstStages(write.tournament)
    with refusals_as(Malformed):
        plan = Graph(read_plan(tournament.ruleset, raw_stages))
    was, drawn = first_stages.graph, first_stages.drawn
    if _structure(was) != _structure(plan):
        _refuse_changes_to_the_past(write, plan)
        discard_drafts(write, _lines_changed(was, plan))
    if was.categories and not plan.categories:
        _refuse_a_person_twice_in_one_draw(tournament)
    stages = {stage.number: stage for stage in tournament.stages.all()}
    saved = []
    for number, new in enumerate(plan.stages, 1):
        stage = stages.pop(number, None) or Stage(tournament=tournament, number=number)
        stage.plan, stage.format = new.model_dump(mode="json"), new
        stage.label = plan.label_of(number)
        stage.save()
        saved.append(stage)
    for stage in stages.values():
        stage.dropped = True
        stage.save()
    follow_the_plan(write, was.categories, plan.categories)
    for stage in saved:
        refresh_match_options(write, stage)
        if stage.number in drawn and _differ(was[stage.number], stage.format, REFITTED):
            refit(write, stage)
    return [stage.plan for stage in saved]


def _structure(plan: Graph) -> dict[int, Json]:
    return {n: plan[n].model_dump(exclude=_NO_DRAW_DEPENDS_ON) for n in plan.sources}


def _lines_changed(was: Graph, plan: Graph) -> set[int]:
    """The numbers that their stages had."""
    old, new = _structure(was), _structure(plan)
    changed = {n for n in old | new if old.get(n) != new.get(n)}
    lines = [each.line_of(n) for each in (was, plan) for n in changed if n in each.sources]
    return changed.union(*lines)


def _differ(old: Format, new: Format, options: set[str]) -> bool:
    return old.model_dump(include=options) != new.model_dump(include=options)


def _refuse_changes_to_the_past(write: Write, plan: Graph) -> None:
    if not write.tournament.published:
        return
    histories, in_play = stage_histories_of(write.tournament), {}
    sources = graph_of(histories).sources
    for number, (old, history) in enumerate(histories, 1):
        if not history.layouts:
            continue
        if plan.sources.get(number) != sources[number] or not _may_become(
            old, plan[number], history
        ):
            message = _("Stage {n} is already drawn. Take back the draw to change that.")
            raise Conflict("already_drawn", message.format(n=number))
        if not history.is_closed:
            in_play[number] = len(history.entrants)
    with refusals_as(Malformed):
        check_plan(plan.stages, in_play)


def _refuse_a_person_twice_in_one_draw(tournament: Tournament) -> None:
    entries = tournament.entries.listed()
    if shared := sharing_a_player(tournament, [*entries.values_list("id", flat=True)]):
        message = _(
            "These have a player who is in two categories, and one draw cannot take both. Remove "
            "one of each first: {names}."
        )
        names = names_of([*entries.filter(id__in=shared)])
        raise Conflict("category_in_use", message.format(names=names))


def _may_become(old: Format, new: Format, history: History) -> bool:
    fixed = {"format", *old.shape, *(new.shape if new.format == old.format else ())}
    if history.is_closed or history.has_a_playoff:
        fixed = type(old).model_fields.keys() - _ALWAYS_OPEN
    return not _differ(old, new, fixed) and new.fits(history)
