from django.db import models

from tournaments.models.staff import Staff
from tournaments.models.tournament import Tournament


class JobQuerySet(models.QuerySet["Job"]):
    def unfinished(self) -> "JobQuerySet":
        return self.filter(state__in=(Job.State.QUEUED, Job.State.RUNNING))


class Job(models.Model):
    """Slow work, saved for whoever claims it. Its result can be made again, so it expires."""

    class State(models.TextChoices):
        QUEUED = "queued"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"

    tournament = models.ForeignKey(Tournament, models.PROTECT, related_name="jobs")
    author = models.ForeignKey(Staff, models.PROTECT, related_name="+")
    kind = models.CharField(max_length=30)
    params = models.JSONField()
    source = models.BinaryField(default=b"")
    language = models.CharField(max_length=10)
    state = models.CharField(max_length=10, choices=State, default=State.QUEUED, db_index=True)
    done = models.PositiveIntegerField(default=0)
    total = models.PositiveIntegerField()
    result = models.BinaryField(default=b"")
    error = models.JSONField(null=True)
    touched_at = models.DateTimeField()
    """A running job that stops reporting has lost its worker, and can be claimed again."""

    objects = JobQuerySet.as_manager()

    def __str__(self) -> str:
        return self.kind

    @property
    def is_over(self) -> bool:
        return self.state in (self.State.DONE, self.State.FAILED)
