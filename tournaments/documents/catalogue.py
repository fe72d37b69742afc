"""Every document that an organizer can ask for."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from rules.phrases import Phrase, phrase
from tournaments.documents import spreadsheets
from tournaments.documents.archive import archive_file
from tournaments.documents.blank_sheets import blank_sheets, matches_called, matches_to_play
from tournaments.documents.brackets import bracket_matches, brackets
from tournaments.documents.entry_cards import entry_cards, links_of_entries
from tournaments.documents.filled_sheets import filled_sheets, matches_written
from tournaments.documents.groups import group_matches, groups
from tournaments.documents.order import Order
from tournaments.documents.poster import poster
from tournaments.documents.regulation import regulation
from tournaments.documents.seating import seating


@dataclass(frozen=True, slots=True)
class Document:
    title: Phrase
    make: Callable[[Order], bytes]
    count: Callable[[Order], int] = lambda order: 1
    """How many matches or entries it holds: none, and there is nothing to make."""
    summary: Phrase | None = None
    has_address: bool = False
    extension: str = "pdf"


def _size(order: Order) -> int:
    return 1 + (order.tournament.entries.count() + order.tournament.matches.count()) // 10


def _csv(title: Phrase, rows: Callable[[Order], spreadsheets.Rows]) -> Document:
    return Document(title, partial(spreadsheets.as_csv, rows), _size, extension="csv")


PAPER = {
    "poster": Document(
        phrase("Poster"),
        poster,
        summary=phrase("For the door: the QR codes of the Wi-Fi and of the public page."),
        has_address=True,
    ),
    "regulation": Document(
        phrase("Regulation"),
        regulation,
        summary=phrase("The game's rules with this tournament's format, times and penalties."),
    ),
    "cards": Document(
        phrase("The duplas' cards"),
        entry_cards,
        lambda order: links_of_entries(order).count(),
        phrase("Each dupla's own QR code, and a code to type. Eight to a page."),
        has_address=True,
    ),
    "seating": Document(
        phrase("Who is at which table"),
        seating,
        lambda order: order.tournament.published * order.tournament.entries.signed_up().count(),
        phrase("Players and duplas from A to Z, for the wall."),
    ),
    "called-sheets": Document(
        phrase("Score sheets of the tables called"),
        lambda order: blank_sheets(order, matches_called(order)),
        lambda order: matches_called(order).count(),
        phrase("Blank, in the order of the tables. Two to a page."),
        has_address=True,
    ),
    "blank-sheets": Document(
        phrase("Score sheets of every match to come"),
        lambda order: blank_sheets(order, matches_to_play(order)),
        lambda order: matches_to_play(order).count(),
        phrase("With these and the bracket, the event goes on even with no computer."),
        has_address=True,
    ),
    "groups": Document(
        phrase("Groups and standings"),
        groups,
        lambda order: group_matches(order).count(),
        phrase("With every match, and room for its score."),
    ),
    "bracket": Document(
        phrase("Knockout bracket"),
        brackets,
        lambda order: bracket_matches(order).count(),
        phrase("On A4, with where each winner goes."),
    ),
    "filled-sheets": Document(
        phrase("Filled score sheets"),
        filled_sheets,
        lambda order: matches_written(order).count(),
        phrase("Everything on record, with each ruling's article."),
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
        count=lambda order: _size(order) * group_matches(order).exists(),
    ),
}
ARCHIVE = Document(
    phrase("Backup"), lambda order: archive_file(order.tournament), _size, extension="json"
)
DOCUMENTS = {**PAPER, **EXPORTS, "archive": ARCHIVE}
