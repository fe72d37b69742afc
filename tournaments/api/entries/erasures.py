from drf_spectacular.utils import extend_schema
from rest_framework import serializers as fields
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.base import Endpoint, answers
from tournaments.api.serializers import Body
from tournaments.services.privacy.names import erase_name


class ErasureSerializer(Body):
    name = fields.CharField(help_text="Of a player or a reserve, present or former.")


class AliasSerializer(Body):
    alias = fields.CharField(help_text="What now stands in the name's place.")


class Erasure(Endpoint):
    @extend_schema(request=ErasureSerializer, responses=answers(200, AliasSerializer))
    def post(self, request: Request, slug: str, entry_id: int) -> Response:
        """Erases one person's name for good. The entry may be one that was removed."""
        tournament, body = self.organized(slug), self.body(ErasureSerializer)
        return Response({"alias": erase_name(tournament.id, self.actor, entry_id, body["name"])})
