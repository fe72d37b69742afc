"""What an installation checks before it believes a tournament that another one sent."""

from collections.abc import Collection

from tournaments.documents.archive.delivery import RowChanges
from tournaments.documents.archive.field_types import DamagedArchiveError
from tournaments.formats.sources import MAX_ENTRANTS
from tournaments.models import Tournament
from tournaments.queries.matches.verification import disagreements
from tournaments.services.matches.events import MAX_EVENTS_PER_MATCH
from tournaments.services.problems import Malformed, TooLarge
from tournaments.text.wording import gettext as _

MOST_ROWS = {"entries": 5 * MAX_ENTRANTS, "staff": 10 * MAX_ENTRANTS, "events": 1_000_000}
"""Removed entries and revoked links stay, so there is room for them."""
MOST_OTHER_ROWS = 250_000
_LAST_VERSION = 2**40


def check_sizes(changes: RowChanges) -> None:
    sections, version = changes["sections"], changes["tournament"].get("version")
    if not isinstance(version, int) or version > _LAST_VERSION:
        raise DamagedArchiveError("its version leaves no room for later ones")
    for name, change in sections.items():
        if change["length"] > (most := MOST_ROWS.get(name, MOST_OTHER_ROWS)):
            said = _("A mirror holds at most {n} rows of “{section}”.")
            raise TooLarge("too_large", said.format(n=most, section=name[:40]))
    indexes = (
        (row.get("index") for row in sections["events"]["rows"]) if "events" in sections else ()
    )
    if any(isinstance(index, int) and index >= MAX_EVENTS_PER_MATCH for index in indexes):
        said = _("A match holds at most {n} events.").format(n=MAX_EVENTS_PER_MATCH)
        raise TooLarge("too_large", said)


def replay_records(tournament: Tournament, among: Collection[int] | None = None) -> None:
    """No result is taken on the sender's word. `among` are the ids of the matches that changed."""
    for number, fault in disagreements(tournament, among):
        said = _("The result of match {n} is not what its score sheet gives: {fault}")
        raise Malformed("record_differs", said.format(n=number, fault=fault))
