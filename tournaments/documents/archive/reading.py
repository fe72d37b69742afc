"""From a file's bytes to an `Archive` that is fit to be stored."""

import json

from pydantic import ValidationError

from rules.game import Json
from tournaments.documents.archive.checks import check_archive
from tournaments.documents.archive.field_types import (
    Conversion,
    DamagedArchiveError,
    NewerArchiveError,
)
from tournaments.documents.archive.format import FORMAT, SCHEMA, VERSION, Archive, checksum
from tournaments.documents.archive.logo_checks import check_logos


class NoArchiveError(Exception):
    """The file is something else."""


def read_archive(data: bytes) -> Archive:
    """Its references are still positions, and each names a row."""
    document = _parsed(data)
    if isinstance(version := document.get("version"), int) and version > VERSION:
        raise NewerArchiveError(f"version {version}")
    if document.get("sha256") != checksum(document):
        raise DamagedArchiveError("the checksum differs")

    def existing(section: str, position: int) -> int:
        rows = document.get(section)
        if not isinstance(rows, list) or not 1 <= position <= len(rows):
            raise DamagedArchiveError(f"{section} has no row {position}")
        return position

    try:
        # A later release adds fields and sections without raising the version.
        archive = Conversion(existing, "ignore").apply(SCHEMA, document)
    except ValidationError as error:
        raise DamagedArchiveError("it does not fit the schema") from error
    check_archive(archive)
    check_logos(archive.get("logos", []))
    # An earlier release told its players that their names become public only with the draw.
    archive["tournament"].setdefault("lists_entries", False)
    return archive


def _parsed(data: bytes) -> Json:
    try:
        document = storable_json(data)
    except (ValueError, RecursionError) as error:
        if FORMAT.encode() in data[:100]:
            raise DamagedArchiveError("it is no JSON") from error
        raise NoArchiveError from error
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise NoArchiveError
    return document


def storable_json(data: bytes) -> object:
    document = json.loads(data)
    # Python reads NaN and half a surrogate pair, which no database stores.
    json.dumps(document, ensure_ascii=False, allow_nan=False).encode()
    return document
