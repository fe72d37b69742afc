"""Messages that wait for a job to send them, so that nobody waits for another's server."""

from django.db import models

from tournaments.models.subscription import Subscription


class Outgoing(models.Model):
    due_at = models.DateTimeField(null=True, db_index=True)
    """When to try next. None once it is sent."""
    attempts = models.PositiveSmallIntegerField(default=0)
    created_at = models.DateTimeField()

    class Meta:
        abstract = True


class Mail(Outgoing):
    """It is deleted once sent, since its text may hold a link that opens an account."""

    recipient = models.EmailField()
    subject = models.TextField()
    body = models.TextField()

    def __str__(self) -> str:
        return self.subject


class Notification(Outgoing):
    """It stays once sent, so that the same news is not told again."""

    subscription = models.ForeignKey(Subscription, models.CASCADE, related_name="notifications")
    key = models.TextField()
    """Names the news, such as one call of one match."""
    payload = models.JSONField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["subscription", "key"], name="each_news_once")
        ]

    def __str__(self) -> str:
        return self.key
