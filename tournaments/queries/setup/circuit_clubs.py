"""A circuit's ranking of clubs, cities or firms. It takes in every game and category."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from tournaments.formats.clubs import ClubRanking
from tournaments.formats.leagues.teams import TeamLeague
from tournaments.models import Circuit
from tournaments.queries.draws.clubs import club_tables_of
from tournaments.queries.setup.aliases import Aliases
from tournaments.queries.setup.circuit_scores import Score, Scored, in_order, points_for
from tournaments.queries.setup.finished import Finished


def clubs_in(circuit: Circuit, counted: Sequence[Finished]) -> list[Scored]:
    """Only the circuit's own points are added, so that every tournament weighs the same."""
    aliases, rows = Aliases.of(circuit, Circuit.Named.CLUB), dict[str, Scored]()
    for n, stage in enumerate(counted):
        places, own = defaultdict(list), stage.tournament.club_ranking
        for club, place in _places_by_club(stage):
            key = aliases.key(club)
            rows.setdefault(key, Scored(aliases.shown(club), [None] * len(counted), circuit.best))
            places[key].append(place)
        best = ClubRanking.model_validate(own).best if own else None
        for key, theirs in places.items():
            points = sum(points_for(circuit, place) for place in sorted(theirs)[:best])
            rows[key].scores[n] = Score(min(theirs), points)
    return in_order([*rows.values()])


def _places_by_club(stage: Finished) -> Iterator[tuple[str, int]]:
    """A league of teams gives a club one place, in which its entries' own play no part."""
    leagues = [history for plan, history in stage.histories if isinstance(plan, TeamLeague)]
    in_a_team = {entry for history in leagues if history.layouts for entry in history.by_id}
    if in_a_team:
        for number, table in club_tables_of(stage.tournament, stage.histories).items():
            yield from ((row.club, row.place) for row in table if number and row.club)
    for placing in stage.results.placings:
        if placing.entry.club and placing.entry.id not in in_a_team:
            yield placing.entry.club, placing.place
