from functools import cached_property

from django.db import models

from tournaments.formats.format import Format
from tournaments.formats.plans import read_stage
from tournaments.models.tournament import Tournament


class Stage(models.Model):
    tournament = models.ForeignKey(Tournament, models.PROTECT, related_name="stages")
    number = models.PositiveSmallIntegerField()
    plan = models.JSONField()

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "number"], name="one_stage_per_number")
        ]

    def __str__(self) -> str:
        return f"stage {self.number}"

    @cached_property
    def format(self) -> Format:
        return read_stage(self.plan)


class Publication(models.TextChoices):
    DRAFT = "draft"
    PUBLISHED = "published"
    RETRACTED = "retracted"


class Draw(models.Model):
    stage = models.ForeignKey(Stage, models.PROTECT, related_name="draws")
    seed = models.BigIntegerField()
    layout = models.JSONField()
    publication = models.CharField(max_length=10, choices=Publication, default=Publication.DRAFT)
    drawn_at = models.DateTimeField()

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(
                fields=["stage"],
                condition=~models.Q(publication=Publication.RETRACTED),
                name="one_standing_draw",
            )
        ]

    def __str__(self) -> str:
        return f"draw {self.seed}"
