"""The bodies and answers that several routes share. The others stand beside their views."""

from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_serializer
from rest_framework import serializers as fields

from tournaments.formats.format import MAX_ENTRANTS
from tournaments.models import Staff, Tournament
from tournaments.models.tournament import TableScoring
from tournaments.services.problems import Malformed
from tournaments.services.tournaments import MAX_FEE, MAX_MINUTES


class Body(fields.Serializer[Any]):
    takes_other_fields = False

    def to_internal_value(self, data: Any) -> Any:
        """A misspelt field would otherwise be dropped in silence."""
        if not self.takes_other_fields and (unknown := {*data} - {*self.fields}):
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
    line = fields.IntegerField(required=False)
    rows = fields.ListField(child=fields.DictField(), required=False, help_text="line, message")
    confirm_with = fields.CharField(required=False, help_text="The field that overrides it.")
    absent = fields.ListField(child=fields.IntegerField(), required=False)
    unpaid = fields.ListField(child=fields.IntegerField(), required=False)
    retry_after = fields.IntegerField(required=False, help_text="In seconds.")


@extend_schema_serializer(many=False)
class RefusalSerializer(Body):
    error = ErrorSerializer()


class ConsentSerializer(Body):
    cascade = fields.ListField(child=fields.IntegerField(), required=False)


def optional_text(**options: Any) -> fields.CharField:
    return fields.CharField(required=False, allow_blank=True, **options)


class PlainSettingsSerializer(Body):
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
    check_in = fields.BooleanField(required=False)
    prizes = fields.ListField(
        child=optional_text(), required=False, help_text="From first place down."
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
    contact = optional_text(help_text="Only organizers read it, under `attendance/`.")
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
    reserves = fields.ListField(child=fields.CharField())
    withdrawn = fields.BooleanField(source="is_withdrawn")


class LinkSerializer(Body):
    token = fields.CharField(read_only=True)
    code = fields.CharField(read_only=True, allow_null=True)
    link = fields.SerializerMethodField()

    def get_link(self, holder: Staff) -> str:
        return reverse("join", args=[holder.token])
