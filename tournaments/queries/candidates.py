"""The plans that an organizer could choose, side by side."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from rules.game import Json
from rules.phrases import Voice
from rules.refusal import Refusal
from tournaments.formats.planner import Outlook, outlook_of
from tournaments.formats.plans import named_plans, read_stage
from tournaments.models import Tournament
from tournaments.queries.titles import stage_title

CURRENT = "current"


@dataclass(frozen=True, slots=True)
class Candidate:
    key: str
    title: str
    stages: list[Json]
    outlook: Outlook | None
    obstacle: str


def candidates_for(
    tournament: Tournament, *, entries: int, tables: int | None, best_of: int, minutes_per_game: int
) -> list[Candidate]:
    """The tournament's own plan as it stands, then the named ones with `best_of`."""
    voice, own = Voice(_), [stage.format for stage in tournament.stages.all()]
    options = {"options": own[0].options | {"best_of": best_of}}
    plans = {CURRENT: (" + ".join(map(stage_title, own)), own)}
    for key, named in named_plans(tournament.ruleset).items():
        stages = [read_stage(stage | options) for stage in named.stages]
        if stages != own:
            plans[key] = voice.say(named.title), stages
    found = []
    for key, (title, stages) in plans.items():
        outlook, obstacle = None, ""
        try:
            outlook = outlook_of(
                tournament.ruleset,
                stages,
                entries,
                tables,
                minutes_per_game,
                tournament.rest_minutes,
            )
        except Refusal as refusal:
            obstacle = voice.say(refusal.reason)
        dumped = [stage.model_dump(mode="json") for stage in stages]
        found.append(Candidate(key, title, dumped, outlook, obstacle))
    return found
