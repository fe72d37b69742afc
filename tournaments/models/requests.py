"""What a table asks of the staff or of its opponents. Each waits until someone answers it."""

from django.db import models

from tournaments.models.entry import Entry
from tournaments.models.match import Match
from tournaments.models.staff import Staff
from tournaments.models.tournament import Tournament


class Request(models.Model):
    tournament = models.ForeignKey(Tournament, models.PROTECT, related_name="%(class)ss")
    entry = models.ForeignKey(Entry, models.PROTECT, related_name="%(class)ss")
    asked_by = models.ForeignKey(Staff, models.PROTECT, related_name="+")
    asked_at = models.DateTimeField()
    answered_by = models.ForeignKey(Staff, models.PROTECT, null=True, related_name="+")
    answered_at = models.DateTimeField(null=True)

    class Meta:
        abstract = True
        ordering = ["id"]


class Call(Request):
    """For a referee. One claims it by becoming `answered_by`, and resolves it at `answered_at`."""

    class Reason(models.TextChoices):
        DOUBT = "doubt"
        APPEAL = "appeal"
        ABSENCE = "absence"
        DISPUTE = "dispute"

    match = models.ForeignKey(Match, models.PROTECT, related_name="calls")
    reason = models.CharField(max_length=10, choices=Reason)

    def __str__(self) -> str:
        return f"call: {self.reason}"


class Report(Request):
    """One side's word on how a match ended. It is no part of the record until the other agrees."""

    match = models.ForeignKey(Match, models.PROTECT, related_name="reports")
    events = models.JSONField()
    sheet = models.PositiveSmallIntegerField()
    expected = models.PositiveIntegerField()
    agreed = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"report {self.id}"


class Proposal(Request):
    """One side's wish for another date, in a season."""

    match = models.ForeignKey(Match, models.PROTECT, related_name="proposals")
    scheduled_at = models.DateTimeField()
    venue = models.TextField(blank=True)
    """Empty for the same place."""
    agreed = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"proposal {self.id}"


class Substitution(Request):
    leaving = models.TextField()
    coming = models.TextField()
    reason = models.TextField(blank=True)
    """The force majeure, for someone who is no registered reserve."""
    approved = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"{self.coming} for {self.leaving}"
