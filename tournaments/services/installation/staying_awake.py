"""Keeps a laptop from sleeping while a tournament is being played."""

from contextlib import ExitStack
from datetime import timedelta

from django.db.models import Q
from django.utils import timezone
from wakepy import keep

from tournaments.installation.notes import read_note, write_note
from tournaments.queries.hall.unfinished import unfinished_here

LONGEST_BREAK = timedelta(hours=3)
SECONDS_BETWEEN_LOOKS = 5
_NOTE = "awake"


def is_being_played() -> bool:
    """From the check-in on, and through lunch. One that was left unfinished stops counting."""
    is_current = Q(written_at__gt=timezone.now() - LONGEST_BREAK) | Q(date=timezone.localdate())
    return any(unfinished_here(is_current & (Q(published=True) | Q(check_in=True))))


class SleepGuard:
    def __init__(self) -> None:
        self.is_obeyed: bool | None = None
        """Whether the system agreed to stay awake. None while it is not being asked to."""
        self._request = ExitStack()

    def keep_awake_during_play(self) -> None:
        """Always from the same thread, as wakepy requires."""
        if not is_being_played():
            self._request.close()
            self.is_obeyed = None
        elif self.is_obeyed is None:
            # The screen stays on too: it may be the TV, and Modern Standby begins when it goes off.
            mode = self._request.enter_context(keep.presenting(on_fail="pass"))
            self.is_obeyed = bool(mode.active)
        if is_kept_awake() != self.is_obeyed:  # the pages may be served by another process
            write_note(_NOTE, {"is_obeyed": str(self.is_obeyed)})


def is_kept_awake() -> bool | None:
    return {"True": True, "False": False}.get(read_note(_NOTE).get("is_obeyed", ""))


sleep_guard = SleepGuard()
