"""Why a plan cannot be played, and the nearest one that can."""

from dataclasses import dataclass

from rules.game import Json
from rules.phrases import Voice
from rules.refusal import Refusal
from tournaments.formats.planning.nearest import nearest_to
from tournaments.formats.plans import ImpossiblePlan
from tournaments.text.wording import gettext as _


@dataclass(frozen=True, slots=True)
class RefusedPlan:
    reason: str
    advice: str = ""
    nearest: list[Json] | None = None
    """Its stages, as the API takes them."""

    @property
    def message(self) -> str:
        return f"{self.reason} {self.advice}".strip()


def refused_plan(refusal: Refusal) -> RefusedPlan:
    say = Voice(_).say
    nearest = nearest_to(refusal) if isinstance(refusal, ImpossiblePlan) else None
    if nearest is None:
        return RefusedPlan(say(refusal.reason))
    stages = [stage.model_dump(mode="json") for stage in nearest.stages]
    return RefusedPlan(say(refusal.reason), say(nearest.described), stages)
