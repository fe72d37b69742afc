"""One thing that a dupla's phone is told."""

from dataclasses import dataclass
from datetime import datetime

from tournaments.models import Match
from tournaments.text.joining import dotted


@dataclass(frozen=True, slots=True)
class News:
    entry_id: int
    key: str
    """The same for as long as this news holds, so that it is told once."""
    title: str
    body: str
    is_stale: bool = False
    """It holds, but it is too late to tell anyone who has not heard."""
    is_private: bool = False
    """For the dupla itself, and not for those who follow it."""
    not_before: datetime | None = None


def names_in(match: Match) -> str:
    """With the stage's, since one person may play in two categories."""
    names = " × ".join(side.entry.name if side.entry else "?" for side in match.side_rows)
    return dotted(match.stage_label, names)
