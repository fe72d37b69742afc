from django.conf import settings
from django.db import models

from tournaments.models.bin import Binnable
from tournaments.models.tournament import Tournament


class Circuit(Binnable):
    """Several tournaments, whose places add up to one ranking."""

    class By(models.TextChoices):
        """What makes entries of different tournaments one row."""

        LINEUP = "lineup"
        NAME = "name"

    class Named(models.TextChoices):
        """What may have two spellings."""

        PERSON = "person"
        TEAM = "team"
        CLUB = "club"

    slug = models.SlugField(max_length=60, unique=True)
    name = models.CharField(max_length=100)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT)
    tournaments = models.ManyToManyField(Tournament, related_name="circuits")
    points = models.JSONField()
    """From first place down. The last figure also goes to every lower place."""
    by = models.CharField(max_length=6, choices=By, default=By.LINEUP)
    best = models.PositiveSmallIntegerField(null=True)
    """How many of a row's tournaments count. None for all."""
    aliases = models.JSONField(default=dict)
    """By what they name, the groups of spellings that the owner said are one."""
    people = models.JSONField(default=dict)
    """The owner's answers: by folded name, which person each of its appearances is."""

    def __str__(self) -> str:
        return self.name
