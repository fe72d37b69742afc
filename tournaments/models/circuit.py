from django.conf import settings
from django.db import models

from tournaments.models.tournament import Tournament


class Circuit(models.Model):
    """Several tournaments, whose places add up to one ranking."""

    slug = models.SlugField(max_length=60, unique=True)
    name = models.CharField(max_length=100)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT)
    tournaments = models.ManyToManyField(Tournament, related_name="circuits")
    points = models.JSONField()
    """From first place down. The last figure also goes to every lower place."""

    def __str__(self) -> str:
        return self.name
