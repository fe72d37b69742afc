from django.db import models

from tournaments.models.match import Match
from tournaments.models.tournament import Tournament


class Table(models.Model):
    tournament = models.ForeignKey(Tournament, models.PROTECT, related_name="tables")
    number = models.PositiveIntegerField()
    closed = models.BooleanField(default=False)
    match = models.OneToOneField(Match, models.PROTECT, null=True, related_name="+")
    """The match that holds it now. `Match.table` also remembers where a finished one was played."""

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "number"], name="one_table_per_number")
        ]
        indexes = [
            models.Index(
                fields=["tournament", "number"],
                condition=models.Q(match__isnull=True),
                name="free_tables",
            )
        ]

    def __str__(self) -> str:
        return f"table {self.number}"
