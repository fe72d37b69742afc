"""What changed in a tournament, in the archive's own rows. A mirror is kept current with these."""

from collections.abc import Callable, Mapping
from typing import Annotated, cast

from pydantic import Field, ValidationError

from rules.game import Json
from tournaments.documents.archive.checks import check_archive
from tournaments.documents.archive.field_types import (
    Conversion,
    Count,
    DamagedArchiveError,
    Shape,
)
from tournaments.documents.archive.format import FORMAT, SECTIONS, VERSION, Archive
from tournaments.documents.archive.logo_checks import check_logos
from tournaments.documents.archive.rows import TournamentRow
from tournaments.documents.archive.stored import SETTINGS


class SectionChange(Shape):
    """Rows past `length` are gone. Each of `rows` replaces the one at its position, or is new."""

    length: Count
    positions: list[Annotated[int, Field(ge=1)]]
    rows: list[Json]


class RowChanges(Shape):
    tournament: Json
    """Those of its settings that changed, and always its `version`."""
    sections: dict[str, SectionChange]


def read_changes(
    changes: RowChanges, settings: Mapping[str, object], length_of: Callable[[str], int]
) -> tuple[TournamentRow, dict[str, SectionChange]]:
    """Gives all the settings as they become, and rows whose every reference names a row.

    `settings` and `length_of` say how the tournament stands before the changes.
    """
    sections = changes["sections"]

    def existing(section: str, position: int) -> int:
        length = sections[section]["length"] if section in sections else length_of(section)
        if not 1 <= position <= length:
            raise DamagedArchiveError(f"{section} has no row {position}")
        return position

    for name, change in sections.items():
        if name not in SECTIONS:
            raise DamagedArchiveError("a section is unknown")
        _check_positions(change, length_of(name))
    checking = Conversion(existing, "forbid")
    try:
        return checking.apply(SETTINGS, {**settings, **changes["tournament"]}), {
            name: change | {"rows": checking.apply(SECTIONS[name].schema, change["rows"])}
            for name, change in sections.items()
        }
    except ValidationError as error:
        raise DamagedArchiveError("it does not fit the schema") from error


def archive_from(everything: RowChanges) -> Archive:
    """The changes since nothing at all are a whole tournament. It is checked as a file would be."""
    settings, sections = read_changes(everything, {}, lambda section: 0)
    archive = archive_with(settings, {name: change["rows"] for name, change in sections.items()})
    check_archive(archive)
    check_logos(archive.get("logos", []))
    return archive


def archive_with(settings: TournamentRow, sections: Mapping[str, list[Json]]) -> Archive:
    return cast(Archive, {"format": FORMAT, "version": VERSION, "tournament": settings, **sections})


def _check_positions(change: SectionChange, length_before: int) -> None:
    positions, length = change["positions"], change["length"]
    is_orderly = positions == sorted({*positions}) and len(positions) == len(change["rows"])
    added = sum(position > length_before for position in positions)
    if not is_orderly or max(positions, default=0) > length:
        raise DamagedArchiveError("a row has no position of its own")
    if added != max(0, length - length_before):
        raise DamagedArchiveError("a row is missing")
