from django.db.models import Q
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as fields
from rest_framework.request import Request
from rest_framework.response import Response

from rules.catalogue import DEFAULT
from tournaments.api.base import Endpoint, answers
from tournaments.api.serializers import (
    Body,
    LinkSerializer,
    PlainSettingsSerializer,
    TournamentSerializer,
    optional_text,
)
from tournaments.models import Tournament
from tournaments.queries.course import course_of
from tournaments.queries.placings import results_of
from tournaments.queries.roles import managed_by, posts_of
from tournaments.queries.standings import tables_of
from tournaments.services.staff import OFFICIALS, invite_official, limit_referee, revoke_official
from tournaments.services.tournaments import MAX_TABLES, change_settings, create_tournament
from tournaments.services.writing import require_role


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


class RefereeTablesSerializer(Body):
    tables = fields.ListField(
        child=fields.IntegerField(min_value=1, max_value=MAX_TABLES),
        default=list,
        help_text="Empty: all.",
    )


class RefereeSerializer(LinkSerializer, RefereeTablesSerializer):
    id = fields.IntegerField(read_only=True)
    name = fields.CharField()
    role = fields.ChoiceField([role.value for role in OFFICIALS], default="referee")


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


class Referees(Endpoint):
    @extend_schema(responses=answers(200, RefereeSerializer(many=True)))
    def get(self, request: Request, slug: str) -> Response:
        referees = managed_by(require_role(self.readable(slug), self.actor)).exclude(token=None)
        return self.page(referees, RefereeSerializer)

    @extend_schema(request=RefereeSerializer, responses=answers(201, RefereeSerializer))
    def post(self, request: Request, slug: str) -> Response:
        """Invite a referee. The token of the link is also that referee's API token."""
        referee = invite_official(
            self.organized(slug).id, self.actor, **self.body(RefereeSerializer)
        )
        return Response(RefereeSerializer(referee).data, status=201)


class OneReferee(Endpoint):
    @extend_schema(request=RefereeTablesSerializer, responses=answers(200, RefereeSerializer))
    def patch(self, request: Request, slug: str, referee_id: int) -> Response:
        referee = limit_referee(
            self.organized(slug).id, self.actor, referee_id, **self.body(RefereeTablesSerializer)
        )
        return Response(RefereeSerializer(referee).data)

    @extend_schema(responses=answers(204, None))
    def delete(self, request: Request, slug: str, referee_id: int) -> Response:
        revoke_official(self.organized(slug).id, self.actor, referee_id)
        return Response(status=204)
