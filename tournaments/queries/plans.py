"""The rounds that a tournament's plan will have, drawn or not."""

from tournaments.formats.fixtures import Phase, RoundId, Section
from tournaments.models import Stage, Tournament

FEWEST_ASSUMED = 4
"""While the sign-up is still open, enough for the usual last rounds to show."""


def rounds_by_stage(tournament: Tournament) -> dict[Stage, list[RoundId]]:
    count, found = tournament.entries.signed_up().count(), {}
    for stage in tournament.stages.all():
        count = max(count, FEWEST_ASSUMED)
        drawn = stage.matches.published().values_list("section", "round", "phase")
        rounds = [
            RoundId(Section(section), number, Phase(phase)) for section, number, phase in drawn
        ]
        keys = {each.key for each in rounds}
        planned = [each for each in stage.format.expected_rounds(count) if each.key not in keys]
        found[stage] = [*dict.fromkeys(rounds), *planned]
        count = min(count, stage.format.going_on(count) or 0)
    return found
