"""A whole tournament as one JSON document."""

import json
from datetime import datetime

from rules.game import Json
from tournaments.documents.archive_format import (
    FORMAT,
    SECTIONS,
    TOURNAMENT_FIELDS,
    VERSION,
    checksum,
    renumbered,
)
from tournaments.models import Role, Tournament
from tournaments.queries.placings import results_of
from tournaments.queries.snapshot import snapshot


def archive_file(tournament: Tournament) -> bytes:
    return json.dumps(archive_of(tournament.id), ensure_ascii=False).encode()


def archive_of(tournament_id: int) -> Json:
    with snapshot():
        tournament = Tournament.objects.get(id=tournament_id)
        placings = placings_of(tournament)
        stored = {
            name: [
                *section.model._base_manager.filter(**{section.path: tournament})
                .order_by("id")
                .values("id", *section.fields)
            ]
            for name, section in SECTIONS.items()
        }
    numbering = {
        name: {row.pop("id"): n for n, row in enumerate(rows, 1)} for name, rows in stored.items()
    }
    for holder in stored["staff"]:
        if holder["role"] == Role.ORGANIZER:
            holder["token"] = None  # whoever imports it organizes it, and nobody else
    settings = {name: getattr(tournament, name) for name in TOURNAMENT_FIELDS.split()}
    archive: Json = {"format": FORMAT, "version": VERSION, "placings": placings}
    archive["tournament"] = _in_json(settings)
    for name, rows in stored.items():
        archive[name] = [_in_json(renumbered(SECTIONS[name], row, numbering)) for row in rows]
    return archive | {"sha256": checksum(archive)}


def placings_of(tournament: Tournament) -> list[Json]:
    return [
        {"place": each.place, "number": each.entry.number, "name": each.entry.name}
        for each in results_of(tournament).placings
    ]


def _in_json(row: Json) -> Json:
    return {name: v.isoformat() if isinstance(v, datetime) else v for name, v in row.items()}
