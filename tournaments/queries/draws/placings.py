"""Final places."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from tournaments.formats import ties
from tournaments.formats.graph import Graph
from tournaments.formats.places import Finish, disqualified_in, finishes_of
from tournaments.formats.stage_histories import PODIUM, StageHistories, graph_of
from tournaments.formats.tables import Tables
from tournaments.models import Entry, Tournament
from tournaments.queries.draws.clubs import ClubRow, team_tables_of
from tournaments.queries.draws.stage_histories import stage_histories_of
from tournaments.queries.draws.titles import stage_titles
from tournaments.queries.money.prize_words import Award, awards_by_place
from tournaments.queries.remembered import once_per_result
from tournaments.text.wording import gettext as _


class Chance(Enum):
    LOT = auto()
    SEAT = auto()


@dataclass(frozen=True, slots=True)
class Placing:
    place: int
    """It runs through its category."""
    entry: Entry
    title: str | None
    """The name of the stage that ends its title. None if it came to no title, as some do where
    groups feed several."""
    title_place: int | None
    forfeited: bool
    award: Award
    decided_by: Chance | None
    """Where play left it level with another entry."""

    @property
    def prize(self) -> str:
        return self.award.in_words

    @property
    def remark(self) -> str:
        if self.decided_by is Chance.SEAT:
            return _("Level: the order of the draw decides")
        return _("Level: decided by lot") if self.decided_by else ""

    @property
    def is_first(self) -> bool:
        return self.title_place == 1


@dataclass(frozen=True, slots=True)
class Ranking:
    """Entries placed together: a `Title`, or those who stopped in a stage that feeds several."""

    graph: Graph
    stages: Sequence[int]
    """Its last one, after those that lead only to it."""
    placings: list[Placing]
    is_over: bool

    @property
    def name(self) -> str:
        stage = stage_titles(self.graph)[self.stages[-1]]
        return _("Did not go on from {stage}").format(stage=stage)


@dataclass(frozen=True, slots=True)
class Title(Ranking):
    """What a last stage decides. Each has a podium of its own."""

    is_provisional: bool = False
    clubs: Sequence[ClubRow] = ()
    """In a league of teams, whose title goes to a club."""

    @property
    def name(self) -> str:
        """It tells it from the tournament's other titles."""
        graph, number = self.graph, self.stages[-1]
        label, line = graph.label_of(number), graph.line_of(number)
        namesakes = [n for n in line if graph.ends_a_title(n) and graph.label_of(n) == label]
        return label if label and len(namesakes) == 1 else stage_titles(graph)[number]

    @property
    def club_podium(self) -> list[ClubRow]:
        return [row for row in self.clubs if self.is_over and row.place <= PODIUM]

    @property
    def winners(self) -> list[str]:
        """The names of its champion, or of the clubs that share first place."""
        if self.clubs:
            return [row.club for row in self.club_podium if row.place == 1]
        return [self.champion.name] if self.champion else []

    def prize_of(self, club: ClubRow) -> str:
        return next((each.prize for each in self.placings if each.entry.id in club.entries), "")

    @property
    def champion(self) -> Entry | None:
        return next((placing.entry for placing in self.placings if placing.is_first), None)

    @property
    def podium(self) -> list[Placing]:
        on_it = range(1, PODIUM + 1)
        return [each for each in self.placings if each.title_place in on_it and not each.forfeited]


@dataclass(frozen=True, slots=True)
class Results:
    placings: list[Placing]
    """Those decided so far: by category, the best first. A disqualified entry has none."""
    titles: list[Title]
    """By category, the best first. There is at least one."""
    disqualified: list[Entry]
    is_over: bool
    is_provisional: bool
    rankings: list[Ranking]
    """The titles, and in their order those who came to none."""
    bound_for: dict[int, int]
    """By entry: the stage, not drawn yet, in which it has earned a place."""
    annulled: dict[int, frozenset[int]]
    """By stage: the entries whose matches there count for nobody."""

    @property
    def graph(self) -> Graph:
        return self.titles[0].graph

    @property
    def has_several_titles(self) -> bool:
        return len(self.titles) > 1


def results_of(tournament: Tournament, histories: StageHistories | None = None) -> Results:
    histories = histories or stage_histories_of(tournament)
    graph, finishes = graph_of(histories), finishes_of(histories, move_up=tournament.move_up)
    placed = [entry for finish in finishes for entry in finish.places]
    disqualified = sorted(disqualified_in(histories))
    entries = tournament.entries.prefetch_related("players").in_bulk([*placed, *disqualified])
    chances = _chances(histories) if placed else {}
    teams = team_tables_of(tournament, histories)
    club_places = {e: row.place for rows in teams.values() for row in rows for e in row.entries}

    def placing(finish: Finish, entry: int, prizes: dict[int, Award]) -> Placing:
        within, has_come = finish.places[entry], entry not in finish.forfeited
        place, block = finish.places_ahead + within, finish.block
        return Placing(
            place=place,
            entry=entries[entry],
            title=graph[block.stages[-1]].name if block.is_a_title else None,
            title_place=within if block.is_a_title else None,
            forfeited=not has_come,
            award=prizes.get(club_places.get(entry, place), Award()) if has_come else Award(),
            decided_by=chances.get(entry) if has_come else None,
        )

    rankings: list[Ranking] = []
    for finish in finishes:
        stages = finish.block.stages
        clubs = teams.get(stages[-1], ())
        of_entries = [finish.places_ahead + within for within in finish.places.values()]
        places = [row.place for row in clubs] or of_entries
        prizes = awards_by_place(tournament, places, is_over=finish.is_over)
        own = [placing(finish, entry, prizes) for entry in finish.places]
        own.sort(key=lambda each: (each.place, each.entry.number))
        if finish.block.is_a_title:
            behind = (histories[number - 1][1] for number in graph.leading_to(stages[-1]))
            is_provisional = any(history.has_open_appeal for history in behind)
            rankings.append(Title(graph, stages, own, finish.is_over, is_provisional, clubs))
        else:
            rankings.append(Ranking(graph, stages, own, finish.is_over))
    return Results(
        placings=[each for ranking in rankings for each in ranking.placings],
        titles=[each for each in rankings if isinstance(each, Title)],
        disqualified=[entries[entry] for entry in disqualified],
        is_over=all(finish.is_over for finish in finishes),
        is_provisional=any(history.has_open_appeal for _, history in histories),
        rankings=rankings,
        bound_for={
            entry: number
            for number, (_stage, history) in enumerate(histories, 1)
            if not history.layouts and graph.sources[number].stage
            for entry in history.by_id
        },
        annulled={
            number: stage.annulled(history)
            for number, (stage, history) in enumerate(histories, 1)
            if history.layouts
        },
    )


def _chances(histories: StageHistories) -> dict[int, Chance | None]:
    """An entry's place comes from the last stage that it reached."""
    found: dict[int, Chance | None] = {}
    for stage, history in histories:
        found |= dict.fromkeys(history.by_id)
        if not history.layouts:
            continue
        if isinstance(stage, Tables) and stage.rounds is None:
            found |= dict.fromkeys(ties.placed_by_seat(history), Chance.SEAT)
        elif stage.is_over(history):
            found |= dict.fromkeys(ties.placed_by_lot(stage, history), Chance.LOT)
    return found


latest_results_of = once_per_result(results_of)
"""For pages that many people watch. An appeal in a match still in play may not show in it."""
