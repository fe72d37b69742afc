"""Web Push: a phone asks to be told when an entry is called."""

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as fields
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.base import Endpoint, answers
from tournaments.api.serializers import Body
from tournaments.installation.addresses import client_address
from tournaments.models import Entry
from tournaments.queries.accounts.roles import staff_held_by
from tournaments.services.messages.push_key import push_key
from tournaments.services.messages.subscriptions import (
    Phone,
    is_push_offered,
    subscribe,
    unsubscribe,
)


class PushKeySerializer(Body):
    key = fields.CharField(allow_null=True, help_text="Null where there is no https.")


class SubscriptionKeysSerializer(Body):
    p256dh = fields.CharField(max_length=100)
    auth = fields.CharField(max_length=30)


class EndpointSerializer(Body):
    endpoint = fields.CharField(max_length=2000)


class SubscriptionSerializer(EndpointSerializer):
    keys = SubscriptionKeysSerializer()
    expirationTime = fields.FloatField(required=False, allow_null=True, help_text="Ignored.")


class PushKey(Endpoint):
    @extend_schema(responses=answers(200, PushKeySerializer))
    def get(self, request: Request) -> Response:
        """The `applicationServerKey` with which a browser subscribes."""
        return Response({"key": push_key().public if is_push_offered() else None})


class _AboutAnEntry(Endpoint):
    permission_classes = [AllowAny]

    def entry(self, slug: str, entry_id: int) -> Entry:
        """Before the draw, and on the waiting list, only its own link knows of it."""
        held = staff_held_by(self.actor).filter(tournament__slug=slug)
        if link := held.filter(entry__id=entry_id).first():
            assert link.entry is not None
            return link.entry
        return get_object_or_404(self.readable(slug).entries.signed_up(), id=entry_id)


class Subscriptions(_AboutAnEntry):
    @extend_schema(request=SubscriptionSerializer, responses=answers(204, None))
    def post(self, request: Request, slug: str, entry_id: int) -> Response:
        """The browser's `PushSubscription`. With the entry's own token, it hears of reports too."""
        entry, sent = self.entry(slug, entry_id), self.body(SubscriptionSerializer)
        phone = Phone(sent["endpoint"], **sent["keys"])
        subscribe(entry, self.actor, phone, client_address(request))
        return Response(status=204)


class SubscriptionRemoval(_AboutAnEntry):
    @extend_schema(request=EndpointSerializer, responses=answers(204, None))
    def post(self, request: Request, slug: str, entry_id: int) -> Response:
        unsubscribe(self.entry(slug, entry_id), self.body(EndpointSerializer)["endpoint"])
        return Response(status=204)
