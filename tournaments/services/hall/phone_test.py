"""Whether a phone has got through to this computer. It is only worth remembering for a while."""

import contextlib
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.utils import timezone

from tournaments.installation.laptop import is_a_laptop
from tournaments.installation.notes import read_note, write_note

_NOTE, _REMEMBERED = "last-phone", timedelta(minutes=15)


@dataclass(frozen=True, slots=True)
class PhoneSeen:
    at: datetime
    address: str
    """The one of this computer's that it came to."""


def note_phone(address: str) -> None:
    if is_a_laptop():
        with contextlib.suppress(OSError):
            write_note(_NOTE, {"at": timezone.now().isoformat(), "address": address})


def last_phone() -> PhoneSeen | None:
    note = read_note(_NOTE)
    try:
        seen = PhoneSeen(datetime.fromisoformat(note["at"]), note["address"])
    except (KeyError, ValueError):
        return None
    return seen if abs(timezone.now() - seen.at) < _REMEMBERED else None
