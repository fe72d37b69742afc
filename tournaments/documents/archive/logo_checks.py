"""That an archive's logos are what an upload would have left."""

from collections.abc import Sequence

from tournaments.documents.archive.field_types import DamagedArchiveError
from tournaments.documents.archive.rows import LogoRow
from tournaments.documents.pictures.logos import EncodedLogo, is_sound
from tournaments.models.logo import MOST_SPONSORS


def check_logos(rows: Sequence[LogoRow]) -> None:
    sponsors = sum(row.get("is_sponsors", False) for row in rows)
    if sponsors > MOST_SPONSORS or len(rows) - sponsors > 1:
        raise DamagedArchiveError("there are too many logos")
    for row in rows:
        content = row["content"]
        assert isinstance(content, bytes)
        if not is_sound(EncodedLogo(content, row["digest"], row["width"], row["height"])):
            raise DamagedArchiveError("a logo is not as Tento encodes them")
