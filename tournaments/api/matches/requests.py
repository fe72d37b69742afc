"""What a table asks for: calls, reports and substitutions."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers as fields
from rest_framework.request import Request
from rest_framework.response import Response

from rules.events import MAX_NOTE_LENGTH
from tournaments.api.base import Endpoint, answers
from tournaments.api.serializers import Body
from tournaments.models import Call, Role
from tournaments.queries.accounts.roles import staff_held_by, staff_in
from tournaments.queries.hall.requests import open_calls, waiting_reports
from tournaments.services.entries.substitutions import ask_substitution, decide_substitution
from tournaments.services.hall.referee_calls import answer_call, call_referee
from tournaments.services.matches.reports import answer_report
from tournaments.services.writing import require_role


class CallSerializer(Body):
    id = fields.IntegerField(read_only=True)
    match = fields.IntegerField(source="match_id")
    reason = fields.ChoiceField(Call.Reason.values, default="doubt")
    entry = fields.IntegerField(source="entry_id", read_only=True)
    asked_at = fields.DateTimeField(read_only=True)
    claimed_by = fields.CharField(source="answered_by", read_only=True, allow_null=True)


class CallAnswerSerializer(Body):
    resolved = fields.BooleanField(default=False, help_text="False only claims it.")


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


class Calls(Endpoint):
    @extend_schema(responses=answers(200, CallSerializer(many=True)))
    def get(self, request: Request, slug: str) -> Response:
        """The open calls at the caller's tables."""
        tournament = self.readable(slug)
        referee = require_role(tournament, self.actor, Role.REFEREE)
        return self.page(open_calls(tournament, referee), CallSerializer)

    @extend_schema(request=CallSerializer, responses=answers(201, CallSerializer))
    def post(self, request: Request, slug: str) -> Response:
        """With a dupla's token."""
        call = call_referee(
            self.staffed(slug, Role.PLAYER).id, self.actor, **self.body(CallSerializer)
        )
        return Response(CallSerializer(call).data, status=201)


class OneCall(Endpoint):
    @extend_schema(
        operation_id="calls_answer",
        request=CallAnswerSerializer,
        responses=answers(200, CallSerializer),
    )
    def post(self, request: Request, slug: str, call_id: int) -> Response:
        tournament = self.staffed(slug, Role.REFEREE)
        call = answer_call(tournament.id, self.actor, call_id, **self.body(CallAnswerSerializer))
        return Response(CallSerializer(call).data)


class WaitingReports(Endpoint):
    @extend_schema(responses=answers(200, ReportSerializer(many=True)))
    def get(self, request: Request, slug: str) -> Response:
        """The reports that wait for an answer; for a dupla, those of its own matches."""
        tournament = self.staffed(slug, Role.REFEREE, Role.PLAYER)
        reports = waiting_reports().filter(tournament=tournament)
        if staff_in(tournament, self.actor) is None:
            reports = reports.filter(
                match__sides__entry__in=staff_held_by(self.actor).values("entry")
            )
        return self.page(reports, ReportSerializer)


class OneReport(Endpoint):
    @extend_schema(request=ReportAnswerSerializer, responses=answers(204, None))
    def post(self, request: Request, slug: str, report_id: int) -> Response:
        """With the other dupla's token, whose disagreement calls the referee, or a season's
        organizer's."""
        tournament = self.staffed(slug, Role.PLAYER)
        answer_report(tournament.id, self.actor, report_id, **self.body(ReportAnswerSerializer))
        return Response(status=204)


class Substitutions(Endpoint):
    @extend_schema(responses=answers(200, SubstitutionSerializer(many=True)))
    def get(self, request: Request, slug: str) -> Response:
        return self.page(
            self.staffed(slug, Role.REFEREE).substitutions.all(), SubstitutionSerializer
        )

    @extend_schema(request=SubstitutionSerializer, responses=answers(201, SubstitutionSerializer))
    def post(self, request: Request, slug: str) -> Response:
        tournament = self.staffed(slug, Role.REFEREE, Role.PLAYER)
        asked = ask_substitution(tournament.id, self.actor, **self.body(SubstitutionSerializer))
        return Response(SubstitutionSerializer(asked).data, status=201)


class OneSubstitution(Endpoint):
    @extend_schema(
        operation_id="substitutions_decide",
        request=SubstitutionDecisionSerializer,
        responses=answers(204, None),
    )
    def post(self, request: Request, slug: str, substitution_id: int) -> Response:
        tournament = self.organized(slug)
        decide_substitution(
            tournament.id, self.actor, substitution_id, **self.body(SubstitutionDecisionSerializer)
        )
        return Response(status=204)
