from django.conf import settings
from django.db import models

from tournaments.models.tournament import Tournament


class Role(models.TextChoices):
    ORGANIZER = "organizer"
    REFEREE = "referee"
    COMMITTEE = "committee"
    PLAYER = "player"


class Staff(models.Model):
    """Someone's role in one tournament, held through an account or a private link."""

    tournament = models.ForeignKey(Tournament, models.PROTECT, related_name="staff")
    role = models.CharField(max_length=12, choices=Role)
    name = models.CharField(max_length=150)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True)
    token = models.CharField(max_length=64, null=True, unique=True)  # noqa: DJ001 (many have none)
    code = models.CharField(max_length=8, null=True, unique=True)  # noqa: DJ001
    """Typed in place of the link."""
    tables = models.JSONField(default=list)
    """The tables that a referee is limited to. A head referee has none listed."""
    entry = models.ForeignKey("Entry", models.PROTECT, null=True, related_name="links")
    """For a player's link, whose it is."""
    revoked = models.BooleanField(default=False)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(user__isnull=False) | models.Q(token__isnull=False),
                name="staff_has_a_way_in",
            )
        ]
        indexes = [models.Index(fields=["user", "-tournament"], name="an_accounts_latest")]

    def __str__(self) -> str:
        return self.name

    def covers(self, table: int | None) -> bool:
        return not self.tables or table in self.tables

    @property
    def spaced_code(self) -> str:
        return f"{self.code[:4]} {self.code[4:]}" if self.code else ""

    @property
    def organizes(self) -> bool:
        return self.role == Role.ORGANIZER
