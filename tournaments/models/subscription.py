"""Phones that asked to be notified, by Web Push."""

from django.db import models

from tournaments.models.entry import Entry
from tournaments.models.staff import Staff
from tournaments.models.tournament import Tournament


class Audience(models.Model):
    """How far a tournament's subscribers have been told. A row of its own locks out no write."""

    tournament = models.OneToOneField(Tournament, models.CASCADE, related_name="audience")
    told_version = models.PositiveBigIntegerField(default=0)

    def __str__(self) -> str:
        return f"audience {self.id}"


class Subscription(models.Model):
    audience = models.ForeignKey(Audience, models.CASCADE, related_name="subscriptions")
    entry = models.ForeignKey(Entry, models.CASCADE, related_name="subscriptions")
    link = models.ForeignKey(Staff, models.CASCADE, null=True, related_name="+")
    """The entry's own link, if the phone held it. Otherwise it only follows the entry."""
    endpoint = models.CharField(max_length=2000)
    p256dh = models.CharField(max_length=100)
    auth = models.CharField(max_length=30)
    language = models.CharField(max_length=10)
    created_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["entry", "endpoint"], name="one_subscription_per_phone")
        ]

    def __str__(self) -> str:
        return f"subscription {self.id}"


class PushKey(models.Model):
    """The installation's one VAPID key. In the database, it outlives a restore with the phones."""

    private = models.CharField(max_length=100)
    public = models.CharField(max_length=100)

    def __str__(self) -> str:
        return self.public
