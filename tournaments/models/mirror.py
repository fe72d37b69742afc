"""The two ends of a mirror. Neither row is part of the tournament, so no archive has them."""

from django.conf import settings
from django.db import models

from tournaments.models.staff import Staff
from tournaments.models.tournament import Tournament

UNREACHABLE, UNKNOWN_KEY, HOLD_IS_FULL = "server_unreachable", "unknown_key", "hold_is_full"
"""The faults that pages tell apart."""


class Mirror(models.Model):
    """On a laptop: the server that shows one of its tournaments."""

    class State(models.TextChoices):
        ARRIVING = "arriving"
        """It was taken from the server, which has yet to hear that it arrived."""
        SENDING = "sending"
        OUTRUN = "outrun"
        """The server has changes that this laptop lacks, as after an old backup was restored."""
        LEAVING = "leaving"
        """It is being handed back, and the server has yet to say that it has it."""
        RETURNED = "returned"
        RECLAIMED = "reclaimed"

    ENDED = (State.RETURNED, State.RECLAIMED)

    tournament = models.OneToOneField(Tournament, models.CASCADE, related_name="mirror")
    organizer = models.ForeignKey(Staff, models.SET_NULL, null=True, related_name="+")
    """In whose name the server takes its deliveries."""
    server = models.CharField(max_length=200)
    """Its origin."""
    slug = models.SlugField(max_length=60)
    """The tournament's, on the server."""
    key = models.CharField(max_length=64)
    """It opens that one tournament there, and nothing else."""
    state = models.CharField(max_length=10, choices=State)
    runs = models.JSONField(default=dict)
    """The last version that each run of this installation set out to send, by the run's name."""
    sent_version = models.PositiveBigIntegerField()
    """The last one that the server said it has."""
    fault = models.CharField(max_length=40, blank=True)
    """The code of what is wrong, while something is."""
    fault_message = models.TextField(blank=True)
    failing_since = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.url

    @property
    def must_be_published_again(self) -> bool:
        return self.state == self.State.SENDING and self.fault in (UNKNOWN_KEY, HOLD_IS_FULL)

    @property
    def url(self) -> str:
        """Of the public page there."""
        return f"{self.server}/t/{self.slug}/"


class Hold(models.Model):
    """On a server: a laptop's right to one tournament. Once ended, it stays to say so."""

    class Ending(models.TextChoices):
        RETURNED = "returned"
        RECLAIMED = "reclaimed"

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="holds")
    organizer = models.ForeignKey(Staff, models.CASCADE, related_name="+")
    """Who let the laptop have it."""
    digest = models.CharField(max_length=64, unique=True)
    """Of the laptop's key."""
    run = models.CharField(max_length=32)
    """Of the stamp at which the copy stands."""
    published_by = models.CharField(max_length=32, blank=True)
    """Until the first delivery, the laptop's run that published it, which may ask again."""
    awaits_arrival = models.BooleanField(default=False)
    """A laptop took the tournament and has yet to use its key, so the answer may have been lost."""
    received_bytes = models.PositiveBigIntegerField(default=0)
    ending = models.CharField(max_length=10, choices=Ending, blank=True)

    def __str__(self) -> str:
        return f"hold {self.id}"


class Pairing(models.Model):
    """On a server: a short-lived code, which is typed on a laptop in place of a token."""

    code = models.CharField(max_length=8, unique=True)
    account = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True)
    """With one, the code publishes a laptop's tournament under it."""
    organizer = models.ForeignKey(Staff, models.CASCADE, null=True, related_name="+")
    """With one, the code takes that organizer's tournament to a laptop."""
    expires_at = models.DateTimeField()
    used_by = models.CharField(max_length=32, blank=True)
    """The run of the first laptop that typed it. It serves no other."""

    def __str__(self) -> str:
        return f"pairing {self.id}"
