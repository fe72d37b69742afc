"""A circuit's ranking: of entries and of single players in each category, and of clubs."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from tournaments.models import Circuit, Entry, Tournament
from tournaments.queries.setup.aliases import Aliases, by_folded_name
from tournaments.queries.setup.circuit_clubs import clubs_in
from tournaments.queries.setup.circuit_scores import Score, Scored, in_order, points_for
from tournaments.queries.setup.finished import Finished
from tournaments.queries.setup.namesakes import Appearance, Name, counted_in, names_in
from tournaments.text.spelling import fold_name

Players = Sequence[Appearance]


@dataclass(slots=True, kw_only=True)
class Ranked(Scored):
    players: Players
    """Where it first appeared."""
    category: str
    """Its position runs through it."""
    club: str = ""
    """The last that it played for."""


@dataclass(frozen=True, slots=True)
class Ranking:
    tournaments: list[Tournament]
    """Those that are over."""
    categories: list[str]
    """In the order of the rows. "" stands for the tournaments that have none."""
    entries: list[Ranked]
    players: list[Ranked]
    clubs: list[Scored]
    names: dict[str, Name]


@dataclass(frozen=True, slots=True)
class _Holder:
    """Whom a place counts for. Those of one key are one row."""

    key: Hashable
    name: str
    players: Players


class _Holders:
    def __init__(self, circuit: Circuit, names: Mapping[str, Name]) -> None:
        self._names = names
        self._people = Aliases.of(circuit, Circuit.Named.PERSON)
        self._teams = Aliases.of(circuit, Circuit.Named.TEAM)
        self._lineups: dict[Entry, list[Appearance]] = defaultdict(list)
        appearances = (each for name in names.values() for each in name.appearances)
        for each in sorted(appearances, key=lambda each: each.position):
            self._lineups[each.entry].append(each)
        self._team_names = self._named_teams() if circuit.by == Circuit.By.NAME else {}

    def of_the_entry(self, entry: Entry) -> list[_Holder]:
        if name := self._team_names.get(entry):
            return [_Holder(fold_name(name), name, self._lineups[entry])]
        return [self._together(self._lineups[entry])]

    def of_its_players(self, entry: Entry) -> list[_Holder]:
        return [self._together([each]) for each in self._lineups[entry]]

    def _together(self, players: Players) -> _Holder:
        people = ((each.known_as, self._names[each.known_as].people[each.key]) for each in players)
        name = " / ".join(self._people.shown(each.name) for each in players)
        return _Holder(tuple(sorted(people)), name, players)

    def _named_teams(self) -> dict[Entry, str]:
        """An entry that has only its players' names goes by its line-up, in whatever order.

        That line-up is a team's all the same if a team, or an alias, has that very name.
        """
        named = {each: self._teams.shown(each.name) for each in self._lineups if each.own_name}
        taken = {each.folded_name for each in named}
        keys = {e: self._together(own).key for e, own in self._lineups.items() if e not in named}
        teams = {
            key: self._teams.shown(entry.name)
            for entry, key in keys.items()
            if entry.folded_name in taken or entry.name in self._teams
        }
        return named | {entry: teams[key] for entry, key in keys.items() if key in teams}


def ranking_of(circuit: Circuit) -> Ranking:
    counted = counted_in(circuit)
    names, categories = names_in(circuit, counted), _categories(counted)
    holders = _Holders(circuit, names)
    return Ranking(
        tournaments=[stage.tournament for stage in counted],
        categories=[*categories.values()],
        entries=_ranked(circuit, counted, categories, holders.of_the_entry),
        players=_ranked(circuit, counted, categories, holders.of_its_players),
        clubs=clubs_in(circuit, counted),
        names=names,
    )


def _categories(counted: Sequence[Finished]) -> dict[str, str]:
    return by_folded_name(
        stage.category_of(placing.entry) for stage in counted for placing in stage.results.placings
    )


def _ranked(
    circuit: Circuit,
    counted: Sequence[Finished],
    categories: Mapping[str, str],
    holders_of: Callable[[Entry], Iterable[_Holder]],
) -> list[Ranked]:
    clubs = Aliases.of(circuit, Circuit.Named.CLUB)
    tables: dict[str, dict[Hashable, Ranked]] = {folded: {} for folded in categories}
    for n, stage in enumerate(counted):
        for placing in stage.results.placings:
            category = fold_name(stage.category_of(placing.entry))
            for holder in holders_of(placing.entry):
                if holder.key not in tables[category]:
                    tables[category][holder.key] = Ranked(
                        holder.name,
                        [None] * len(counted),
                        circuit.best,
                        players=holder.players,
                        category=categories[category],
                    )
                row = tables[category][holder.key]
                had = row.scores[n]
                if had is None or placing.place < had.place:  # of two places, the better counts
                    row.scores[n] = Score(placing.place, points_for(circuit, placing.place))
                    row.club = clubs.shown(placing.entry.club) or row.club
    return [row for table in tables.values() for row in in_order([*table.values()])]
