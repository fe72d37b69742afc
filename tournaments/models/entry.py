from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import date
from itertools import permutations

from django.db import models

from tournaments.models.tournament import Tournament
from tournaments.money.references import reference_for
from tournaments.text.spelling import first_name, name_from_players


class EntryQuerySet(models.QuerySet["Entry"]):
    def signed_up(self) -> "EntryQuerySet":
        return self.filter(removed=False, waiting=False)

    def holding_places(self) -> "EntryQuerySet":
        return self.signed_up().filter(withdrawn_after=None)

    def listed(self) -> "EntryQuerySet":
        """Signed up, or on the waiting list."""
        return self.filter(removed=False)

    def waiting_list(self) -> "EntryQuerySet":
        return self.filter(removed=False, waiting=True).order_by("waiting_since", "number")

    def owing(self) -> "EntryQuerySet":
        return self.filter(is_charged=True, paid=False)

    def with_private_details(self) -> "EntryQuerySet":
        return self.exclude(contact="", answers={}, birth_dates=[])

    def erase_private_details(self) -> int:
        """Gives the number of entries that had any."""
        return self.with_private_details().update(contact="", answers={}, birth_dates=[])


class Entry(models.Model):
    """A dupla, a trio or one player."""

    class WaitingReason(models.TextChoices):
        """Other than the lack of a place."""

        DRAFT = "draft"
        """It signed up while a draw was in draft."""
        SET_ASIDE = "set_aside"
        """It had a place, and the organizer took it back."""

    tournament = models.ForeignKey(Tournament, models.PROTECT, related_name="entries")
    number = models.PositiveIntegerField()
    name = models.TextField()
    folded_name = models.TextField()
    seed = models.PositiveIntegerField(null=True)
    club = models.TextField(blank=True)
    category = models.TextField(blank=True)
    """Spelt as in the tournament's `categories`."""
    reserves = models.JSONField(default=list)
    answers = models.JSONField(default=dict)
    """To the organizer's questions. Like the dates of birth, they are as private as the contact."""
    birth_dates = models.JSONField(default=list)
    """Empty, or an ISO date or None for each player."""
    contact = models.TextField(blank=True)
    """For organizers only. It is kept out of the log, so that it can be erased."""
    venue = models.TextField(blank=True)
    """Where it plays at home, in a season."""
    own_fee = models.PositiveIntegerField(null=True)
    """In centavos, in place of its category's or the tournament's."""
    amount_paid = models.BigIntegerField(default=0)
    """Its fees less its refunds, in centavos. It is a cache of the cash book."""
    is_charged = models.BooleanField(default=False)
    """A fee is set for it, so `paid` and `paid_by` are caches too. Otherwise they are ticks."""
    paid = models.BooleanField(default=False)
    paid_by = models.JSONField(default=list)
    """While it is not paid in full, the positions of the players who have paid their share."""
    present = models.BooleanField(default=False)
    waiting = models.BooleanField(default=False)
    waiting_since = models.DateTimeField(null=True)
    waiting_reason = models.CharField(max_length=10, choices=WaitingReason, blank=True)
    qualified_as = models.TextField(blank=True)
    """If a qualifier sent it: that tournament's address and its number there, as "bauru:12"."""
    removed = models.BooleanField(default=False)
    withdrawn_after = models.PositiveBigIntegerField(null=True)
    """The id of the last draw published when it left, so that what it had earned by then stands."""

    objects = EntryQuerySet.as_manager()

    loaded_player_names: Sequence[str] = ()
    """Left by `read_player_names`."""

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "number"], name="one_entry_per_number"),
            models.UniqueConstraint(
                fields=["tournament", "category", "folded_name"],
                condition=models.Q(removed=False),
                name="one_entry_per_name",
            ),
            models.UniqueConstraint(
                fields=["tournament", "category", "seed"],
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
    def own_name(self) -> str:
        """Empty where its name is only its players', which follows a change of theirs."""
        return "" if self.name == name_from_players(self.player_names) else self.name

    @property
    def shares_paid(self) -> list[str]:
        """Who has paid their part of a fee that is still open."""
        return [] if self.paid else [self.player_names[position] for position in self.paid_by]

    @property
    def born_on(self) -> list[date | None]:
        return [date.fromisoformat(day) if day else None for day in self.birth_dates]

    @property
    def fee(self) -> int:
        """In centavos."""
        return self.tournament.fee_for(self.category) if self.own_fee is None else self.own_fee

    @property
    def has_a_fee_set(self) -> bool:
        """Its own or its category's may be 0, which lets it off."""
        category = self.tournament.category_named(self.category)
        fees = self.own_fee, category.fee if category else None, self.tournament.entry_fee or None
        return any(fee is not None for fee in fees)

    @property
    def amount_due(self) -> int:
        """In centavos."""
        return max(0, self.fee - self.amount_paid) if self.fee and not self.paid else 0

    @property
    def pix_reference(self) -> str:
        return reference_for(self.number, self.tournament.created_at)

    @property
    def short_name(self) -> str:
        """Where room is short: first names, if partners' names are all that it has."""
        players = self.player_names
        is_unnamed = len(players) > 1 and not self.own_name
        return name_from_players([*map(first_name, players)]) if is_unnamed else self.name

    @property
    def player_names(self) -> list[str]:
        return [*(self.loaded_player_names or (player.name for player in self.players.all()))]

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


def sharing_a_player(tournament: Tournament, entries: Collection[int]) -> dict[int, set[int]]:
    """For each of those entries, the ones of other categories in which a player of its plays."""
    if not tournament.has_several_categories:
        return {}
    names = Player.objects.filter(entry__in=entries).values("folded_name")
    players = Player.objects.filter(
        models.Exists(tournament.stages.of_categories()),  # `is_divided`, in the same query
        folded_name__in=names,
        entry__tournament=tournament,
        entry__removed=False,
    )
    by_name: dict[str, dict[int, str]] = defaultdict(dict)
    for name, entry, category in players.values_list("folded_name", "entry", "entry__category"):
        by_name[name][entry] = category
    shared = defaultdict(set)
    for categories in by_name.values():
        for one, other in permutations(categories, 2):
            if categories[one] != categories[other]:
                shared[one].add(other)
    return {entry: shared[entry] for entry in entries if entry in shared}


def read_player_names(entries: Collection[Entry]) -> None:
    """For entries that are only shown. See `read_with_sides` for why it is no prefetch."""
    names = defaultdict(list)
    for entry_id, name in Player.objects.filter(entry__in=entries).values_list("entry", "name"):
        names[entry_id].append(name)
    for entry in entries:
        entry.loaded_player_names = names[entry.id]
