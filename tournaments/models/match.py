from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import cached_property

from django.db import models

from rules.game import Json, MatchOptions
from rules.length import Length
from scoring.state import Reason
from scoring.summary import StateSummary
from tournaments.formats.advancement import BYE, Occupant, Status
from tournaments.formats.fixtures import WITH_STANDINGS, Phase, RoundId, Section
from tournaments.models.entry import Entry, read_player_names, sharing_a_player
from tournaments.models.staff import Staff
from tournaments.models.stage import Draw, Publication, Stage
from tournaments.models.tournament import Tournament


class MatchQuerySet(models.QuerySet["Match"]):
    def published(self) -> "MatchQuerySet":
        return self.filter(publication=Publication.PUBLISHED)

    def occupying(self) -> "MatchQuerySet":
        """Those whose sides are not free: called to a table, or playing."""
        called = models.Q(status=Status.READY, table__isnull=False)
        return self.published().filter(called | models.Q(status=Status.PLAYING))

    def eliminating(self) -> "MatchQuerySet":
        return self.exclude(section__in=WITH_STANDINGS)

    def covered_by(self, referee: Staff) -> "MatchQuerySet":
        """A head referee covers them all."""
        return self.filter(table__in=referee.tables) if referee.tables else self

    def that_are_on(self) -> "MatchQuerySet":
        """Those that are being played, or could be."""
        return self.filter(status__in=[Status.READY, Status.PLAYING])

    def without_skipped(self) -> "MatchQuerySet":
        """Leaving out byes, and a second final that was not needed."""
        return self.exclude(status=Status.SKIPPED)

    def unfinished(self) -> "MatchQuerySet":
        return self.exclude(status__in=[Status.FINISHED, Status.SKIPPED])

    def begun(self) -> "MatchQuerySet":
        return self.filter(has_begun=True)

    def with_sides(self) -> "MatchQuerySet":
        sides = Side.objects.select_related("entry")
        return self._with_their_stages().prefetch_related(models.Prefetch("sides", sides))

    def read_with_sides(self) -> "list[Match]":
        """A quicker `with_sides`, for matches whose sides will not be changed.

        A prefetch gives each match a query set of its own, and sides that point back at it. Those
        take long to build, and only the garbage collector can free them, which stops every thread.
        """
        matches = {match.id: match for match in self._with_their_stages()}
        sides = defaultdict(list)
        for side in Side.objects.filter(match__in=[*matches]).select_related("entry"):
            sides[side.match_id].append(side)
        for match in matches.values():
            match.loaded_sides = sides[match.id]
        return [*matches.values()]

    def read_with_players(self) -> "list[Match]":
        """With their sides, and the names of those sides' players."""
        matches = self.read_with_sides()
        read_player_names([side.entry for each in matches for side in each.side_rows if side.entry])
        return matches

    def _with_their_stages(self) -> "MatchQuerySet":
        """It fills the cached properties, which would otherwise cost a query for each match."""
        names = ("number", "label", "plan")
        return self.annotate(**{f"stage_{name}": models.F(f"stage__{name}") for name in names})


class Match(models.Model):
    tournament = models.ForeignKey(Tournament, models.PROTECT, related_name="matches")
    stage = models.ForeignKey(Stage, models.PROTECT, related_name="matches")
    draw = models.ForeignKey(Draw, models.CASCADE, related_name="matches")
    publication = models.CharField(max_length=10, choices=Publication, default=Publication.DRAFT)
    number = models.PositiveIntegerField()
    round = models.PositiveSmallIntegerField()
    phase = models.CharField(max_length=20)
    section = models.CharField(max_length=20)
    group = models.PositiveSmallIntegerField(null=True)
    places = models.JSONField()
    priority = models.PositiveSmallIntegerField(default=0)
    """How much play waits on it."""
    loser_returns = models.BooleanField(default=False)
    """A re-entry. A correction of who lost cancels it, or moves it if it has been drawn."""
    options: "models.JSONField[MatchOptions, MatchOptions]" = models.JSONField()
    sheet = models.PositiveSmallIntegerField(default=1)
    """Which of the match's records counts. A correction that changes its sides opens the next."""
    table = models.PositiveIntegerField(null=True)
    scheduled_at = models.DateTimeField(null=True)
    """In a season; and so are the two below."""
    venue = models.TextField(blank=True)
    """Empty for its first side's home."""
    is_moved = models.BooleanField(default=False)
    """Its date is its own, and no longer its round's."""
    not_before = models.DateTimeField(null=True)
    called_at = models.DateTimeField(null=True)
    grace_until = models.DateTimeField(null=True)
    alert_at = models.DateTimeField(null=True)
    """When its grace period or its clock runs out, until `handle_deadlines` has said so."""
    left_table_at = models.DateTimeField(null=True)
    """When play ended, from which its sides rest."""
    appeal_window_until = models.DateTimeField(null=True)
    """After a disqualification, neither its table nor its sides are called until then."""
    seconds_jumped = models.FloatField(default=0)
    """How far the computer's clock has jumped since its record began."""
    version = models.PositiveBigIntegerField()
    """The tournament's version when this match last changed."""

    # Caches, rebuilt from the record and from the matches that feed this one.
    status = models.CharField(max_length=10, choices=[(s.value, s.value) for s in Status])
    state: "models.JSONField[StateSummary, StateSummary]" = models.JSONField()
    event_count = models.PositiveIntegerField(default=0)
    has_begun = models.BooleanField(default=False)
    """Something that a person entered stands on its record."""
    finishers = models.JSONField()
    held = models.BooleanField(default=False)
    """A match that this one depends on is under appeal, or reopened after this one was drawn."""

    objects = MatchQuerySet.as_manager()

    loaded_sides: "Sequence[Side]" = ()
    """Left by `read_with_sides`."""

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(
                fields=["tournament", "number"],
                condition=~models.Q(publication=Publication.RETRACTED),
                name="one_match_per_number",
            )
        ]
        indexes = [
            models.Index(fields=["tournament", "version"]),
            models.Index(fields=["tournament", "status", "table", "-priority", "number"]),
            models.Index(
                fields=["alert_at"], condition=models.Q(alert_at__isnull=False), name="alerts"
            ),
            models.Index(fields=["tournament", "appeal_window_until"]),
            models.Index(fields=["tournament", "left_table_at"]),
        ]

    def __str__(self) -> str:
        return f"match {self.number}"

    @cached_property
    def stage_number(self) -> int:
        return self.stage.number

    @cached_property
    def stage_label(self) -> str:
        return self.stage.label

    @cached_property
    def stage_plan(self) -> Json:
        plan: Json = self.stage.plan
        return plan

    @property
    def stage_source(self) -> int | None:
        """The stage that its own takes from, where the plan spells that out."""
        source: Json = self.stage_plan.get("from") or {}
        return source.get("stage")

    @property
    def named_group(self) -> int | None:
        """A league is stored as group 1, but nobody calls it "Group A"."""
        return self.group if self.group and self.stage_plan.get("groups") != 1 else None

    @property
    def length(self) -> Length:
        return Length.of(self.options)

    @property
    def is_drawn(self) -> bool:
        """It ended level."""
        return self.state["reason"] == Reason.DRAW

    @property
    def round_id(self) -> RoundId:
        return RoundId(Section(self.section), self.round, Phase(self.phase))

    @property
    def side_rows(self) -> "list[Side]":
        return [*(self.loaded_sides or self.sides.all())]

    @property
    def entry_ids(self) -> list[int | None]:
        return [side.entry_id for side in self.side_rows]

    @property
    def occupants(self) -> list[Occupant]:
        return [side.occupant for side in self.side_rows]

    @property
    def where_played(self) -> str:
        """In a season, the first side is at home."""
        home = self.side_rows[0].entry
        return self.venue or (home.venue if home else "")

    @property
    def is_on(self) -> bool:
        """It is being played, or could be."""
        return self.status in (Status.READY, Status.PLAYING)

    @property
    def is_playable(self) -> bool:
        return self.is_on or self.status == Status.FINISHED

    @property
    def clock_offset(self) -> timedelta:
        return timedelta(seconds=self.seconds_jumped)

    @property
    def deadline(self) -> datetime | None:
        """When its running clock runs out, by the computer's."""
        on_record = self.state["clock"]["deadline"]
        return datetime.fromisoformat(on_record) + self.clock_offset if on_record else None

    @property
    def runs_out_at(self) -> datetime | None:
        """Its grace period, or its clock."""
        if self.status == Status.PLAYING:
            return self.deadline
        return self.grace_until if self.status == Status.READY else None

    @property
    def holds_others(self) -> bool:
        return self.held or bool(self.state["open_appeals"])

    def time_on_record(self, moment: datetime) -> datetime:
        """The computer's time, as its record counts it."""
        return moment - self.clock_offset

    def keeping_its_sides(self) -> "MatchQuerySet":
        """The other matches that one of its players is called to, or playing."""
        entries = [entry for entry in self.entry_ids if entry]
        shared = sharing_a_player(self.tournament, entries)
        others = Match.objects.occupying().exclude(id=self.id)
        return others.filter(sides__entry__in={*entries}.union(*shared.values())).distinct()


class Side(models.Model):
    match = models.ForeignKey(Match, models.CASCADE, related_name="sides")
    index = models.PositiveSmallIntegerField()
    source = models.ForeignKey(Match, models.CASCADE, null=True, related_name="feeds")
    source_number = models.PositiveIntegerField(null=True)
    """The source's number, for "winner of match 5" with no join."""
    source_rank = models.PositiveSmallIntegerField(null=True)
    entry = models.ForeignKey(Entry, models.PROTECT, null=True, related_name="sides")
    bye = models.BooleanField(default=False)
    disqualified = models.BooleanField(default=False)
    """In this match: a cache of its record."""

    class Meta:
        ordering = ["index"]
        constraints = [
            models.UniqueConstraint(fields=["match", "index"], name="one_side_per_index"),
            models.CheckConstraint(
                condition=models.Q(bye=False) | models.Q(entry__isnull=True), name="a_bye_is_nobody"
            ),
        ]

    def __str__(self) -> str:
        return f"side {self.index}"

    @property
    def occupant(self) -> Occupant:
        return BYE if self.bye else self.entry_id

    def seat(self, occupant: Occupant) -> None:
        self.bye = occupant == BYE
        self.entry_id = occupant if isinstance(occupant, int) else None
