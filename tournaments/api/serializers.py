"""The API's bodies and answers."""

from typing import Any

from django.urls import reverse
from drf_spectacular.utils import extend_schema_serializer
from rest_framework import serializers as fields

from rules.catalogue import DEFAULT
from rules.events import MAX_SECONDS
from tournaments.formats.advancement import Status
from tournaments.formats.fixtures import Section
from tournaments.formats.format import MAX_ENTRANTS
from tournaments.models import Match, Staff, Tournament
from tournaments.models.tournament import TableScoring
from tournaments.queries.records import record_id
from tournaments.services.draws import MAX_SEED
from tournaments.services.staff import OFFICIALS
from tournaments.services.tournaments import MAX_FEE, MAX_MINUTES, MAX_TABLES


class Body(fields.Serializer[Any]):
    pass


class ErrorSerializer(Body):
    code = fields.CharField()
    message = fields.CharField()
    article = fields.CharField(required=False, allow_null=True)
    field = fields.CharField(required=False)
    event = fields.IntegerField(required=False, help_text="The index the refused event would have.")
    matches = fields.ListField(child=fields.IntegerField(), required=False)
    reseated = fields.ListField(child=fields.ListField(), required=False, help_text="[out, in]")
    retracted = fields.ListField(child=fields.IntegerField(), required=False, help_text="Draws")


@extend_schema_serializer(many=False)
class RefusalSerializer(Body):
    error = ErrorSerializer()


class ConsentSerializer(Body):
    cascade = fields.ListField(child=fields.IntegerField(), required=False)


def _text(**options: Any) -> fields.CharField:
    return fields.CharField(required=False, allow_blank=True, **options)


class PlainSettingsSerializer(Body):
    rest_minutes = fields.IntegerField(min_value=0, max_value=MAX_MINUTES, required=False)
    first_grace_minutes = fields.IntegerField(min_value=0, max_value=MAX_MINUTES, required=False)
    grace_minutes = fields.IntegerField(min_value=0, max_value=MAX_MINUTES, required=False)
    calls_held = fields.BooleanField(required=False)
    move_up = fields.BooleanField(required=False)
    table_scoring = fields.ChoiceField(TableScoring.values, required=False)
    details = _text()
    signup_open = fields.BooleanField(required=False)
    signup_cap = fields.IntegerField(
        min_value=2, max_value=MAX_ENTRANTS, allow_null=True, required=False
    )
    entry_fee = fields.IntegerField(
        min_value=0, max_value=MAX_FEE, allow_null=True, required=False, help_text="In centavos."
    )
    check_in = fields.BooleanField(required=False)
    prizes = fields.ListField(child=_text(), required=False, help_text="From first place down.")
    announcements = fields.ListField(child=_text(), required=False)


class SettingsSerializer(PlainSettingsSerializer):
    name = fields.CharField()
    tables = fields.IntegerField(allow_null=True, required=False, help_text="Null: enough for all.")
    stages = fields.ListField(child=fields.DictField(), help_text="See docs/formats.md.")
    house_rules = fields.DictField(required=False, help_text="Match options. See docs/games.md.")
    game_name = _text(help_text="For the `generic` ruleset.")
    pix_key = _text()
    pix_name = _text()
    pix_city = _text()
    wifi_name = _text(max_length=32)
    wifi_password = _text(max_length=63)


class NewTournamentSerializer(SettingsSerializer):
    slug = fields.SlugField(max_length=60, required=False)
    ruleset = fields.CharField(default=DEFAULT)
    stages = fields.ListField(child=fields.DictField(), default=[{"format": "single-elimination"}])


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
    name = _text()
    players = fields.ListField(child=fields.CharField(), max_length=10)
    club = _text()
    contact = _text(help_text="Only organizers read it, under `attendance/`.")
    reserves = fields.ListField(child=fields.CharField(), max_length=10, required=False)
    namesakes = fields.BooleanField(
        required=False, help_text="Confirms that a repeated player's name is another person's."
    )


class EntryDetailsSerializer(SignupSerializer):
    name = _text(allow_null=True)
    club = _text(allow_null=True)
    seed = fields.IntegerField(required=False, allow_null=True)


class NewEntrySerializer(EntryDetailsSerializer):
    replaces = fields.IntegerField(required=False, help_text="An entry that has not played yet.")


class WithdrawalSerializer(ConsentSerializer):
    withdrawn = fields.BooleanField(default=True)


class ReentrySerializer(Body):
    returns = fields.BooleanField(default=True)


class EntrySerializer(Body):
    id = fields.IntegerField()
    number = fields.IntegerField()
    name = fields.CharField()
    players = fields.ListField(child=fields.CharField(), source="player_names")
    seed = fields.IntegerField(allow_null=True)
    club = fields.CharField()
    reserves = fields.ListField(child=fields.CharField())
    withdrawn = fields.BooleanField(source="is_withdrawn")


class NewDrawSerializer(Body):
    publish = fields.BooleanField(default=False)
    with_absent = fields.BooleanField(default=False, help_text="Though some have not checked in.")
    seed = fields.IntegerField(min_value=0, max_value=MAX_SEED, allow_null=True, default=None)
    layout = fields.ListField(
        child=fields.ListField(child=fields.IntegerField(allow_null=True)),
        required=False,
        help_text="A draw made from a hat: entry ids by match or by group.",
    )


class SwapSerializer(Body):
    entries = fields.ListField(child=fields.IntegerField(), min_length=2, max_length=2)


class DrawSerializer(Body):
    id = fields.IntegerField()
    stage = fields.IntegerField(source="stage.number")
    number = fields.IntegerField()
    seed = fields.IntegerField()
    publication = fields.CharField()
    layout = fields.ListField(child=fields.ListField(child=fields.IntegerField(allow_null=True)))
    by_hand = fields.BooleanField()
    adjusted = fields.BooleanField()
    compromises = fields.ListField(child=fields.DictField(), help_text="Rematches and second byes.")


class MatchSerializer(Body):
    id = fields.IntegerField()
    number = fields.IntegerField()
    stage = fields.IntegerField(source="stage.number")
    round = fields.IntegerField()
    phase = fields.CharField()
    section = fields.CharField()
    group = fields.IntegerField(allow_null=True)
    publication = fields.CharField()
    status = fields.ChoiceField([status.value for status in Status])
    table = fields.IntegerField(allow_null=True)
    not_before = fields.DateTimeField(allow_null=True)
    grace_until = fields.DateTimeField(allow_null=True)
    loser_returns = fields.BooleanField()
    entries = fields.ListField(child=fields.IntegerField(allow_null=True), source="entry_ids")
    options = fields.DictField()
    event_count = fields.IntegerField()
    state = fields.SerializerMethodField()

    def get_state(self, match: Match) -> dict[str, Any]:
        return {"id": record_id(match.tournament, match), "ok": True, **match.state}


class MatchWithRecordSerializer(MatchSerializer):
    record = fields.DictField()
    annulled_records = fields.ListField(child=fields.DictField())


class SubmissionSerializer(ConsentSerializer):
    """One event's own fields (see docs/record.md) or `events`, beside the guards."""

    type = fields.CharField(required=False)
    events = fields.ListField(child=fields.DictField(), required=False)
    expected = fields.IntegerField(required=False, allow_null=True, min_value=0)
    entries = fields.ListField(
        child=fields.IntegerField(allow_null=True), required=False, allow_null=True
    )


class PlacingSerializer(Body):
    place = fields.IntegerField()
    entry = fields.IntegerField(source="entry.id")


class StandingSerializer(Body):
    stage = fields.IntegerField()
    group = fields.IntegerField()
    position = fields.IntegerField()
    entry = fields.IntegerField(source="entry.id")
    played = fields.IntegerField(source="row.tally.played")
    wins = fields.IntegerField(source="row.tally.wins")
    game_difference = fields.IntegerField(source="row.tally.game_difference")
    tento_difference = fields.IntegerField(source="row.tally.tento_difference")
    tentos_scored = fields.IntegerField(source="row.tally.tentos_scored")
    placing_points = fields.IntegerField(source="row.tally.placing_points")
    buchholz = fields.IntegerField(source="row.buchholz")
    split_by = fields.CharField(source="row.split_by", allow_null=True)
    qualifies = fields.BooleanField()


class TableSerializer(Body):
    number = fields.IntegerField(read_only=True)
    closed = fields.BooleanField()
    match = fields.IntegerField(source="match_id", allow_null=True)


class TableChangeSerializer(Body):
    closed = fields.BooleanField(required=False)
    match = fields.IntegerField(required=False, help_text="Move this match here.")


class ClocksSerializer(Body):
    action = fields.ChoiceField(["start", "pause", "resume", "extend"], write_only=True)
    table = fields.IntegerField(required=False, write_only=True, help_text="Left out: all.")
    seconds = fields.IntegerField(min_value=1, max_value=MAX_SECONDS, default=300, write_only=True)
    tables = fields.ListField(child=fields.IntegerField(), read_only=True)


class RoundStartSerializer(Body):
    stage = fields.IntegerField()
    section = fields.ChoiceField([section.value for section in Section])
    round = fields.IntegerField(min_value=1, max_value=9999)
    at = fields.DateTimeField(allow_null=True)


class LinkSerializer(Body):
    token = fields.CharField(read_only=True)
    code = fields.CharField(read_only=True, allow_null=True)
    link = fields.SerializerMethodField()

    def get_link(self, holder: Staff) -> str:
        return reverse("join", args=[holder.token])


class RefereeTablesSerializer(Body):
    tables = fields.ListField(
        child=fields.IntegerField(min_value=1, max_value=MAX_TABLES),
        default=list,
        help_text="Empty: all.",
    )


class RefereeSerializer(LinkSerializer, RefereeTablesSerializer):
    id = fields.IntegerField(read_only=True)
    name = fields.CharField()
    role = fields.ChoiceField([role.value for role in OFFICIALS], default="referee")
