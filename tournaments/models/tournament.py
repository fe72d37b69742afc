from functools import cached_property

from django.db import models

from rules.catalogue import thaw_ruleset
from rules.game import Ruleset
from rules.terms import Terms
from tournaments.pix import pix_code, read_pix_key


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

    details = models.TextField(blank=True)
    """When and where, for the poster and the sign-up form."""
    signup_open = models.BooleanField(default=False)
    signup_cap = models.PositiveIntegerField(null=True)
    entry_fee = models.PositiveIntegerField(null=True)
    """In centavos."""
    pix_key = models.TextField(blank=True)
    pix_name = models.TextField(blank=True)
    pix_city = models.TextField(blank=True)
    check_in = models.BooleanField(default=False)
    prizes = models.JSONField(default=list)
    """From first place down."""
    announcements = models.JSONField(default=list)
    wifi_name = models.TextField(blank=True)
    wifi_password = models.TextField(blank=True)
    printed_origins = models.JSONField(default=dict)
    """The address in the QR codes of each kind of document, when it was last made."""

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

    @cached_property
    def terms(self) -> Terms:
        """Its house rules, before any stage's own options."""
        return Terms.of(self.ruleset, {})

    @property
    def takes_signups(self) -> bool:
        return self.signup_open and not self.published

    @property
    def is_announced(self) -> bool:
        """Its name and its regulation are public, though its draw may not be yet."""
        return self.signup_open or self.check_in or self.published

    @property
    def pix_code(self) -> str:
        if not self.entry_fee or not self.pix_key:
            return ""
        return pix_code(read_pix_key(self.pix_key), self.pix_name, self.pix_city, self.entry_fee)
