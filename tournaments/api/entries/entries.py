from functools import partial
from typing import Any

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import PolymorphicProxySerializer, extend_schema
from rest_framework import serializers as fields
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.base import Endpoint, answers
from tournaments.api.previews import OR_A_PREVIEW, preview, take_consent
from tournaments.api.serializers import (
    ConsentSerializer,
    EffectsSerializer,
    EntrySerializer,
    LinkSerializer,
    PreviewableSerializer,
    SignupSerializer,
    fee_field,
    optional_text,
)
from tournaments.services.accounts.entry_links import renew_link
from tournaments.services.entries.details import EntryDetails
from tournaments.services.entries.editing import add_entry, edit_entry, remove_entry
from tournaments.services.entries.withdrawals import withdraw


class EntryDetailsSerializer(SignupSerializer):
    name = optional_text(allow_null=True)
    club = optional_text(allow_null=True)
    category = optional_text(allow_null=True)
    venue = optional_text(allow_null=True, help_text="Its home, in a season.")
    seed = fields.IntegerField(required=False, allow_null=True)
    fee = fee_field()
    underage = fields.BooleanField(
        required=False, help_text="Admits a player who is younger than the category's `min_age`."
    )


class NewEntrySerializer(EntryDetailsSerializer, PreviewableSerializer):
    replaces = fields.IntegerField(required=False, help_text="An entry that has not played yet.")


class WithdrawalSerializer(ConsentSerializer, PreviewableSerializer):
    withdrawn = fields.BooleanField(default=True)
    from_now = fields.BooleanField(default=False, help_text="On a return, past walkovers stand.")


_ENTRY_OR_EFFECTS = PolymorphicProxySerializer(
    "EntryOrEffects", [EntrySerializer, EffectsSerializer], resource_type_field_name=None
)


def _without_nulls(body: dict[str, Any]) -> dict[str, Any]:
    return body | {
        text: body[text] or "" for text in ("name", "club", "category", "venue") if text in body
    }


class Entries(Endpoint):
    @extend_schema(responses=answers(200, EntrySerializer(many=True)))
    def get(self, request: Request, slug: str) -> Response:
        entries = self.readable(slug).entries.signed_up().prefetch_related("players")
        return self.page(entries, EntrySerializer)

    @extend_schema(
        request=NewEntrySerializer, responses=answers(201, EntrySerializer) | OR_A_PREVIEW
    )
    def post(self, request: Request, slug: str) -> Response:
        """After the draw it is a late entry: it fills a bye, or joins a group or a Swiss stage."""
        tournament, body = self.organized(slug), _without_nulls(self.body(NewEntrySerializer))
        replaces, consent = body.pop("replaces", None), take_consent(body)
        write = partial(
            add_entry, tournament.id, self.actor, EntryDetails(**body), replaces=replaces
        )
        if consent.is_preview:
            return preview(tournament.id, write)
        return Response(EntrySerializer(write()).data, status=201)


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
    @extend_schema(request=WithdrawalSerializer, responses=answers(200, _ENTRY_OR_EFFECTS))
    def post(self, request: Request, slug: str, entry_id: int) -> Response:
        """The entry leaves the event or, with `withdrawn: false`, comes back."""
        tournament, body = self.organized(slug), self.body(WithdrawalSerializer)
        consent = take_consent(body)
        write = partial(withdraw, tournament.id, self.actor, entry_id, consent, **body)
        if consent.is_preview:
            return preview(tournament.id, write)
        write()
        return Response(EntrySerializer(tournament.entries.get(id=entry_id)).data)


class EntryLink(Endpoint):
    @extend_schema(responses=answers(200, LinkSerializer))
    def get(self, request: Request, slug: str, entry_id: int) -> Response:
        link = get_object_or_404(self.organized(slug).staff, entry__id=entry_id, revoked=False)
        return Response(LinkSerializer(link).data)

    @extend_schema(request=None, responses=answers(201, LinkSerializer))
    def post(self, request: Request, slug: str, entry_id: int) -> Response:
        """A new link, which revokes the old one."""
        link = renew_link(self.organized(slug).id, self.actor, entry_id)
        return Response(LinkSerializer(link).data, status=201)
