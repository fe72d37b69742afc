from django.db import transaction
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as fields
from rest_framework.request import Request
from rest_framework.response import Response

from rules.events import CLOCK_EVENTS, MAX_SECONDS
from tournaments.api.base import IDEMPOTENCY_KEY, Endpoint, answers
from tournaments.api.serializers import Body, MomentField
from tournaments.formats.fixtures import RoundId, Section
from tournaments.queries.hall.status import tables_in_use
from tournaments.services.hall import clocks, controls
from tournaments.services.hall.clocks import EXTRA_SECONDS


class TableSerializer(Body):
    number = fields.IntegerField(read_only=True)
    closed = fields.BooleanField()
    match = fields.IntegerField(source="match_id", allow_null=True)


class TableChangeSerializer(Body):
    closed = fields.BooleanField(required=False)
    match = fields.IntegerField(required=False, help_text="Move this match here.")


class ClocksSerializer(Body):
    action = fields.ChoiceField(CLOCK_EVENTS, write_only=True)
    table = fields.IntegerField(required=False, write_only=True, help_text="Left out: all.")
    seconds = fields.IntegerField(
        min_value=1, max_value=MAX_SECONDS, default=EXTRA_SECONDS, write_only=True
    )
    tables = fields.ListField(child=fields.IntegerField(), read_only=True)


class RoundStartSerializer(Body):
    stage = fields.IntegerField()
    section = fields.ChoiceField([section.value for section in Section])
    round = fields.IntegerField(min_value=1, max_value=9999)
    at = MomentField(allow_null=True)


class Tables(Endpoint):
    @extend_schema(responses=answers(200, TableSerializer(many=True)))
    def get(self, request: Request, slug: str) -> Response:
        return self.page(tables_in_use(self.readable(slug)), TableSerializer)


class OneTable(Endpoint):
    @extend_schema(request=TableChangeSerializer, responses=answers(200, TableSerializer))
    def patch(self, request: Request, slug: str, number: int) -> Response:
        """Close or open the table, or move a match to it."""
        tournament, body = self.organized(slug), self.body(TableChangeSerializer)
        with transaction.atomic():
            if "closed" in body:
                controls.close_table(tournament.id, self.actor, number, closed=body["closed"])
            if "match" in body:
                controls.move_match(tournament.id, self.actor, body["match"], number)
        return Response(TableSerializer(get_object_or_404(tournament.tables, number=number)).data)


class Clocks(Endpoint):
    @extend_schema(
        request=ClocksSerializer,
        parameters=[IDEMPOTENCY_KEY],
        responses=answers(200, ClocksSerializer),
    )
    def post(self, request: Request, slug: str) -> Response:
        """Start, pause, resume or extend one table or all. Answers with the tables reached."""
        tournament, body = self.organized(slug), self.body(ClocksSerializer)
        event = clocks.clock_event(body["action"], body["seconds"])
        table, key = body.get("table"), self.idempotency_key
        return Response(
            {"tables": clocks.set_clocks(tournament.id, self.actor, event, table=table, key=key)}
        )


class RoundStarts(Endpoint):
    @extend_schema(request=RoundStartSerializer, responses=answers(204, None))
    def post(self, request: Request, slug: str) -> Response:
        """No match of that round is called before `at`. Null lifts it."""
        tournament, body = self.organized(slug), self.body(RoundStartSerializer)
        round_id = RoundId(Section(body["section"]), body["round"])
        controls.fix_round_start(tournament.id, self.actor, body["stage"], round_id, body["at"])
        return Response(status=204)
