"""The rounds that a tournament's plan will have, drawn or not."""

from tournaments.formats.fixtures import Phase, RoundId, Section
from tournaments.models import Stage, Tournament
from tournaments.queries.draws.first_stages import graph_in, turnout_of

FEWEST_ASSUMED = 4
"""While the sign-up is still open, enough for the usual last rounds to show."""


def rounds_by_stage(tournament: Tournament) -> dict[Stage, list[RoundId]]:
    graph, found = graph_in(tournament), {}
    signed_up = turnout_of(tournament).counts_in(graph)
    counts = graph.counts_from({n: max(count, FEWEST_ASSUMED) for n, count in signed_up.items()})
    for stage in tournament.stages.all():
        count = max(counts.get(stage.number, 0), FEWEST_ASSUMED)
        drawn = stage.matches.published().values_list("section", "round", "phase")
        rounds = [
            RoundId(Section(section), number, Phase(phase)) for section, number, phase in drawn
        ]
        keys = {each.key for each in rounds}
        planned = [each for each in stage.format.expected_rounds(count) if each.key not in keys]
        found[stage] = [*dict.fromkeys(rounds), *planned]
    return found
