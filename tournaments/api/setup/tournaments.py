from django.db.models import Q
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as fields
from rest_framework.request import Request
from rest_framework.response import Response

from rules.catalogue import DEFAULT
from tournaments.api.base import Endpoint, answers, reused
from tournaments.api.serializers import (
    Body,
    PlainSettingsSerializer,
    TournamentSerializer,
    optional_text,
)
from tournaments.models import Tournament
from tournaments.queries.accounts.roles import staff_held_by
from tournaments.queries.draws.clubs import latest_club_tables_of
from tournaments.queries.draws.placings import results_of
from tournaments.queries.draws.standings import every_ranked_entry
from tournaments.queries.remembered import once_per_version
from tournaments.queries.setup.listings import listed_tournaments, matching
from tournaments.services.setup.tournaments import change_settings, create_tournament, creator_for

_kept_results_of = once_per_version(results_of)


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


class SearchSerializer(Body):
    q = optional_text(help_text="Words of the name or of the city.")
    date = fields.DateField(required=False)


class PlacingSerializer(Body):
    place = fields.IntegerField(help_text="It runs through a category.")
    entry = fields.IntegerField(source="entry.id")
    title = fields.CharField(allow_null=True, help_text="Null for one that came to no title.")
    title_place = fields.IntegerField(allow_null=True)
    category = fields.CharField(source="entry.category")


class ClubSerializer(Body):
    place = fields.IntegerField()
    club = fields.CharField()
    points = fields.IntegerField()
    stage = fields.IntegerField(allow_null=True, help_text="In a league of teams.")
    matches_won = fields.IntegerField(allow_null=True, help_text="In a league of teams.")


class StandingSerializer(Body):
    stage = fields.IntegerField()
    group = fields.IntegerField()
    position = fields.IntegerField()
    entry = fields.IntegerField(source="entry.id")
    played = fields.IntegerField(source="row.tally.played")
    points = fields.IntegerField(source="row.tally.points")
    wins = fields.IntegerField(source="row.tally.wins")
    draws = fields.IntegerField(source="row.tally.draws")
    games_won = fields.IntegerField(source="row.tally.games_won")
    game_difference = fields.IntegerField(source="row.tally.game_difference")
    tento_difference = fields.IntegerField(source="row.tally.tento_difference")
    tentos_scored = fields.IntegerField(source="row.tally.tentos_scored")
    tentos_conceded = fields.IntegerField(source="row.tally.tentos_conceded")
    placing_points = fields.IntegerField(source="row.tally.placing_points")
    buchholz = fields.IntegerField(source="row.buchholz")
    split_by = fields.CharField(source="row.split_by", allow_null=True)
    qualifies = fields.BooleanField()
    goes_to = fields.IntegerField(allow_null=True, help_text="The stage that it would go on to.")


class Tournaments(Endpoint):
    @extend_schema(
        operation_id="tournaments_list",
        parameters=[SearchSerializer],
        responses=answers(200, TournamentSerializer(many=True)),
    )
    def get(self, request: Request) -> Response:
        """The published tournaments that are listed, and the caller's own."""
        own = staff_held_by(self.actor).values("tournament")
        listed = listed_tournaments().filter(published=True).values("id")
        asked = reused(SearchSerializer).run_validation(
            {
                name: request.query_params[name]
                for name in ("q", "date")
                if name in request.query_params
            }
        )
        readable = Tournament.objects.filter(Q(id__in=listed) | Q(id__in=own))
        found = matching(readable, asked.get("q", ""), asked.get("date"))
        return self.page(found.prefetch_related("stages").order_by("-id"), TournamentSerializer)

    @extend_schema(request=NewTournamentSerializer, responses=answers(201, TournamentSerializer))
    def post(self, request: Request) -> Response:
        """Create a tournament, with the caller as its organizer."""
        creator_for(self.actor)  # before the body is read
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
        return self.page(_kept_results_of(self.readable(slug)).placings, PlacingSerializer)


class Standings(Endpoint):
    @extend_schema(responses=answers(200, StandingSerializer(many=True)))
    def get(self, request: Request, slug: str) -> Response:
        """Every row of every group and Swiss stage drawn so far."""
        return self.page(every_ranked_entry(self.readable(slug)), StandingSerializer)


class Clubs(Endpoint):
    @extend_schema(responses=answers(200, ClubSerializer(many=True)))
    def get(self, request: Request, slug: str) -> Response:
        """The table of each league of teams or, with none, the `club_ranking`."""
        tables = latest_club_tables_of(self.readable(slug))
        of_teams = [row for stage, rows in tables.items() if stage for row in rows]
        return self.page(of_teams or tables.get(None, []), ClubSerializer)
