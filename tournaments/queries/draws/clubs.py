"""The table of clubs: a league of teams' own, or the one that the organizer asked for."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from scoring.standings import Tally
from tournaments.formats.advancement import Occupant, Status
from tournaments.formats.clubs import ClubRanking, Showing, places_by_merit
from tournaments.formats.format import Format
from tournaments.formats.history import History
from tournaments.formats.leagues.teams import TeamLeague
from tournaments.formats.places import finishes_of, places_of
from tournaments.formats.stage_histories import StageHistories
from tournaments.models import Tournament
from tournaments.queries.draws.stage_histories import stage_histories_of
from tournaments.queries.remembered import once_per_result
from tournaments.text.spelling import fold_name


@dataclass(frozen=True, slots=True)
class ClubRow:
    place: int
    club: str
    points: int
    best_place: int | None = None
    """Of its entries. It splits a tie, but in a league of teams."""
    stage: int | None = None
    """In a league of teams; and so are those below."""
    meetings: Tally | None = None
    matches_won: int | None = None
    entries: Sequence[int] = ()


def club_tables_of(
    tournament: Tournament, histories: StageHistories | None = None
) -> dict[int | None, list[ClubRow]]:
    """By the number of each league of teams that is drawn, and under None the `club_ranking`."""
    histories = histories or stage_histories_of(tournament)
    tables = dict[int | None, list[ClubRow]](team_tables_of(tournament, histories).items())
    if tournament.club_ranking:
        tables[None] = _ranked(tournament, histories, _spellings(tournament))
    return tables


latest_club_tables_of = once_per_result(club_tables_of)


def team_tables_of(tournament: Tournament, histories: StageHistories) -> dict[int, list[ClubRow]]:
    """By the number of each league of teams that is drawn. Without one, it reads nothing."""
    leagues = [
        (number, stage, history)
        for number, (stage, history) in enumerate(histories, 1)
        if isinstance(stage, TeamLeague) and history.layouts
    ]
    spelt = _spellings(tournament) if leagues else {}
    return {number: _teams(number, stage, history, spelt) for number, stage, history in leagues}


def _spellings(tournament: Tournament) -> dict[int, str]:
    return dict(tournament.entries.signed_up().exclude(club="").values_list("id", "club"))


def _teams(
    number: int, stage: TeamLeague, history: History, spelt: dict[int, str]
) -> list[ClubRow]:
    rows = stage.team_table(history)
    places = places_by_merit({index: row.merit for index, row in enumerate(rows)})
    return [
        ClubRow(
            places[index],
            _usual_spelling(spelt.get(entry, "") for entry in row.entries),
            row.tally.points,
            stage=number,
            meetings=row.tally,
            matches_won=row.matches_won,
            entries=row.entries,
        )
        for index, row in enumerate(rows)
    ]


def _ranked(
    tournament: Tournament, histories: StageHistories, spelt: dict[int, str]
) -> list[ClubRow]:
    ranking = ClubRanking.model_validate(tournament.club_ranking)
    places = places_of(finishes_of(histories, move_up=tournament.move_up))
    wins = Counter(entry for each in histories for entry in _winners(*each))
    members = defaultdict(list)
    for entry, club in spelt.items():
        members[fold_name(club)].append(entry)
    merits = {
        club: ranking.merit([Showing(places.get(entry), wins[entry]) for entry in members[club]])
        for club in sorted(members)
    }
    return [
        ClubRow(
            place,
            _usual_spelling(spelt[entry] for entry in members[club]),
            points=merits[club][0],
            best_place=min(filter(None, map(places.get, members[club])), default=None),
        )
        for club, place in places_by_merit(merits).items()
    ]


def _winners(stage: Format, history: History) -> Iterator[Occupant]:
    annulled = stage.annulled(history) if history.layouts else frozenset()
    for meeting in history.meetings:
        winner = meeting.state["winner"] if meeting.status is Status.FINISHED else None
        if winner is not None and annulled.isdisjoint(meeting.entries):
            yield meeting.occupants[winner]


def _usual_spelling(spellings: Iterable[str]) -> str:
    return Counter(spellings).most_common(1)[0][0]
