"""The API's bodies and answers."""

from typing import Any

from django.urls import reverse
from drf_spectacular.utils import extend_schema_serializer
from rest_framework import serializers as fields

from rules.game import Json
from tournaments.formats.advancement import Status
from tournaments.models import Match, Staff, Tournament
from tournaments.queries.records import record_id
from tournaments.services.draws import MAX_SEED


class Body(fields.Serializer[Any]):
    pass


class ErrorSerializer(Body):
    code = fields.CharField()
    message = fields.CharField()
    article = fields.CharField(required=False, allow_null=True)
    field = fields.CharField(required=False)
    event = fields.IntegerField(required=False, help_text="The index the refused event would have.")
    matches = fields.ListField(child=fields.IntegerField(), required=False)


@extend_schema_serializer(many=False)
class RefusalSerializer(Body):
    error = ErrorSerializer()


class SettingsSerializer(Body):
    name = fields.CharField()
    tables = fields.IntegerField(allow_null=True, default=None, help_text="Null: enough for all.")
    stages = fields.ListField(child=fields.DictField(), help_text="See docs/formats.md.")


class NewTournamentSerializer(SettingsSerializer):
    slug = fields.SlugField(max_length=60, required=False)
    ruleset = fields.CharField(default="truco-paulista")
    stages = fields.ListField(child=fields.DictField(), default=[{"format": "single-elimination"}])


class TournamentSerializer(Body):
    slug = fields.CharField()
    name = fields.CharField()
    ruleset = fields.CharField(source="ruleset.name")
    ruleset_version = fields.IntegerField(source="ruleset.version")
    tables = fields.IntegerField(source="table_count", allow_null=True)
    stages = fields.SerializerMethodField()
    published = fields.BooleanField()
    version = fields.IntegerField()

    def get_stages(self, tournament: Tournament) -> list[dict[str, Any]]:
        return [stage.plan for stage in tournament.stages.all()]


class EntryDetailsSerializer(Body):
    name = fields.CharField(required=False, allow_blank=True, allow_null=True)
    players = fields.ListField(child=fields.CharField(), max_length=10)
    seed = fields.IntegerField(required=False, allow_null=True)
    namesakes = fields.BooleanField(
        required=False, help_text="Confirms that a repeated player's name is another person's."
    )


class EntrySerializer(Body):
    id = fields.IntegerField()
    number = fields.IntegerField()
    name = fields.CharField()
    players = fields.ListField(child=fields.CharField(), source="player_names")
    seed = fields.IntegerField(allow_null=True)


class NewDrawSerializer(Body):
    publish = fields.BooleanField(default=False)
    seed = fields.IntegerField(min_value=0, max_value=MAX_SEED, allow_null=True, default=None)


class DrawSerializer(Body):
    id = fields.IntegerField()
    stage = fields.IntegerField(source="stage.number")
    seed = fields.IntegerField()
    publication = fields.CharField()
    layout = fields.ListField(child=fields.ListField(child=fields.IntegerField(allow_null=True)))


class MatchSerializer(Body):
    id = fields.IntegerField()
    number = fields.IntegerField()
    stage = fields.IntegerField(source="stage.number")
    round = fields.IntegerField()
    phase = fields.CharField()
    section = fields.CharField()
    status = fields.ChoiceField([status.value for status in Status])
    table = fields.IntegerField(allow_null=True)
    entries = fields.ListField(child=fields.IntegerField(allow_null=True), source="entry_ids")
    options = fields.DictField()
    event_count = fields.IntegerField()
    state = fields.SerializerMethodField()

    def get_state(self, match: Match) -> dict[str, Any]:
        return {"id": record_id(match.tournament, match), "ok": True, **match.state}


class MatchWithRecordSerializer(MatchSerializer):
    record = fields.SerializerMethodField()

    def get_record(self, match: Match) -> dict[str, Any]:
        record: Json = self.context["record"]
        return record


class SubmissionSerializer(Body):
    """One event's own fields (see docs/record.md) or `events`, beside the guards."""

    type = fields.CharField(required=False)
    events = fields.ListField(child=fields.DictField(), required=False)
    expected = fields.IntegerField(required=False, allow_null=True, min_value=0)
    entries = fields.ListField(
        child=fields.IntegerField(allow_null=True), required=False, allow_null=True
    )
    cascade = fields.ListField(child=fields.IntegerField(), required=False)


class PlacingSerializer(Body):
    place = fields.IntegerField()
    entry = fields.IntegerField(source="entry.id")


class RefereeSerializer(Body):
    id = fields.IntegerField(read_only=True)
    name = fields.CharField()
    token = fields.CharField(read_only=True)
    link = fields.SerializerMethodField()

    def get_link(self, referee: Staff) -> str:
        return reverse("join", args=[referee.token])
