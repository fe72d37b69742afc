from django.db import models

from tournaments.models.tournament import Tournament

MOST_SPONSORS = 8


class Logo(models.Model):
    """The event's, or a sponsor's. It is kept in the database, so that a backup has it."""

    tournament = models.ForeignKey(Tournament, models.PROTECT, related_name="logos")
    is_sponsors = models.BooleanField(default=False)
    name = models.TextField(blank=True)
    content = models.BinaryField()
    """As Tento encoded it, never as it was uploaded."""
    digest = models.CharField(max_length=64)
    width = models.PositiveIntegerField()
    height = models.PositiveIntegerField()

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name
