"""Every document that an organizer can ask for."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from rules.phrases import Phrase, phrase
from tournaments.documents import spreadsheets
from tournaments.documents.archive.export import archive_file
from tournaments.documents.badges import badges, links_of_entries
from tournaments.documents.blank_sheets import blank_sheets, matches_called, matches_to_play
from tournaments.documents.brackets import bracket_matches, brackets
from tournaments.documents.cash_book import cash_book, size_of_the_book
from tournaments.documents.clubs import clubs, clubs_listed, ranks_clubs
from tournaments.documents.diplomas import diplomas, diplomas_of
from tournaments.documents.filled_sheets import filled_sheets, matches_written
from tournaments.documents.groups import group_matches, groups
from tournaments.documents.poster import poster
from tournaments.documents.regulation import regulation
from tournaments.documents.request import DocumentRequest
from tournaments.documents.seating import seating
from tournaments.models import Tournament
from tournaments.queries.money.fees import handles_money


@dataclass(frozen=True, slots=True)
class Document:
    title: Phrase
    make: Callable[[DocumentRequest], bytes]
    count: Callable[[DocumentRequest], int] = lambda request: 1
    """How many matches or entries it holds: none, and there is nothing to make."""
    summary: Phrase | None = None
    has_address: bool = False
    extension: str = "pdf"
    is_offered: Callable[[Tournament], bool] = lambda tournament: True
    """False where the tournament will never have anything to put in it."""


def _size(request: DocumentRequest) -> int:
    return 1 + (request.tournament.entries.count() + request.tournament.matches.count()) // 10


def _csv(title: Phrase, rows: Callable[[DocumentRequest], spreadsheets.Rows]) -> Document:
    return Document(title, partial(spreadsheets.as_csv, rows), _size, extension="csv")


PAPER = {
    "poster": Document(
        phrase("Poster"),
        poster,
        summary=phrase(
            "For the door: the QR code of the public page, and the Wi-Fi's if you gave one."
        ),
        has_address=True,
    ),
    "regulation": Document(
        phrase("Regulation"),
        regulation,
        summary=phrase("The game's rules with this tournament's format, times and penalties."),
    ),
    "cards": Document(
        phrase("The duplas' cards"),
        badges,
        lambda request: links_of_entries(request).count(),
        phrase("Each dupla's own QR code, and a code to type. Eight to a page."),
        has_address=True,
    ),
    "seating": Document(
        phrase("Who is at which table"),
        seating,
        lambda request: (
            request.tournament.published * request.tournament.entries.signed_up().count()
        ),
        phrase("Players and duplas from A to Z, for the wall."),
    ),
    "called-sheets": Document(
        phrase("Score sheets of the tables called"),
        lambda request: blank_sheets(request, matches_called(request)),
        lambda request: matches_called(request).count(),
        phrase("Blank, in the order of the tables."),
        has_address=True,
    ),
    "blank-sheets": Document(
        phrase("Score sheets of every match to come"),
        lambda request: blank_sheets(request, matches_to_play(request)),
        lambda request: matches_to_play(request).count(),
        phrase("With these and the bracket, the event goes on with paper alone."),
        has_address=True,
    ),
    "groups": Document(
        phrase("Groups and standings"),
        groups,
        lambda request: group_matches(request).count(),
        phrase("With every match, and room for its score."),
    ),
    "bracket": Document(
        phrase("Knockout bracket"),
        brackets,
        lambda request: bracket_matches(request).count(),
        phrase("On A4, with where each winner goes."),
    ),
    "clubs": Document(
        phrase("Clubs"),
        clubs,
        clubs_listed,
        phrase("The table of clubs as it stands, and how they score."),
        is_offered=ranks_clubs,
    ),
    "filled-sheets": Document(
        phrase("Filled score sheets"),
        filled_sheets,
        lambda request: matches_written(request).count(),
        phrase("Everything on record, with each ruling's article."),
    ),
    "cash-book": Document(
        phrase("Cash book"),
        cash_book,
        lambda request: size_of_the_book(request.tournament),
        phrase("The totals, who still owes, and every line. It is not for the wall."),
        is_offered=handles_money,
    ),
    "diplomas": Document(
        phrase("Diplomas"),
        diplomas,
        lambda request: len(diplomas_of(request)),
        phrase("One for each player on the podium, once no appeal can change it."),
    ),
}
EXPORTS = {
    "workbook": Document(
        phrase("Everything, for Excel"), spreadsheets.workbook, _size, extension="xlsx"
    ),
    "places": _csv(phrase("Places"), spreadsheets.places),
    "entries": _csv(phrase("Duplas"), spreadsheets.entries),
    "matches": _csv(phrase("Matches"), spreadsheets.matches),
    "standings": replace(
        _csv(phrase("Standings"), spreadsheets.standings),
        count=lambda request: _size(request) * group_matches(request).exists(),
    ),
    "club-table": replace(
        _csv(phrase("Clubs"), spreadsheets.clubs),
        count=lambda request: _size(request) * spreadsheets.has_a_table_of_clubs(request),
    ),
}
ARCHIVE = Document(
    phrase("Backup"), lambda request: archive_file(request.tournament), _size, extension="json"
)
_CASH_WORKBOOK = replace(PAPER["cash-book"], make=spreadsheets.cash_workbook, extension="xlsx")
DOCUMENTS = {**PAPER, **EXPORTS, "cash-workbook": _CASH_WORKBOOK, "archive": ARCHIVE}
