"""Bodies and answers for calls, reports, substitutions and rulings away from a table."""

from rest_framework import serializers as fields

from rules.events import MAX_NOTE_LENGTH
from tournaments.api.serializers import Body, ConsentSerializer
from tournaments.models import Call
from tournaments.services.conduct import CODES, SANCTIONS


class CallSerializer(Body):
    id = fields.IntegerField(read_only=True)
    match = fields.IntegerField(source="match_id")
    reason = fields.ChoiceField(Call.Reason.values, default="doubt")
    entry = fields.IntegerField(source="entry_id", read_only=True)
    asked_at = fields.DateTimeField(read_only=True)
    claimed_by = fields.CharField(source="answered_by", read_only=True, allow_null=True)


class CallAnswerSerializer(Body):
    resolved = fields.BooleanField(default=False, help_text="False only claims it.")


class ReportedSerializer(Body):
    report = fields.IntegerField(allow_null=True)


class ReportSerializer(Body):
    id = fields.IntegerField()
    match = fields.IntegerField(source="match_id")
    entry = fields.IntegerField(source="entry_id")
    events = fields.ListField(child=fields.DictField())


class ReportAnswerSerializer(Body):
    agrees = fields.BooleanField()


class SubstitutionSerializer(Body):
    id = fields.IntegerField(read_only=True)
    entry = fields.IntegerField(source="entry_id")
    leaving = fields.CharField()
    coming = fields.CharField()
    reason = fields.CharField(required=False, allow_blank=True, max_length=MAX_NOTE_LENGTH)
    approved = fields.BooleanField(read_only=True)
    answered_at = fields.DateTimeField(read_only=True, allow_null=True)


class SubstitutionDecisionSerializer(Body):
    approved = fields.BooleanField()


class ConductSerializer(ConsentSerializer):
    id = fields.IntegerField(read_only=True)
    entry = fields.IntegerField(source="entry_id", allow_null=True, default=None)
    code = fields.ChoiceField(CODES)
    sanction = fields.ChoiceField([sanction.value for sanction in SANCTIONS])
    note = fields.CharField(max_length=MAX_NOTE_LENGTH)
    at = fields.DateTimeField(read_only=True)
    annulled = fields.BooleanField(read_only=True)
