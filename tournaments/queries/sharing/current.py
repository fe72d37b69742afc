"""The bulletins that a tournament has now. None is read again because of a hand."""

from collections.abc import Callable, Hashable
from functools import cached_property, partial
from typing import Any, TypeVar

from django.utils.translation import get_language

from tournaments.formats.graph import Graph
from tournaments.models import Tournament
from tournaments.queries.draws.first_stages import graph_in
from tournaments.queries.draws.stage_histories import stage_histories_of
from tournaments.queries.draws.stages import stage_to_open_on
from tournaments.queries.remembered import Memory, once_per_result, results_stamp
from tournaments.queries.sharing.bulletins import Bulletin, Pairings, Podium, TableBulletin
from tournaments.queries.sharing.invitation import invitation_to
from tournaments.queries.sharing.pairings import current_round, pairings_of, whereabouts
from tournaments.queries.sharing.podiums import decided_titles, podium_of
from tournaments.queries.sharing.tables import NO_POSITION, club_ranking_of, table_of

Found = TypeVar("Found")
_bulletins: Memory[Any] = Memory(64)


@once_per_result
def _stage_in_view(tournament: Tournament) -> int | None:
    return stage_to_open_on(stage_histories_of(tournament))


class CurrentBulletins:
    """With no `stage`, each is of the one that the public page opens on."""

    def __init__(self, tournament: Tournament, stage: int | None = None) -> None:
        self.tournament, self._asked = tournament, stage

    @cached_property
    def graph(self) -> Graph:
        return graph_in(self.tournament)

    @cached_property
    def stage(self) -> int:
        """0 before the draw."""
        return self._asked or _stage_in_view(self.tournament) or 0

    def of_the_moment(self) -> Bulletin:
        if not self.tournament.published:
            return invitation_to(self.tournament)
        if self.stage in decided_titles(self.tournament) and (podium := self.podium()):
            return podium
        table, matches = self.standings(), self.tournament.matches.published()
        has_begun = table is not None and any(row.position != NO_POSITION for row in table.rows)
        is_at_its_final = matches.filter(stage__number=self.stage).eliminating().exists()
        if table and has_begun and not is_at_its_final:
            return table
        return self.pairings() or table or invitation_to(self.tournament)

    def standings(self) -> TableBulletin | None:
        read = partial(table_of, self.tournament, self.graph, self.stage)
        return self._recall(read, "standings", self.stage)

    def clubs(self) -> TableBulletin | None:
        return self._recall(partial(club_ranking_of, self.tournament), "clubs")

    def pairings(self, round_number: int | None = None) -> Pairings | None:
        number = round_number or current_round(self.tournament, self.stage) or 0
        read = partial(pairings_of, self.tournament, self.graph, self.stage, number)
        places = whereabouts(self.tournament, self.stage, number)
        return self._recall(read, "pairings", self.stage, number, stamp=places)

    def podium(self) -> Podium | None:
        """With no stage asked for, and that one undecided, it is the first title's that is."""
        decided = decided_titles(self.tournament)
        stage = self.stage if self._asked or self.stage in decided else next(iter(decided), 0)
        return podium_of(self.tournament, stage)

    @cached_property
    def _results(self) -> Hashable:
        return results_stamp(self.tournament)

    def _recall(self, read: Callable[[], Found], *part: Hashable, stamp: Hashable = None) -> Found:
        found: Found = _bulletins.recall(
            self.tournament, (self._results, stamp), read, part=(get_language(), *part)
        )
        return found
