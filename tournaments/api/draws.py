from drf_spectacular.utils import extend_schema
from rest_framework import serializers as fields
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.base import Endpoint, answers
from tournaments.api.serializers import Body, ConsentSerializer
from tournaments.models import Draw
from tournaments.queries.roles import post_in
from tournaments.services.consequences import Consent
from tournaments.services.draws import MAX_SEED, draw, retract_draw, swap


class NewDrawSerializer(Body):
    publish = fields.BooleanField(default=False)
    with_absent = fields.BooleanField(default=False, help_text="Though some have not checked in.")
    seed = fields.IntegerField(min_value=0, max_value=MAX_SEED, allow_null=True, default=None)
    layout = fields.ListField(
        child=fields.ListField(child=fields.IntegerField(allow_null=True)),
        required=False,
        help_text="A draw made from a hat: entry ids by match or by group.",
    )


class SwapSerializer(Body):
    entries = fields.ListField(child=fields.IntegerField(), min_length=2, max_length=2)


class DrawSerializer(Body):
    id = fields.IntegerField()
    stage = fields.IntegerField(source="stage.number")
    number = fields.IntegerField()
    seed = fields.IntegerField()
    publication = fields.CharField()
    layout = fields.ListField(child=fields.ListField(child=fields.IntegerField(allow_null=True)))
    by_hand = fields.BooleanField()
    adjusted = fields.BooleanField()
    compromises = fields.ListField(child=fields.DictField(), help_text="Rematches and second byes.")


class Draws(Endpoint):
    @extend_schema(responses=answers(200, DrawSerializer(many=True)))
    def get(self, request: Request, slug: str) -> Response:
        """The published draws and, for the organizer, the draft."""
        tournament = self.readable(slug)
        staff = post_in(tournament, self.actor)
        shown = Draw.objects.standing_in if staff and staff.organizes else Draw.objects.published_in
        return self.page(shown(tournament), DrawSerializer)

    @extend_schema(request=NewDrawSerializer, responses=answers(201, DrawSerializer))
    def post(self, request: Request, slug: str) -> Response:
        """Draw what is due. With `publish` and no `seed`, a waiting draft is published as it is."""
        made = draw(self.organized(slug).id, self.actor, **self.body(NewDrawSerializer))
        return Response(DrawSerializer(made).data, status=201)


class Swap(Endpoint):
    @extend_schema(request=SwapSerializer, responses=answers(200, DrawSerializer))
    def post(self, request: Request, slug: str) -> Response:
        """Two entries change places in the latest draw, unless one has begun to play in it."""
        made = swap(self.organized(slug).id, self.actor, *self.body(SwapSerializer)["entries"])
        return Response(DrawSerializer(made).data)


class Retraction(Endpoint):
    @extend_schema(request=ConsentSerializer, responses=answers(204, None))
    def post(self, request: Request, slug: str) -> Response:
        """Take back the latest published draw. Its matches stay readable."""
        retract_draw(self.organized(slug).id, self.actor, Consent(**self.body(ConsentSerializer)))
        return Response(status=204)
