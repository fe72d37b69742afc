from django.db import models

from tournaments.models.match import Match
from tournaments.models.staff import Staff
from tournaments.models.tournament import Tournament


class LogEntry(models.Model):
    """What belongs to no match's record. Only erasing a name or closing an account edits it."""

    class Kind(models.TextChoices):
        SETTINGS = "settings"
        ENTRY = "entry"
        ENTRY_REMOVED = "entry_removed"
        LIST = "list"
        ATTENDANCE = "attendance"
        CONTACTS_ERASED = "contacts_erased"
        NAME_ERASED = "name_erased"
        PRINTED = "printed"
        IMPORTED = "imported"
        CUSTODY = "custody"
        STAFF = "staff"
        STAFF_REVOKED = "staff_revoked"
        DRAW = "draw"
        PUBLISH = "publish"
        RETRACT = "retract"
        SWAP = "swap"
        RESEAT = "reseat"
        LATE_ENTRY = "late_entry"
        WITHDRAWAL = "withdrawal"
        REENTRY = "reentry"
        CONDUCT = "conduct"
        CONDUCT_ANNULLED = "conduct_annulled"
        SUBSTITUTION = "substitution"
        TABLE = "table"
        ROUND_START = "round_start"
        CALENDAR = "calendar"
        MOVED = "moved"
        TIME_UP = "time_up"
        GRACE_OVER = "grace_over"
        CLOCK_JUMP = "clock_jump"
        CALL_WITHDRAWN = "call_withdrawn"
        SIDES_CHANGED = "sides_changed"
        DRAW_KEPT = "draw_kept"
        SHEET_ANNULLED = "sheet_annulled"

    tournament = models.ForeignKey(Tournament, models.PROTECT, related_name="log")
    kind = models.CharField(max_length=20)
    data = models.JSONField()
    match = models.ForeignKey(Match, models.PROTECT, null=True, related_name="log")
    author = models.ForeignKey(Staff, models.PROTECT, null=True)
    at = models.DateTimeField()

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.kind
