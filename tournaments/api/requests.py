"""What a table asks for: calls, reports and substitutions."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api import request_serializers as bodies
from tournaments.api.base import Endpoint, answers
from tournaments.models import Role
from tournaments.queries.requests import open_calls, waiting_reports
from tournaments.queries.roles import post_in, posts_of
from tournaments.services.calls import answer_call, call_referee
from tournaments.services.reports import answer_report
from tournaments.services.substitutions import ask_substitution, decide_substitution
from tournaments.services.writing import require_role


class Calls(Endpoint):
    @extend_schema(responses=answers(200, bodies.CallSerializer(many=True)))
    def get(self, request: Request, slug: str) -> Response:
        """The open calls at the caller's tables."""
        tournament = self.readable(slug)
        referee = require_role(tournament, self.actor, Role.REFEREE)
        return self.page(open_calls(tournament, referee), bodies.CallSerializer)

    @extend_schema(request=bodies.CallSerializer, responses=answers(201, bodies.CallSerializer))
    def post(self, request: Request, slug: str) -> Response:
        """With a dupla's token."""
        call = call_referee(
            self.staffed(slug, Role.PLAYER).id, self.actor, **self.body(bodies.CallSerializer)
        )
        return Response(bodies.CallSerializer(call).data, status=201)


class OneCall(Endpoint):
    @extend_schema(
        operation_id="calls_answer",
        request=bodies.CallAnswerSerializer,
        responses=answers(200, bodies.CallSerializer),
    )
    def post(self, request: Request, slug: str, number: int) -> Response:
        tournament = self.staffed(slug, Role.REFEREE)
        call = answer_call(
            tournament.id, self.actor, number, **self.body(bodies.CallAnswerSerializer)
        )
        return Response(bodies.CallSerializer(call).data)


class WaitingReports(Endpoint):
    @extend_schema(responses=answers(200, bodies.ReportSerializer(many=True)))
    def get(self, request: Request, slug: str) -> Response:
        """The reports that wait for an answer; for a dupla, those of its own matches."""
        tournament = self.staffed(slug, Role.REFEREE, Role.PLAYER)
        reports = waiting_reports().filter(tournament=tournament)
        if post_in(tournament, self.actor) is None:
            reports = reports.filter(match__sides__entry__in=posts_of(self.actor).values("entry"))
        return self.page(reports, bodies.ReportSerializer)


class OneReport(Endpoint):
    @extend_schema(request=bodies.ReportAnswerSerializer, responses=answers(204, None))
    def post(self, request: Request, slug: str, number: int) -> Response:
        """With the other dupla's token. A disagreement calls the referee."""
        tournament = self.staffed(slug, Role.PLAYER)
        answer_report(tournament.id, self.actor, number, **self.body(bodies.ReportAnswerSerializer))
        return Response(status=204)


class Substitutions(Endpoint):
    @extend_schema(responses=answers(200, bodies.SubstitutionSerializer(many=True)))
    def get(self, request: Request, slug: str) -> Response:
        return self.page(
            self.staffed(slug, Role.REFEREE).substitutions.all(), bodies.SubstitutionSerializer
        )

    @extend_schema(
        request=bodies.SubstitutionSerializer, responses=answers(201, bodies.SubstitutionSerializer)
    )
    def post(self, request: Request, slug: str) -> Response:
        tournament = self.staffed(slug, Role.REFEREE, Role.PLAYER)
        asked = ask_substitution(
            tournament.id, self.actor, **self.body(bodies.SubstitutionSerializer)
        )
        return Response(bodies.SubstitutionSerializer(asked).data, status=201)


class OneSubstitution(Endpoint):
    @extend_schema(
        operation_id="substitutions_decide",
        request=bodies.SubstitutionDecisionSerializer,
        responses=answers(204, None),
    )
    def post(self, request: Request, slug: str, number: int) -> Response:
        tournament = self.organized(slug)
        decide_substitution(
            tournament.id, self.actor, number, **self.body(bodies.SubstitutionDecisionSerializer)
        )
        return Response(status=204)
