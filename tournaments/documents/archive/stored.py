"""A stored tournament, read as the rows of its archive."""

from collections.abc import Collection
from typing import Any

from django.db.models import QuerySet
from pydantic import TypeAdapter

from rules.game import Json
from tournaments.documents.archive.field_types import NO_ROW, Conversion
from tournaments.documents.archive.format import SECTIONS
from tournaments.documents.archive.rows import TournamentRow
from tournaments.models import Role, Tournament

SETTINGS = TypeAdapter(TournamentRow)
_IDS_PER_QUERY = 500


class StoredRows:
    """Use it within one transaction, since it remembers which id stands at which position."""

    def __init__(self, tournament: Tournament, ids: dict[str, list[int]] | None = None) -> None:
        """`ids` are those of the sections that the caller has listed already."""
        self.tournament = tournament
        self._ids = ids or {}
        self._positions: dict[str, dict[int, int]] = {}
        # An undeclared key could hold an id, which would name another row wherever it was opened.
        self._to_a_file = Conversion(self.position_of, "forbid", is_to_a_file=True)

    def of(self, section: str) -> QuerySet[Any]:
        declared = SECTIONS[section]
        own = declared.model._base_manager.filter(**{declared.path: self.tournament})
        return own.order_by("id")

    def ids(self, section: str) -> list[int]:
        if section not in self._ids:
            self._ids[section] = [*self.of(section).values_list("id", flat=True)]
        return self._ids[section]

    def position_of(self, section: str, row_id: int) -> int:
        if section not in self._positions:
            self._positions[section] = {pk: n for n, pk in enumerate(self.ids(section), 1)}
        return self._positions[section].get(row_id, NO_ROW)

    def settings(self) -> TournamentRow:
        stored = {name: getattr(self.tournament, name) for name in TournamentRow.__annotations__}
        return self._to_a_file.apply(SETTINGS, stored)

    def rows(self, section: str, **matching: object) -> list[Json]:
        declared = SECTIONS[section]
        stored = [*self.of(section).filter(**matching).values(*declared.fields)]
        for row in stored if section == "staff" else ():
            if row["role"] == Role.ORGANIZER:
                row["token"] = None  # whoever imports it organizes it, and nobody else
        return self._to_a_file.apply(declared.schema, stored)

    def by_position(self, section: str, ids: Collection[int]) -> dict[int, Json]:
        wanted = sorted(ids)
        if len(wanted) > _IDS_PER_QUERY:
            every = dict(zip(self.ids(section), self.rows(section), strict=True))
            found = [every[pk] for pk in wanted]
        else:
            found = self.rows(section, id__in=wanted)
        return {self.position_of(section, pk): row for pk, row in zip(wanted, found, strict=True)}
