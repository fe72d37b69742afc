from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as fields
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.base import Endpoint, answers
from tournaments.api.serializers import Body
from tournaments.models import Circuit
from tournaments.queries.accounts.roles import Actor
from tournaments.queries.setup.circuits import ranking_of
from tournaments.services.setup.aliases import join_spellings, part_spelling
from tournaments.services.setup.circuits import MAX_TOURNAMENTS, require_circuit_owner, save_circuit

MAX_SPELLING = 1000


class CircuitSerializer(Body):
    name = fields.CharField()
    tournaments = fields.ListField(child=fields.SlugField(), max_length=MAX_TOURNAMENTS)
    points = fields.ListField(child=fields.IntegerField(), required=False, help_text="By place.")
    by = fields.ChoiceField(Circuit.By.values, required=False, help_text="What makes one row.")
    best = fields.IntegerField(
        min_value=1,
        max_value=MAX_TOURNAMENTS,
        required=False,
        allow_null=True,
        help_text="How many tournaments count. Null for all.",
    )


class RankedSerializer(Body):
    position = fields.IntegerField()
    name = fields.CharField()
    points = fields.IntegerField()
    places = fields.ListField(child=fields.IntegerField(allow_null=True))
    dropped = fields.ListField(child=fields.IntegerField(), help_text="Indexes into `places`.")
    club = fields.CharField()
    category = fields.CharField(help_text="`position` runs through it.")


class RankedClubSerializer(Body):
    place = fields.IntegerField(source="position")
    club = fields.CharField(source="name")
    points = fields.IntegerField()


class RankingSerializer(Body):
    slug = fields.CharField()
    name = fields.CharField()
    points = fields.ListField(child=fields.IntegerField())
    by = fields.ChoiceField(Circuit.By.values)
    best = fields.IntegerField(allow_null=True)
    tournaments = fields.ListField(child=fields.CharField(), help_text="Those that are over.")
    entries = RankedSerializer(many=True)
    players = RankedSerializer(many=True)
    clubs = RankedClubSerializer(many=True)


class SpellingSerializer(Body):
    # No choice field, since that would rename the schema's released `KindEnum`.
    kind = fields.CharField(help_text=", ".join(Circuit.Named.values))
    name = fields.CharField(max_length=MAX_SPELLING)

    def validate_kind(self, kind: str) -> Circuit.Named:
        return Circuit.Named(fields.ChoiceField(Circuit.Named.values).run_validation(kind))


class JoinedSpellingSerializer(SpellingSerializer):
    same_as = fields.CharField(max_length=MAX_SPELLING, help_text="The ranking shows this one.")


def _ranking(circuit: Circuit, status: int = 200) -> Response:
    ranking = ranking_of(circuit)
    rows = {"entries": ranking.entries, "players": ranking.players, "clubs": ranking.clubs}
    answer = vars(circuit) | rows | {"tournaments": [each.slug for each in ranking.tournaments]}
    return Response(RankingSerializer(answer).data, status=status)


def _owned(actor: Actor, name: str) -> Circuit:
    circuit = get_object_or_404(Circuit, slug=name)
    require_circuit_owner(actor, circuit)
    return circuit


class Circuits(Endpoint):
    @extend_schema(request=CircuitSerializer, responses=answers(201, RankingSerializer))
    def post(self, request: Request) -> Response:
        require_circuit_owner(self.actor, None)  # before the body is read
        return _ranking(save_circuit(self.actor, None, **self.body(CircuitSerializer)), 201)


class OneCircuit(Endpoint):
    @extend_schema(responses=answers(200, RankingSerializer))
    def get(self, request: Request, name: str) -> Response:
        return _ranking(get_object_or_404(Circuit, slug=name))

    @extend_schema(request=CircuitSerializer, responses=answers(200, RankingSerializer))
    def put(self, request: Request, name: str) -> Response:
        """`by` and `best` stay as they are if they are left out."""
        circuit = _owned(self.actor, name)
        body = {"by": circuit.by, "best": circuit.best} | self.body(CircuitSerializer)
        return _ranking(save_circuit(self.actor, circuit, **body))


class CircuitAliases(Endpoint):
    @extend_schema(responses=answers(200, JoinedSpellingSerializer(many=True)))
    def get(self, request: Request, name: str) -> Response:
        aliases = [
            {"kind": kind, "name": each, "same_as": first}
            for kind, groups in sorted(_owned(self.actor, name).aliases.items())
            for first, *others in groups
            for each in others
        ]
        return self.page(aliases, JoinedSpellingSerializer)

    @extend_schema(request=JoinedSpellingSerializer, responses=answers(201, RankingSerializer))
    def post(self, request: Request, name: str) -> Response:
        """Two spellings become one person, team or club."""
        circuit = _owned(self.actor, name)
        join_spellings(self.actor, circuit, **self.body(JoinedSpellingSerializer))
        return _ranking(circuit, 201)


class AliasRemoval(Endpoint):
    @extend_schema(request=SpellingSerializer, responses=answers(200, RankingSerializer))
    def post(self, request: Request, name: str) -> Response:
        """That spelling stands alone again."""
        circuit = _owned(self.actor, name)
        part_spelling(self.actor, circuit, **self.body(SpellingSerializer))
        return _ranking(circuit)
