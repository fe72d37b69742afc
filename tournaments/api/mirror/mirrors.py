"""Mirrors. See docs/mirror.md."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers as fields
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.base import Endpoint, answers
from tournaments.api.serializers import Body, TournamentSerializer
from tournaments.models import Mirror
from tournaments.queries.mirror.status import changes_behind, trouble_of
from tournaments.services.confirmation import UNASKED
from tournaments.services.mirror import holds, laptop
from tournaments.services.setup.tournaments import creator_for


class ServerSerializer(Body):
    server = fields.CharField(max_length=500, help_text="Over https, or on this machine.")
    token = fields.CharField(
        max_length=200, help_text="An API token there, or a code that it shows. It is not kept."
    )


class NewMirrorSerializer(ServerSerializer):
    replace = fields.BooleanField(default=False, help_text="A copy that is there goes to its bin.")


class TakingSerializer(ServerSerializer):
    slug = fields.SlugField(max_length=60, default="", help_text="A tournament's code needs none.")


class MirrorSerializer(Body):
    url = fields.CharField(help_text="The public page on the server.")
    behind = fields.SerializerMethodField(help_text="Changes not yet sent.")
    error = fields.SerializerMethodField()
    state = fields.ChoiceField(Mirror.State.values)

    def get_behind(self, mirror: Mirror) -> int:
        return changes_behind(mirror)

    def get_error(self, mirror: Mirror) -> str | None:
        return trouble_of(mirror) or None


class OwnMirror(Endpoint):
    @extend_schema(responses=answers(200, MirrorSerializer))
    def get(self, request: Request, slug: str) -> Response:
        return Response(MirrorSerializer(laptop.mirror_of(self.organized(slug).id)).data)

    @extend_schema(request=NewMirrorSerializer, responses=answers(201, MirrorSerializer))
    def post(self, request: Request, slug: str) -> Response:
        """On a laptop: publish the tournament on that server, and keep it current."""
        tournament, body = self.organized(slug), self.body(NewMirrorSerializer)
        mirror = laptop.publish(tournament.id, self.actor, consent=UNASKED, **body)
        return Response(MirrorSerializer(mirror).data, status=201)

    @extend_schema(responses=answers(204, None))
    def delete(self, request: Request, slug: str) -> Response:
        """Send what is left, and hand the tournament to the server."""
        laptop.hand_back(self.organized(slug).id, self.actor, UNASKED)
        return Response(status=204)


class Mirrors(Endpoint):
    @extend_schema(request=TakingSerializer, responses=answers(201, TournamentSerializer))
    def post(self, request: Request) -> Response:
        """On a laptop: take a tournament from that server, and mirror it back."""
        creator_for(self.actor)  # before the body is read
        tournament = laptop.take(self.actor, consent=UNASKED, **self.body(TakingSerializer))
        return Response(TournamentSerializer(tournament).data, status=201)


class Reclaim(Endpoint):
    @extend_schema(request=None, responses=answers(200, TournamentSerializer))
    def post(self, request: Request, slug: str) -> Response:
        """On the server: go on from the last delivery of a laptop that is lost."""
        tournament = holds.reclaim(self.organized(slug).id, self.actor, UNASKED)
        return Response(TournamentSerializer(tournament).data)
