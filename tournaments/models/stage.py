from collections.abc import Iterable
from datetime import datetime
from functools import cached_property

from django.db import models

from tournaments.formats.fixtures import RoundId
from tournaments.formats.format import Format
from tournaments.formats.plans import read_stage
from tournaments.models.tournament import Tournament


class PlannedStages(models.Manager["Stage"]):
    def get_queryset(self) -> models.QuerySet["Stage"]:
        return super().get_queryset().filter(dropped=False)

    def of_categories(self) -> models.QuerySet["Stage"]:
        """Those in which a category begins."""
        return self.filter(plan__from__has_key="category")


class Stage(models.Model):
    tournament = models.ForeignKey(Tournament, models.PROTECT, related_name="stages")
    number = models.PositiveSmallIntegerField()
    plan = models.JSONField()
    label = models.TextField(blank=True)
    """A cache of `Graph.label_of`, so that a match names its stage without reading the plan."""
    round_starts = models.JSONField(default=dict)
    """ISO times, by `RoundId.key`."""
    calendar = models.JSONField(null=True)
    """In a season. It dates the rounds that are drawn later too."""
    dropped = models.BooleanField(default=False)
    """Taken out of the plan. It is kept for the matches of any draw that was taken back."""

    objects = PlannedStages()

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(
                fields=["tournament", "number"],
                condition=models.Q(dropped=False),
                name="one_stage_per_number",
            )
        ]

    def __str__(self) -> str:
        return f"stage {self.number}"

    @cached_property
    def format(self) -> Format:
        return read_stage(self.plan)

    def start_of(self, round_id: RoundId) -> datetime | None:
        """A round never goes ahead of an earlier one, as a group's otherwise could."""
        keys = (
            RoundId(round_id.section, n + 1).key
            for n in range(round_id.number if self.round_starts else 0)
        )
        return max(
            map(datetime.fromisoformat, filter(None, map(self.round_starts.get, keys))),
            default=None,
        )


class Publication(models.TextChoices):
    DRAFT = "draft"
    PUBLISHED = "published"
    RETRACTED = "retracted"


class DrawQuerySet(models.QuerySet["Draw"]):
    def standing_in(self, tournament: Tournament) -> "DrawQuerySet":
        """In the order in which they were made. Each stage has at most one draft."""
        own = self.filter(stage__tournament=tournament).select_related("stage")
        return own.exclude(publication=Publication.RETRACTED)

    def published_in(self, tournament: Tournament) -> "DrawQuerySet":
        return self.standing_in(tournament).filter(publication=Publication.PUBLISHED)

    def drafts_in(self, tournament: Tournament) -> "DrawQuerySet":
        return self.standing_in(tournament).filter(publication=Publication.DRAFT)

    def of_stages(self, numbers: Iterable[int]) -> "DrawQuerySet":
        return self.filter(stage__number__in=numbers)

    def latest_id_in(self, tournament: Tournament) -> int:
        """Of the published ones; 0 before the first."""
        return self.published_in(tournament).values_list("id", flat=True).last() or 0


class Draw(models.Model):
    stage = models.ForeignKey(Stage, models.PROTECT, related_name="draws")
    number = models.PositiveSmallIntegerField()
    """Within its stage, from 1: a Swiss stage has one per round."""
    seed = models.BigIntegerField()
    layout = models.JSONField()
    by_hand = models.BooleanField(default=False)
    adjusted = models.BooleanField(default=False)
    """The layout has changed since it was drawn, so the seed alone no longer repeats it."""
    compromises = models.JSONField(default=list)
    parted = models.JSONField(default=list)
    """The entries that were moved from their lots' positions to keep clubs apart."""
    basis = models.JSONField(null=True)
    """The qualifiers that it was made from, by pot, where a correction must be carried into it."""
    held = models.BooleanField(default=False)
    """Those qualifiers are in doubt: an earlier match is reopened or under appeal."""
    publication = models.CharField(max_length=10, choices=Publication, default=Publication.DRAFT)
    drawn_at = models.DateTimeField()

    objects = DrawQuerySet.as_manager()

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(
                fields=["stage", "number"],
                condition=~models.Q(publication=Publication.RETRACTED),
                name="one_standing_draw",
            )
        ]

    def __str__(self) -> str:
        return f"draw {self.seed}"

    @property
    def is_draft(self) -> bool:
        return self.publication == Publication.DRAFT
