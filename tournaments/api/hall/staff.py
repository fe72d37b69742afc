"""Referees, the committee and other organizers."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers as fields
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.base import Endpoint, answers
from tournaments.api.serializers import (
    Body,
    LinkSerializer,
)
from tournaments.queries.accounts.roles import managed_by
from tournaments.services.accounts.staff import (
    OFFICIALS,
    invite_official,
    limit_referee,
    revoke_official,
)
from tournaments.services.setup.tournaments import MAX_TABLES
from tournaments.services.writing import require_role


def _tables(**options: Any) -> fields.ListField:
    number = fields.IntegerField(min_value=1, max_value=MAX_TABLES)
    return fields.ListField(child=number, help_text="Empty: all.", **options)


class RefereeTablesSerializer(Body):
    tables = _tables()


class StaffSerializer(LinkSerializer):
    tables = _tables(default=list)
    id = fields.IntegerField(read_only=True)
    name = fields.CharField()
    role = fields.ChoiceField([role.value for role in OFFICIALS], default="referee")


class StaffList(Endpoint):
    @extend_schema(responses=answers(200, StaffSerializer(many=True)))
    def get(self, request: Request, slug: str) -> Response:
        referees = managed_by(require_role(self.readable(slug), self.actor)).exclude(token=None)
        return self.page(referees, StaffSerializer)

    @extend_schema(request=StaffSerializer, responses=answers(201, StaffSerializer))
    def post(self, request: Request, slug: str) -> Response:
        """A referee, the committee or an organizer. The token also serves for the API."""
        referee = invite_official(self.organized(slug).id, self.actor, **self.body(StaffSerializer))
        return Response(StaffSerializer(referee).data, status=201)


class OneOfTheStaff(Endpoint):
    @extend_schema(request=RefereeTablesSerializer, responses=answers(200, StaffSerializer))
    def patch(self, request: Request, slug: str, staff_id: int) -> Response:
        referee = limit_referee(
            self.organized(slug).id, self.actor, staff_id, **self.body(RefereeTablesSerializer)
        )
        return Response(StaffSerializer(referee).data)

    @extend_schema(responses=answers(204, None))
    def delete(self, request: Request, slug: str, staff_id: int) -> Response:
        revoke_official(self.organized(slug).id, self.actor, staff_id)
        return Response(status=204)
