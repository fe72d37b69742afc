from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as fields
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.base import Endpoint, answers
from tournaments.api.serializers import Body
from tournaments.models import Circuit
from tournaments.queries.circuits import ranking_of
from tournaments.services.circuits import save_circuit


class CircuitSerializer(Body):
    name = fields.CharField()
    tournaments = fields.ListField(child=fields.SlugField(), max_length=200)
    points = fields.ListField(child=fields.IntegerField(), required=False, help_text="By place.")


class RankedSerializer(Body):
    position = fields.IntegerField()
    name = fields.CharField()
    points = fields.IntegerField()
    places = fields.ListField(child=fields.IntegerField(allow_null=True))


class RankingSerializer(Body):
    slug = fields.CharField()
    name = fields.CharField()
    points = fields.ListField(child=fields.IntegerField())
    tournaments = fields.ListField(child=fields.CharField(), help_text="Those that are over.")
    entries = RankedSerializer(many=True)
    players = RankedSerializer(many=True)


def _ranking(circuit: Circuit, status: int = 200) -> Response:
    ranking = ranking_of(circuit)
    rows = {"entries": ranking.entries, "players": ranking.players}
    answer = vars(circuit) | rows | {"tournaments": [each.slug for each in ranking.tournaments]}
    return Response(RankingSerializer(answer).data, status=status)


class Circuits(Endpoint):
    @extend_schema(request=CircuitSerializer, responses=answers(201, RankingSerializer))
    def post(self, request: Request) -> Response:
        return _ranking(save_circuit(self.actor, None, **self.body(CircuitSerializer)), 201)


class OneCircuit(Endpoint):
    @extend_schema(responses=answers(200, RankingSerializer))
    def get(self, request: Request, name: str) -> Response:
        return _ranking(get_object_or_404(Circuit, slug=name))

    @extend_schema(request=CircuitSerializer, responses=answers(200, RankingSerializer))
    def put(self, request: Request, name: str) -> Response:
        circuit = get_object_or_404(Circuit, slug=name)
        return _ranking(save_circuit(self.actor, circuit, **self.body(CircuitSerializer)))
