from functools import cached_property

from django.conf import settings
from django.db import models
from django.utils import timezone

from rules.catalogue import thaw_ruleset
from rules.game import Ruleset
from rules.refusal import Refusal
from rules.terms import Terms
from tournaments.formats.categories import Category
from tournaments.lists.questions import SignupQuestion
from tournaments.models.bin import Binnable
from tournaments.money.pix import pix_code, read_pix_key
from tournaments.text.spelling import fold_name


class TableScoring(models.TextChoices):
    """What players may write with their own links."""

    OFF = "off"
    RESULT = "result"
    HANDS = "hands"


class Mode(models.TextChoices):
    DAY = "day"
    """In one hall, where matches are called to tables."""
    SEASON = "season"
    """Over weeks, in bars and homes, where matches have dates."""


class Custody(models.TextChoices):
    """Which installation may write to it. There is only ever one."""

    HERE = "here"
    MIRRORED = "mirrored"
    """Here, and a server shows a copy."""
    WITH_A_LAPTOP = "laptop"
    """This is the server's copy."""
    WITH_A_SERVER = "server"
    """This is a laptop's copy."""


ELSEWHERE = (Custody.WITH_A_LAPTOP, Custody.WITH_A_SERVER)


def usual_time_zone() -> str:
    return str(settings.TIME_ZONE)


def is_usually_listed() -> bool:
    """In a hall the first page is how players find it. Among strangers, its organizer chooses."""
    return not settings.OPEN_SIGNUP


class Tournament(Binnable):
    slug = models.SlugField(max_length=60, unique=True)
    name = models.CharField(max_length=100)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    """The account that made it, and whose limits it counts against."""
    city = models.TextField(blank=True)
    date = models.DateField(default=timezone.localdate)
    """The day on which it starts."""
    time_zone = models.CharField(max_length=64, default=usual_time_zone)
    listed = models.BooleanField(default=is_usually_listed)
    """Whether its organizer wants it on the first page."""
    barred = models.BooleanField(default=False)
    """The server's owner took it off the first page, whatever its organizer wants."""
    folded_title = models.TextField(blank=True)
    """Its name and its city, as a search compares them."""
    frozen_ruleset = models.JSONField()
    """A copy, so that an upgrade never rescores a played match."""
    mode = models.CharField(max_length=6, choices=Mode, default=Mode.DAY)
    report_hours = models.PositiveSmallIntegerField(null=True)
    """In a season, after how many hours a report that nobody answered stands."""
    table_count = models.PositiveIntegerField(null=True)
    """None means enough for all."""
    rest_minutes = models.PositiveSmallIntegerField(default=0)
    first_grace_minutes = models.PositiveSmallIntegerField(default=15)
    grace_minutes = models.PositiveSmallIntegerField(default=5)
    calls_held = models.BooleanField(default=False)
    next_call_at = models.DateTimeField(null=True, db_index=True)
    """When a free table can next be given out or, in a season, an unanswered report stands."""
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
    categories = models.JSONField(default=list)
    questions = models.JSONField(default=list)
    """Those that the organizer adds to the sign-up."""
    club_ranking = models.JSONField(null=True)
    check_in = models.BooleanField(default=False)
    prizes = models.JSONField(default=list)
    """From first place down."""
    prize_shares = models.JSONField(default=list)
    """Of the pot, from first place down."""
    lists_entries = models.BooleanField(default=True)
    """Whether the public page says who has signed up, before the draw."""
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
    written_at = models.DateTimeField(null=True)
    clock_reading = models.JSONField(default=dict)
    """How the computer's clock stood after the last jump that it followed."""
    replaced_by = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")
    """While it is in the bin, the tournament that has its address and its links."""
    custody = models.CharField(max_length=8, choices=Custody, default=Custody.HERE)
    heard_at = models.DateTimeField(null=True)
    """While it is with a laptop, when that was last heard from, to the minute."""

    class Meta:
        indexes = [
            models.Index(fields=["-date", "-id"], name="latest_tournaments_first"),
            models.Index(
                fields=["binned_at"], condition=~models.Q(binned_at=None), name="binned_tournaments"
            ),
        ]

    def __str__(self) -> str:
        return self.name

    def fold_title(self) -> None:
        self.folded_title = fold_name(f"{self.name} {self.city}")

    @cached_property
    def ruleset(self) -> Ruleset:
        return thaw_ruleset(self.frozen_ruleset)

    @cached_property
    def terms(self) -> Terms:
        """Its house rules, before any stage's own options."""
        return Terms.of(self.ruleset, {})

    @property
    def is_a_season(self) -> bool:
        return self.mode == Mode.SEASON

    @property
    def is_held_elsewhere(self) -> bool:
        return self.custody in ELSEWHERE

    @property
    def players_scoring(self) -> str:
        """A season has no referees, so its players always report their results."""
        is_off = self.table_scoring == TableScoring.OFF
        return TableScoring.RESULT if is_off and self.is_a_season else self.table_scoring

    @property
    def category_list(self) -> list[Category]:
        return [*map(Category.model_validate, self.categories)]

    @property
    def has_several_categories(self) -> bool:
        return len(self.categories) > 1

    @property
    def is_divided(self) -> bool:
        """Whether its categories are drawn apart. Only then may one person be in two of them."""
        return bool(self.categories) and self.stages.of_categories().exists()

    def category_named(self, name: str) -> Category | None:
        """By the spelling that its entries have."""
        found = (Category.model_validate(each) for each in self.categories if each["name"] == name)
        return next(found, None)

    def fee_for(self, category: str) -> int:
        """In centavos."""
        own = self.category_named(category)
        return own.fee if own and own.fee is not None else self.entry_fee or 0

    @property
    def question_list(self) -> list[SignupQuestion]:
        return [*map(SignupQuestion.model_validate, self.questions)]

    @property
    def awaits_a_first_draw(self) -> bool:
        """Of the whole tournament, or of one of its categories."""
        if not self.published or not self.has_several_categories:
            return not self.published
        return self.stages.of_categories().exclude(draws__publication="published").exists()

    @property
    def takes_signups(self) -> bool:
        is_open = self.signup_open and not self.is_held_elsewhere
        return is_open and self.awaits_a_first_draw and not self.is_suspended

    @property
    def is_suspended(self) -> bool:
        return self.owner is not None and not self.owner.is_active

    @property
    def is_announced(self) -> bool:
        """Its name and its regulation are public, though its draw may not be yet.

        Once it is, it stays so, since its links may have been shared.
        """
        if self.signup_open or self.check_in or self.published:
            return True
        opened = models.Q(data__signup_open=True) | models.Q(data__check_in=True)
        kinds = self.log.model.Kind
        announcing = models.Q(opened, kind=kinds.SETTINGS) | models.Q(kind=kinds.PUBLISH)
        return self.log.filter(announcing).exists()

    def pix_code_for(self, centavos: int, reference: str = "") -> str:
        """Empty with no key, or with one that an earlier release took and this one refuses."""
        try:
            key = read_pix_key(self.pix_key)
        except Refusal:
            return ""
        return pix_code(key, self.pix_name, self.pix_city, centavos, reference) if centavos else ""
