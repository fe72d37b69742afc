"""Rulings away from a table."""

from functools import partial

from drf_spectacular.utils import extend_schema
from rest_framework import serializers as fields
from rest_framework.request import Request
from rest_framework.response import Response

from rules.events import MAX_NOTE_LENGTH
from tournaments.api.base import Endpoint, answers
from tournaments.api.previews import OR_A_PREVIEW, preview, take_consent
from tournaments.api.serializers import ConsentSerializer, PreviewableSerializer
from tournaments.models import Role
from tournaments.services.matches.conduct import CODES, SANCTIONS, annul_conduct, log_conduct


class ConductSerializer(ConsentSerializer, PreviewableSerializer):
    id = fields.IntegerField(read_only=True)
    entry = fields.IntegerField(source="entry_id", allow_null=True, default=None)
    code = fields.ChoiceField(CODES)
    sanction = fields.ChoiceField([sanction.value for sanction in SANCTIONS])
    note = fields.CharField(max_length=MAX_NOTE_LENGTH)
    at = fields.DateTimeField(read_only=True)
    annulled = fields.BooleanField(read_only=True)


class Rulings(Endpoint):
    @extend_schema(responses=answers(200, ConductSerializer(many=True)))
    def get(self, request: Request, slug: str) -> Response:
        tournament = self.staffed(slug, Role.REFEREE, Role.COMMITTEE)
        return self.page(tournament.conduct.all(), ConductSerializer)

    @extend_schema(
        request=ConductSerializer, responses=answers(201, ConductSerializer) | OR_A_PREVIEW
    )
    def post(self, request: Request, slug: str) -> Response:
        """A ruling away from any match."""
        tournament, body = self.staffed(slug, Role.REFEREE), self.body(ConductSerializer)
        consent, entry = take_consent(body), body.pop("entry_id")
        write = partial(log_conduct, tournament.id, self.actor, consent, entry=entry, **body)
        if consent.is_preview:
            return preview(tournament.id, write)
        return Response(ConductSerializer(write()).data, status=201)


class RulingAnnulment(Endpoint):
    @extend_schema(request=ConsentSerializer, responses=answers(204, None))
    def post(self, request: Request, slug: str, conduct_id: int) -> Response:
        tournament = self.staffed(slug, Role.COMMITTEE)
        annul_conduct(
            tournament.id, self.actor, conduct_id, take_consent(self.body(ConsentSerializer))
        )
        return Response(status=204)
