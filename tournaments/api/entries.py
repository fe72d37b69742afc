from typing import Any

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as fields
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.base import Endpoint, answers
from tournaments.api.serializers import (
    ConsentSerializer,
    EntrySerializer,
    LinkSerializer,
    SignupSerializer,
    optional_text,
)
from tournaments.services.consequences import Consent
from tournaments.services.entries import (
    EntryDetails,
    add_entry,
    edit_entry,
    remove_entry,
    renew_link,
)
from tournaments.services.withdrawals import withdraw


class EntryDetailsSerializer(SignupSerializer):
    name = optional_text(allow_null=True)
    club = optional_text(allow_null=True)
    seed = fields.IntegerField(required=False, allow_null=True)


class NewEntrySerializer(EntryDetailsSerializer):
    replaces = fields.IntegerField(required=False, help_text="An entry that has not played yet.")


class WithdrawalSerializer(ConsentSerializer):
    withdrawn = fields.BooleanField(default=True)


def _without_nulls(body: dict[str, Any]) -> dict[str, Any]:
    return body | {text: body[text] or "" for text in ("name", "club") if text in body}


class Entries(Endpoint):
    @extend_schema(responses=answers(200, EntrySerializer(many=True)))
    def get(self, request: Request, slug: str) -> Response:
        entries = self.readable(slug).entries.signed_up().prefetch_related("players")
        return self.page(entries, EntrySerializer)

    @extend_schema(request=NewEntrySerializer, responses=answers(201, EntrySerializer))
    def post(self, request: Request, slug: str) -> Response:
        """After the draw it is a late entry: it fills a bye, or joins a group or a Swiss stage."""
        tournament, body = self.organized(slug), _without_nulls(self.body(NewEntrySerializer))
        replaces = body.pop("replaces", None)
        entry = add_entry(tournament.id, self.actor, EntryDetails(**body), replaces=replaces)
        return Response(EntrySerializer(entry).data, status=201)


class OneEntry(Endpoint):
    @extend_schema(responses=answers(200, EntrySerializer))
    def get(self, request: Request, slug: str, entry_id: int) -> Response:
        entry = get_object_or_404(self.readable(slug).entries.signed_up(), id=entry_id)
        return Response(EntrySerializer(entry).data)

    @extend_schema(request=EntryDetailsSerializer, responses=answers(200, EntrySerializer))
    def patch(self, request: Request, slug: str, entry_id: int) -> Response:
        tournament = self.organized(slug)
        changes = _without_nulls(self.body(EntryDetailsSerializer, partial=True))
        return Response(
            EntrySerializer(edit_entry(tournament.id, self.actor, entry_id, **changes)).data
        )

    @extend_schema(responses=answers(204, None))
    def delete(self, request: Request, slug: str, entry_id: int) -> Response:
        remove_entry(self.organized(slug).id, self.actor, entry_id)
        return Response(status=204)


class Withdrawal(Endpoint):
    @extend_schema(request=WithdrawalSerializer, responses=answers(200, EntrySerializer))
    def post(self, request: Request, slug: str, entry_id: int) -> Response:
        """The entry leaves the event or, with `withdrawn: false`, comes back."""
        tournament, body = self.organized(slug), self.body(WithdrawalSerializer)
        consent = Consent(body.get("cascade", ()))
        withdraw(tournament.id, self.actor, entry_id, consent, withdrawn=body["withdrawn"])
        return Response(EntrySerializer(tournament.entries.get(id=entry_id)).data)


class EntryLink(Endpoint):
    @extend_schema(responses=answers(200, LinkSerializer))
    def get(self, request: Request, slug: str, entry_id: int) -> Response:
        link = get_object_or_404(self.organized(slug).staff, entry=entry_id, revoked=False)
        return Response(LinkSerializer(link).data)

    @extend_schema(request=None, responses=answers(201, LinkSerializer))
    def post(self, request: Request, slug: str, entry_id: int) -> Response:
        """A new link, which revokes the old one."""
        link = renew_link(self.organized(slug).id, self.actor, entry_id)
        return Response(LinkSerializer(link).data, status=201)
