"""The tables of clubs, for the wall."""

from reportlab.platypus import Flowable

from tournaments.documents.flow import HEADING, SOFT, STRONG, TITLE, build, grids, say
from tournaments.documents.request import DocumentRequest
from tournaments.formats.leagues.teams import TeamLeague
from tournaments.models import Tournament
from tournaments.queries.draws.club_columns import ClubTable, spelt_tables
from tournaments.queries.draws.clubs import club_tables_of
from tournaments.queries.draws.first_stages import graph_in
from tournaments.text.wording import gettext as _


def ranks_clubs(tournament: Tournament) -> bool:
    stages = graph_in(tournament).stages
    return bool(tournament.club_ranking) or any(isinstance(each, TeamLeague) for each in stages)


def clubs_listed(request: DocumentRequest) -> int:
    tournament = request.tournament
    if not tournament.published or not ranks_clubs(tournament):
        return 0
    return tournament.entries.signed_up().exclude(club="").values("club").distinct().count()


def clubs(request: DocumentRequest) -> bytes:
    tournament = request.tournament
    story: list[Flowable] = [say(tournament.name, TITLE)]
    for table in spelt_tables(tournament, club_tables_of(tournament)):
        story += club_table(table)
    return build(request, _("Clubs"), story)


def club_table(table: ClubTable) -> list[Flowable]:
    count = len(table.columns)
    widths = [12, 170 - 16 * count, *[16] * count]
    heading = ["", _("Club"), *(short for short, _long in table.columns)]
    rows = [[line.place, say(line.club, STRONG), *line.figures] for line in table.lines]
    return [say(table.title, HEADING), *grids(widths, rows, heading), say(table.legend, SOFT)]
