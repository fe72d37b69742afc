from django.db import models

from tournaments.models.entry import Entry
from tournaments.models.staff import Staff
from tournaments.models.tournament import Tournament


class Conduct(models.Model):
    """A ruling away from any table, about an entry or the event. The log holds its history."""

    tournament = models.ForeignKey(Tournament, models.PROTECT, related_name="conduct")
    entry = models.ForeignKey(Entry, models.PROTECT, null=True, related_name="conduct")
    code = models.CharField(max_length=40)
    sanction = models.CharField(max_length=12)
    note = models.TextField()
    author = models.ForeignKey(Staff, models.PROTECT, related_name="+")
    at = models.DateTimeField()
    after_draw = models.PositiveBigIntegerField()
    """The id of the last draw published by then, so that what the entry had earned stands."""
    annulled = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.code
