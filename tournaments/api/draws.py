from functools import partial

from drf_spectacular.utils import extend_schema
from rest_framework import serializers as fields
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.base import Endpoint, answers
from tournaments.api.previews import OR_A_PREVIEW, preview, take_consent
from tournaments.api.serializers import (
    Body,
    ConsentSerializer,
    PreviewableSerializer,
)
from tournaments.formats.plans import MAX_STAGES
from tournaments.models import Draw
from tournaments.queries.accounts.roles import staff_in
from tournaments.services.draws.drawing import MAX_SEED, draw, retract_draw, swap


def _stage_field(default: str) -> fields.IntegerField:
    said = f"Its number. By default, {default}."
    return fields.IntegerField(
        min_value=1, max_value=MAX_STAGES, allow_null=True, default=None, help_text=said
    )


class NewDrawSerializer(Body):
    stage = _stage_field("the first that is ready")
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


class RetractionSerializer(ConsentSerializer, PreviewableSerializer):
    stage = _stage_field("that of the latest draw")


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
        """The published draws and, for the organizer, the drafts."""
        tournament = self.readable(slug)
        staff = staff_in(tournament, self.actor)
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
        """Two entries change places in their latest draw, unless one has begun to play in it."""
        made = swap(self.organized(slug).id, self.actor, *self.body(SwapSerializer)["entries"])
        return Response(DrawSerializer(made).data)


class Retraction(Endpoint):
    @extend_schema(request=RetractionSerializer, responses=answers(204, None) | OR_A_PREVIEW)
    def post(self, request: Request, slug: str) -> Response:
        """Take back the latest published draw. Its matches stay readable."""
        tournament = self.organized(slug)
        body = self.body(RetractionSerializer)
        consent = take_consent(body)
        write = partial(retract_draw, tournament.id, self.actor, consent, **body)
        if consent.is_preview:
            return preview(tournament.id, write)
        write()
        return Response(status=204)
