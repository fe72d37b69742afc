from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.base import Endpoint, answers
from tournaments.api.serializers import DrawSerializer, NewDrawSerializer
from tournaments.models import Draw, Publication
from tournaments.queries.roles import post_in
from tournaments.services.draws import draw, retract_draw


class Draws(Endpoint):
    @extend_schema(responses=answers(200, DrawSerializer(many=True)))
    def get(self, request: Request, slug: str) -> Response:
        """The published draws and, for the organizer, the draft."""
        tournament = self.readable(slug)
        staff = post_in(tournament, self.actor)
        shown = [Publication.PUBLISHED] + ([Publication.DRAFT] if staff and staff.organizes else [])
        draws = Draw.objects.filter(stage__tournament=tournament, publication__in=shown)
        return self.page(draws.select_related("stage"), DrawSerializer)

    @extend_schema(request=NewDrawSerializer, responses=answers(201, DrawSerializer))
    def post(self, request: Request, slug: str) -> Response:
        """Draw anew. With `publish` and no `seed`, a waiting draft is published as it is."""
        made = draw(self.organized(slug).id, self.actor, **self.body(NewDrawSerializer))
        return Response(DrawSerializer(made).data, status=201)

    @extend_schema(responses=answers(204, None))
    def delete(self, request: Request, slug: str) -> Response:
        """Take back the published draw, while no match has begun."""
        retract_draw(self.organized(slug).id, self.actor)
        return Response(status=204)
