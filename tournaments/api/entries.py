from typing import Any

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.base import Endpoint, answers
from tournaments.api.serializers import EntryDetailsSerializer, EntrySerializer
from tournaments.services.entries import EntryDetails, add_entry, edit_entry, remove_entry


def _details(body: dict[str, Any]) -> EntryDetails:
    return EntryDetails(**body | {"name": body.get("name") or ""})


class Entries(Endpoint):
    @extend_schema(responses=answers(200, EntrySerializer(many=True)))
    def get(self, request: Request, slug: str) -> Response:
        entries = self.readable(slug).entries.signed_up().prefetch_related("players")
        return self.page(entries, EntrySerializer)

    @extend_schema(request=EntryDetailsSerializer, responses=answers(201, EntrySerializer))
    def post(self, request: Request, slug: str) -> Response:
        tournament = self.organized(slug)
        entry = add_entry(tournament.id, self.actor, _details(self.body(EntryDetailsSerializer)))
        return Response(EntrySerializer(entry).data, status=201)


class OneEntry(Endpoint):
    @extend_schema(responses=answers(200, EntrySerializer))
    def get(self, request: Request, slug: str, entry_id: int) -> Response:
        entry = get_object_or_404(self.readable(slug).entries.signed_up(), id=entry_id)
        return Response(EntrySerializer(entry).data)

    @extend_schema(request=EntryDetailsSerializer, responses=answers(200, EntrySerializer))
    def patch(self, request: Request, slug: str, entry_id: int) -> Response:
        tournament = self.organized(slug)
        entry = get_object_or_404(tournament.entries.signed_up(), id=entry_id)
        current = {"name": entry.name, "players": entry.player_names, "seed": entry.seed}
        details = _details(current | self.body(EntryDetailsSerializer, partial=True))
        return Response(
            EntrySerializer(edit_entry(tournament.id, self.actor, entry_id, details)).data
        )

    @extend_schema(responses=answers(204, None))
    def delete(self, request: Request, slug: str, entry_id: int) -> Response:
        remove_entry(self.organized(slug).id, self.actor, entry_id)
        return Response(status=204)
