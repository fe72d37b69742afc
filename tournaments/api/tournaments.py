from django.db.models import Q
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as fields
from rest_framework.request import Request
from rest_framework.response import Response

from rules.catalogue import DEFAULT
from tournaments.api.base import Endpoint, answers
from tournaments.api.serializers import (
    Body,
    PlainSettingsSerializer,
    TournamentSerializer,
    optional_text,
)
from tournaments.models import Tournament
from tournaments.queries.course import course_of
from tournaments.queries.placings import results_of
from tournaments.queries.roles import posts_of
from tournaments.queries.standings import tables_of
from tournaments.services.tournaments import change_settings, create_tournament, founder_for


class SettingsSerializer(PlainSettingsSerializer):
    name = fields.CharField()
    tables = fields.IntegerField(allow_null=True, required=False, help_text="Null: enough for all.")
    stages = fields.ListField(child=fields.DictField(), help_text="See docs/formats.md.")
    house_rules = fields.DictField(required=False, help_text="Match options. See docs/games.md.")
    game_name = optional_text(help_text="For the `generic` ruleset.")
    pix_key = optional_text()
    pix_name = optional_text()
    pix_city = optional_text()
    wifi_name = optional_text(max_length=32)
    wifi_password = optional_text(max_length=63)


class NewTournamentSerializer(SettingsSerializer):
    slug = fields.SlugField(max_length=60, required=False)
    ruleset = fields.CharField(default=DEFAULT)
    stages = fields.ListField(child=fields.DictField(), default=[{"format": "single-elimination"}])


class PlacingSerializer(Body):
    place = fields.IntegerField()
    entry = fields.IntegerField(source="entry.id")


class StandingSerializer(Body):
    stage = fields.IntegerField()
    group = fields.IntegerField()
    position = fields.IntegerField()
    entry = fields.IntegerField(source="entry.id")
    played = fields.IntegerField(source="row.tally.played")
    wins = fields.IntegerField(source="row.tally.wins")
    game_difference = fields.IntegerField(source="row.tally.game_difference")
    tento_difference = fields.IntegerField(source="row.tally.tento_difference")
    tentos_scored = fields.IntegerField(source="row.tally.tentos_scored")
    placing_points = fields.IntegerField(source="row.tally.placing_points")
    buchholz = fields.IntegerField(source="row.buchholz")
    split_by = fields.CharField(source="row.split_by", allow_null=True)
    qualifies = fields.BooleanField()


class Tournaments(Endpoint):
    @extend_schema(
        operation_id="tournaments_list", responses=answers(200, TournamentSerializer(many=True))
    )
    def get(self, request: Request) -> Response:
        """The published tournaments, and the caller's own."""
        own = posts_of(self.actor).values("tournament")
        found = Tournament.objects.filter(Q(published=True) | Q(id__in=own))
        return self.page(found.prefetch_related("stages").order_by("-id"), TournamentSerializer)

    @extend_schema(request=NewTournamentSerializer, responses=answers(201, TournamentSerializer))
    def post(self, request: Request) -> Response:
        """Create a tournament, with the caller as its organizer."""
        founder_for(self.actor)  # before the body is read
        tournament = create_tournament(self.actor, **self.body(NewTournamentSerializer))
        return Response(TournamentSerializer(tournament).data, status=201)


class OneTournament(Endpoint):
    @extend_schema(responses=answers(200, TournamentSerializer))
    def get(self, request: Request, slug: str) -> Response:
        return Response(TournamentSerializer(self.readable(slug)).data)

    @extend_schema(request=SettingsSerializer, responses=answers(200, TournamentSerializer))
    def patch(self, request: Request, slug: str) -> Response:
        """New match options reach only the matches with no event yet."""
        tournament = self.organized(slug)
        changes = self.body(SettingsSerializer, partial=True)
        return Response(
            TournamentSerializer(change_settings(tournament.id, self.actor, **changes)).data
        )


class Placings(Endpoint):
    @extend_schema(responses=answers(200, PlacingSerializer(many=True)))
    def get(self, request: Request, slug: str) -> Response:
        """The places decided so far. A disqualified entry has none."""
        return self.page(results_of(self.readable(slug)).placings, PlacingSerializer)


class Standings(Endpoint):
    @extend_schema(responses=answers(200, StandingSerializer(many=True)))
    def get(self, request: Request, slug: str) -> Response:
        """Every row of every group and Swiss stage drawn so far."""
        tournament = self.readable(slug)
        course = course_of(tournament)
        tables = (
            table for n in range(len(course)) for table in tables_of(tournament, course, n + 1)
        )
        return self.page([line for table in tables for line in table.lines], StandingSerializer)
