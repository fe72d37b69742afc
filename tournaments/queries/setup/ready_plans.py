"""The ready plans, fitted to a tournament's own categories."""

from collections.abc import Sequence
from dataclasses import replace

from rules.phrases import Voice
from tournaments.formats.planning.named_plans import (
    BY_CATEGORY,
    NamedPlan,
    in_each_category,
    knockout_by_category,
    named_plans,
)
from tournaments.models import Tournament
from tournaments.text.wording import gettext as _


def ready_plans_for(tournament: Tournament, categories: Sequence[str] = ()) -> dict[str, NamedPlan]:
    """With `categories`, each plan is played once in each of them."""
    plans = named_plans(tournament.ruleset, Voice(_))
    if categories:
        return {
            key: replace(plan, stages=in_each_category(plan.stages, categories))
            for key, plan in plans.items()
            if key != BY_CATEGORY
        }
    if len(own := [each.name for each in tournament.category_list]) > 1:
        plans[BY_CATEGORY] = knockout_by_category(own)
    return plans
