"""The plans that an organizer could choose, side by side."""

from dataclasses import dataclass

from rules.game import Json
from rules.length import Length
from rules.phrases import Voice
from rules.refusal import Refusal
from tournaments.formats.format import Format, with_overrides
from tournaments.formats.graph import Turnout
from tournaments.formats.planning.planner import Outlook, outlook_of
from tournaments.formats.plans import read_plan
from tournaments.models import Tournament
from tournaments.queries.draws.first_stages import graph_in
from tournaments.queries.draws.refused_plans import refused_plan
from tournaments.queries.draws.titles import plan_title
from tournaments.queries.setup.carried_options import CarriedPlan, carry_options
from tournaments.queries.setup.ready_plans import ready_plans_for
from tournaments.text.wording import gettext as _

CURRENT = "current"
MOST_FIXED_GAMES = 99


@dataclass(frozen=True, slots=True)
class Candidate:
    key: str
    title: str
    stages: list[Json]
    outlook: Outlook | None
    obstacle: str
    left_behind: list[Format]
    """The current stages whose round options it has no place for."""


def candidates_for(
    tournament: Tournament,
    turnout: Turnout,
    *,
    tables: int | None,
    games: Json,
    minutes_per_game: int,
) -> list[Candidate]:
    """The tournament's own plan as it stands, then the ready ones with its options and categories.

    `games` is a `best_of` or a `fixed_games`. If it is not the first stage's, it goes to all.
    """
    own, ruleset = graph_in(tournament), tournament.ruleset
    models = [_playing(stage, games, own[1]) for stage in own.stages]
    plans = {CURRENT: (plan_title(own.stages), CarriedPlan([*own.stages], []))}
    for key, ready in ready_plans_for(tournament, own.categories).items():
        plan = carry_options(models, ready.stages)
        if plan.stages != own.stages:
            plans[key] = Voice(_).say(ready.title), plan
    found = []
    for key, (title, plan) in plans.items():
        dumped = [stage.model_dump(mode="json") for stage in plan.stages]
        outlook, obstacle = None, ""
        try:
            stages, rest = read_plan(ruleset, dumped), tournament.rest_minutes
            outlook = outlook_of(ruleset, stages, turnout, tables, minutes_per_game, rest)
        except Refusal as refusal:
            obstacle = refused_plan(refusal).message
        found.append(Candidate(key, title, dumped, outlook, obstacle, plan.left_behind))
    return found


def games_in(options: Json) -> Json:
    """The one of those options that says how many games a match has."""
    length = Length.of(options)
    return {"fixed_games": length.games} if length.fixed_games else {"best_of": length.games}


def _playing(stage: Format, games: Json, first: Format) -> Format:
    own = games_in(stage.options) if games == games_in(first.options) else games
    return stage.model_copy(update={"options": with_overrides(stage.options, own)})
