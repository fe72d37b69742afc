"""The bodies and answers that several routes share. The others stand beside their views."""

from datetime import datetime
from typing import Any

from django.urls import reverse
from drf_spectacular.utils import extend_schema_serializer
from rest_framework import serializers as fields

from tournaments.formats.categories import MAX_FEE
from tournaments.formats.sources import MAX_ENTRANTS
from tournaments.models import Staff, Tournament
from tournaments.models.tournament import Mode, TableScoring
from tournaments.services.problems import Malformed
from tournaments.services.setup.tournaments import MAX_MINUTES, MAX_REPORT_HOURS
from tournaments.text.wording import gettext as _


class Body(fields.Serializer[Any]):
    takes_other_fields = False

    def to_internal_value(self, data: Any) -> Any:
        """A misspelt field would otherwise be dropped in silence."""
        is_checked = isinstance(data, dict) and not self.takes_other_fields
        if is_checked and (unknown := {*data} - {*self.fields}):
            message = _("There is no field “{field}”.").format(field=min(unknown)[:60])
            raise Malformed("invalid", message, field=min(unknown)[:60])
        return super().to_internal_value(data)


class ErrorSerializer(Body):
    code = fields.CharField()
    message = fields.CharField()
    article = fields.CharField(required=False, allow_null=True)
    field = fields.CharField(required=False)
    event = fields.IntegerField(required=False, help_text="The index the refused event would have.")
    matches = fields.ListField(child=fields.IntegerField(), required=False)
    reseated = fields.ListField(child=fields.ListField(), required=False, help_text="[out, in]")
    retracted = fields.ListField(child=fields.IntegerField(), required=False, help_text="Draws")
    held = fields.ListField(child=fields.IntegerField(), required=False, help_text="Draws")
    expected = fields.IntegerField(required=False, help_text="The record's length now.")
    entries = fields.ListField(child=fields.IntegerField(allow_null=True), required=False)
    player = fields.IntegerField(required=False, help_text="A position among `players`, from 0.")
    line = fields.IntegerField(required=False)
    rows = fields.ListField(child=fields.DictField(), required=False, help_text="line, message")
    confirm_with = fields.CharField(required=False, help_text="The field that overrides it.")
    absent = fields.ListField(child=fields.IntegerField(), required=False)
    unpaid = fields.ListField(child=fields.IntegerField(), required=False)
    nearest = fields.ListField(
        child=fields.DictField(), required=False, help_text="A plan that works."
    )
    tournament = fields.CharField(required=False, help_text="The slug of the one at fault.")
    places_left = fields.IntegerField(required=False)
    ties = fields.ListField(child=fields.DictField(), required=False)
    retry_after = fields.IntegerField(required=False, help_text="In seconds.")


@extend_schema_serializer(many=False)
class RefusalSerializer(Body):
    error = ErrorSerializer()


class ConsentSerializer(Body):
    cascade = fields.ListField(child=fields.IntegerField(), required=False)
    keep_draw = fields.BooleanField(required=False, help_text="Later stages stay as drawn.")


class PreviewableSerializer(Body):
    preview = fields.BooleanField(required=False, help_text="Write nothing, and list the effects.")


class EffectSerializer(Body):
    kind = fields.CharField()
    message = fields.CharField()
    match = fields.IntegerField(allow_null=True)
    entry = fields.IntegerField(allow_null=True)


@extend_schema_serializer(many=False)
class EffectsSerializer(Body):
    effects = EffectSerializer(many=True)


class MomentField(fields.DateTimeField):
    def enforce_timezone(self, value: datetime) -> datetime:
        try:
            return super().enforce_timezone(value)
        except OverflowError:  # DRF catches it only for a time that comes with an offset
            self.fail("overflow")


def optional_text(**options: Any) -> fields.CharField:
    return fields.CharField(required=False, allow_blank=True, **options)


class WholeNumberField(fields.IntegerField):
    """Neither "25" nor 25.0, which could as well be reais."""

    def to_internal_value(self, data: Any) -> int:
        if type(data) is not int:
            self.fail("invalid")
        return data


def fee_field() -> WholeNumberField:
    return WholeNumberField(
        min_value=0,
        max_value=MAX_FEE,
        allow_null=True,
        required=False,
        help_text="In centavos, in place of the usual fee. Only organizers read it.",
    )


class PlainSettingsSerializer(Body):
    city = optional_text()
    date = fields.DateField(required=False, help_text="The day it starts.")
    time_zone = fields.CharField(required=False, help_text="Such as `America/Manaus`.")
    listed = fields.BooleanField(required=False, help_text="Whether the first page shows it.")
    rest_minutes = fields.IntegerField(min_value=0, max_value=MAX_MINUTES, required=False)
    first_grace_minutes = fields.IntegerField(min_value=0, max_value=MAX_MINUTES, required=False)
    grace_minutes = fields.IntegerField(min_value=0, max_value=MAX_MINUTES, required=False)
    calls_held = fields.BooleanField(required=False)
    move_up = fields.BooleanField(required=False)
    table_scoring = fields.ChoiceField(TableScoring.values, required=False)
    details = optional_text()
    signup_open = fields.BooleanField(required=False)
    signup_cap = fields.IntegerField(
        min_value=2, max_value=MAX_ENTRANTS, allow_null=True, required=False
    )
    entry_fee = fields.IntegerField(
        min_value=0, max_value=MAX_FEE, allow_null=True, required=False, help_text="In centavos."
    )
    categories = fields.ListField(
        child=fields.DictField(),
        required=False,
        help_text="`name`, `cap`, `fee`, `min_age`, and `was` to rename one",
    )
    questions = fields.ListField(
        child=fields.DictField(),
        required=False,
        help_text="`id`, `label`, `kind`, `choices`, `per_player`, `required`",
    )
    erase_answers = fields.BooleanField(
        required=False, write_only=True, help_text="Those that the new `questions` cannot hold."
    )
    club_ranking = fields.DictField(
        required=False, allow_null=True, help_text="`points` or `by`, and `best`"
    )
    check_in = fields.BooleanField(required=False)
    prizes = fields.ListField(
        child=optional_text(), required=False, help_text="From first place down."
    )
    prize_shares = fields.ListField(
        child=WholeNumberField(),
        required=False,
        help_text="Percentages of the pot, from first place down. They add up to 100.",
    )
    lists_entries = fields.BooleanField(required=False, help_text="In public, before the draw.")
    mode = fields.ChoiceField(Mode.values, required=False)
    report_hours = fields.IntegerField(
        min_value=1,
        max_value=MAX_REPORT_HOURS,
        allow_null=True,
        required=False,
        help_text="In a season, an unanswered report stands after so many.",
    )
    announcements = fields.ListField(child=optional_text(), required=False)


class TournamentSerializer(PlainSettingsSerializer):
    slug = fields.CharField()
    name = fields.CharField()
    ruleset = fields.CharField(source="ruleset.name")
    ruleset_version = fields.IntegerField(source="ruleset.version")
    game_name = fields.CharField(source="ruleset.title")
    house_rules = fields.DictField(source="ruleset.defaults")
    tables = fields.IntegerField(source="table_count", allow_null=True)
    stages = fields.SerializerMethodField()
    published = fields.BooleanField()
    version = fields.IntegerField()

    def get_stages(self, tournament: Tournament) -> list[dict[str, Any]]:
        return [stage.plan for stage in tournament.stages.all()]


class SignupSerializer(Body):
    name = optional_text()
    players = fields.ListField(child=fields.CharField(), max_length=10)
    club = optional_text()
    category = optional_text()
    contact = optional_text(help_text="Only organizers read it, under `attendance/`.")
    birth_dates = fields.ListField(
        child=fields.DateField(allow_null=True),
        max_length=10,
        required=False,
        help_text="In the players' order. As private as `contact`.",
    )
    answers = fields.DictField(
        required=False, help_text="By each question's `id` or `label`. As private as `contact`."
    )
    reserves = fields.ListField(child=fields.CharField(), max_length=10, required=False)
    namesakes = fields.BooleanField(
        required=False, help_text="Confirms that a repeated player's name is another person's."
    )


class EntrySerializer(Body):
    id = fields.IntegerField()
    number = fields.IntegerField()
    name = fields.CharField()
    players = fields.ListField(child=fields.CharField(), source="player_names")
    seed = fields.IntegerField(allow_null=True)
    club = fields.CharField()
    category = fields.CharField()
    venue = fields.CharField()
    reserves = fields.ListField(child=fields.CharField())
    withdrawn = fields.BooleanField(source="is_withdrawn")


class LinkSerializer(Body):
    token = fields.CharField(read_only=True)
    code = fields.CharField(read_only=True, allow_null=True)
    link = fields.SerializerMethodField()

    def get_link(self, holder: Staff) -> str:
        return reverse("join", args=[holder.token])
