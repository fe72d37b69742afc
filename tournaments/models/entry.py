from django.db import models

from tournaments.models.tournament import Tournament
from tournaments.spelling import name_from_players


class EntryQuerySet(models.QuerySet["Entry"]):
    def signed_up(self) -> "EntryQuerySet":
        return self.filter(removed=False, waiting=False)

    def listed(self) -> "EntryQuerySet":
        """Signed up, or on the waiting list."""
        return self.filter(removed=False)

    def waiting_list(self) -> "EntryQuerySet":
        return self.filter(removed=False, waiting=True).order_by("waiting_since", "number")


class Entry(models.Model):
    """A dupla, a trio or one player."""

    tournament = models.ForeignKey(Tournament, models.PROTECT, related_name="entries")
    number = models.PositiveIntegerField()
    name = models.TextField()
    folded_name = models.TextField()
    seed = models.PositiveIntegerField(null=True)
    club = models.TextField(blank=True)
    reserves = models.JSONField(default=list)
    contact = models.TextField(blank=True)
    """For organizers only. It is kept out of the log, so that it can be erased."""
    paid = models.BooleanField(default=False)
    present = models.BooleanField(default=False)
    waiting = models.BooleanField(default=False)
    waiting_since = models.DateTimeField(null=True)
    removed = models.BooleanField(default=False)
    withdrawn_after = models.PositiveBigIntegerField(null=True)
    """The id of the last draw published when it left, so that what it had earned by then stands."""

    objects = EntryQuerySet.as_manager()

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "number"], name="one_entry_per_number"),
            models.UniqueConstraint(
                fields=["tournament", "folded_name"],
                condition=models.Q(removed=False),
                name="one_entry_per_name",
            ),
            models.UniqueConstraint(
                fields=["tournament", "seed"],
                condition=models.Q(removed=False),
                name="one_entry_per_seed",
            ),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def is_withdrawn(self) -> bool:
        return self.withdrawn_after is not None

    @property
    def short_name(self) -> str:
        """Where room is short: first names, if partners' names are all that it has."""
        players = self.player_names
        is_unnamed = len(players) > 1 and self.name == name_from_players(players)
        return name_from_players([each.split()[0] for each in players]) if is_unnamed else self.name

    @property
    def player_names(self) -> list[str]:
        return [player.name for player in self.players.all()]

    @property
    def lineup(self) -> str:
        """To go under its name, so nothing for a lone player who is that name."""
        return "" if self.player_names == [self.name] else ", ".join(self.player_names)


class Player(models.Model):
    entry = models.ForeignKey(Entry, models.PROTECT, related_name="players")
    position = models.PositiveSmallIntegerField()
    name = models.TextField()
    folded_name = models.TextField(db_index=True)

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["entry", "position"], name="one_player_per_position")
        ]

    def __str__(self) -> str:
        return self.name
