from django.db import models

from tournaments.models.match import Match
from tournaments.models.staff import Staff


class Event(models.Model):
    """One line of a match's record. Appended, and edited only to erase a name."""

    match = models.ForeignKey(Match, models.PROTECT, related_name="events")
    sheet = models.PositiveSmallIntegerField()
    index = models.PositiveIntegerField()
    body = models.JSONField()
    author = models.ForeignKey(Staff, models.PROTECT, null=True)
    """None for the system, which writes only automatic walkovers and their annulments."""
    saved_at = models.DateTimeField()
    key = models.CharField(max_length=200, blank=True)
    """The request's idempotency key, on the first event that it wrote."""
    request_digest = models.CharField(max_length=64, blank=True)

    class Meta:
        ordering = ["sheet", "index"]
        constraints = [
            models.UniqueConstraint(fields=["match", "sheet", "index"], name="one_event_per_index"),
            models.UniqueConstraint(
                fields=["match", "key"], condition=~models.Q(key=""), name="one_request_per_key"
            ),
        ]

    def __str__(self) -> str:
        return f"event {self.index}"
