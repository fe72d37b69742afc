"""A whole tournament as one JSON document."""

import json

from rules.game import Json
from tournaments.documents.archive.format import FORMAT, SECTIONS, VERSION, checksum
from tournaments.documents.archive.rows import PlacingRow
from tournaments.documents.archive.stored import StoredRows
from tournaments.models import Tournament
from tournaments.queries.consistent_read import consistent_read
from tournaments.queries.draws.placings import results_of


def archive_file(tournament: Tournament) -> bytes:
    return json.dumps(archive_of(tournament.id), ensure_ascii=False).encode()


def archive_of(tournament_id: int) -> Json:
    with consistent_read():
        stored = StoredRows(Tournament.with_binned.get(id=tournament_id))
        archive = {
            "format": FORMAT,
            "version": VERSION,
            "placings": placings_of(stored.tournament),
            "tournament": stored.settings(),
            **{name: stored.rows(name) for name in SECTIONS},
        }
    return {**archive, "sha256": checksum(archive)}


def placings_of(tournament: Tournament) -> list[PlacingRow]:
    return [
        {"place": each.place, "number": each.entry.number, "name": each.entry.name}
        for each in results_of(tournament).placings
    ]
