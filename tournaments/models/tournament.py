from functools import cached_property

from django.db import models

from rules.catalogue import thaw_ruleset
from rules.game import Ruleset


class TableScoring(models.TextChoices):
    """What players may write with their own links."""

    OFF = "off"
    RESULT = "result"
    HANDS = "hands"


class Tournament(models.Model):
    slug = models.SlugField(max_length=60, unique=True)
    name = models.CharField(max_length=100)
    frozen_ruleset = models.JSONField()
    """A copy, so that an upgrade never rescores a played match."""
    table_count = models.PositiveIntegerField(null=True)
    """None means enough for all."""
    rest_minutes = models.PositiveSmallIntegerField(default=0)
    first_grace_minutes = models.PositiveSmallIntegerField(default=15)
    grace_minutes = models.PositiveSmallIntegerField(default=5)
    calls_held = models.BooleanField(default=False)
    next_call_at = models.DateTimeField(null=True, db_index=True)
    """When a free table can next be given out, once a rest or a round's start time has passed."""
    table_scoring = models.CharField(max_length=6, choices=TableScoring, default=TableScoring.OFF)
    move_up = models.BooleanField(default=False)
    """Whether the others take a disqualified entry's place."""
    published = models.BooleanField(default=False)
    version = models.PositiveBigIntegerField(default=1)
    """Raised by every write. Watchers poll it."""
    layout_version = models.PositiveBigIntegerField(default=1)
    """The last version that changed more than single matches, after which pages refetch."""
    created_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.name

    @cached_property
    def ruleset(self) -> Ruleset:
        return thaw_ruleset(self.frozen_ruleset)
