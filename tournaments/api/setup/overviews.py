"""The planner, the day's forecast, the regulation and who did what."""

from dataclasses import replace

from drf_spectacular.utils import extend_schema
from rest_framework import serializers as fields
from rest_framework.request import Request
from rest_framework.response import Response

from rules.game import Json
from tournaments.api.base import Endpoint, answers
from tournaments.api.serializers import Body
from tournaments.formats.sources import MAX_ENTRANTS
from tournaments.queries.accounts.activity import activity_in, described
from tournaments.queries.draws.first_stages import graph_in, turnout_of
from tournaments.queries.hall.forecast import forecast_of
from tournaments.queries.setup.candidates import MOST_FIXED_GAMES, candidates_for, games_in
from tournaments.queries.setup.regulation import regulation_of
from tournaments.services.setup.tournaments import MAX_TABLES
from tournaments.text.wording import gettext as _


class DaySerializer(Body):
    takes_other_fields = True  # those that page the answer
    entries = fields.IntegerField(min_value=2, max_value=MAX_ENTRANTS)
    tables = fields.IntegerField(min_value=1, max_value=MAX_TABLES, default=None)
    clubs = fields.IntegerField(min_value=2, max_value=MAX_ENTRANTS, required=False)
    best_of = fields.ChoiceField([1, 3, 5], required=False)
    fixed_games = fields.IntegerField(min_value=1, max_value=MOST_FIXED_GAMES, required=False)
    minutes_per_game = fields.IntegerField(min_value=1, max_value=600, required=False)

    def validate(self, attrs: Json) -> Json:
        if "fixed_games" in attrs and attrs.get("best_of", 1) > 1:
            reason = _("A match has a fixed number of games, or is a best of some: not both.")
            raise fields.ValidationError({"fixed_games": reason})
        return dict(super().validate(attrs))


class OutlookSerializer(Body):
    matches = fields.IntegerField()
    fewest = fields.IntegerField()
    minutes = fields.IntegerField()
    shortest = fields.IntegerField()
    longest = fields.IntegerField()


class CandidateSerializer(Body):
    key = fields.CharField()
    title = fields.CharField()
    stages = fields.ListField(child=fields.DictField())
    outlook = OutlookSerializer(allow_null=True)
    obstacle = fields.CharField()


class ForecastSerializer(Body):
    finish = fields.DateTimeField()
    calls = fields.DictField(child=fields.DateTimeField(), help_text="By match id.")
    minutes_per_game = fields.IntegerField()
    samples = fields.IntegerField()


class ParagraphSerializer(Body):
    article = fields.CharField()
    text = fields.CharField()
    is_reading = fields.BooleanField()


class ChapterSerializer(Body):
    title = fields.CharField()
    paragraphs = ParagraphSerializer(many=True)


class ActivitySerializer(Body):
    at = fields.DateTimeField()
    author = fields.CharField()
    text = fields.CharField()
    match_number = fields.IntegerField(source="match", allow_null=True)


class Planner(Endpoint):
    @extend_schema(
        parameters=[DaySerializer], responses=answers(200, CandidateSerializer(many=True))
    )
    def get(self, request: Request, slug: str) -> Response:
        tournament, day = self.organized(slug), DaySerializer(data=request.query_params)
        day.is_valid(raise_exception=True)
        asked, so_far = day.validated_data, turnout_of(tournament)
        candidates = candidates_for(
            tournament,
            replace(so_far, entries=asked["entries"], clubs=asked.get("clubs", so_far.clubs)),
            tables=asked["tables"],
            games=_games(asked, graph_in(tournament)[1].options),
            minutes_per_game=asked.get("minutes_per_game", tournament.ruleset.minutes_per_game),
        )
        return self.page(candidates, CandidateSerializer)


def _games(asked: Json, own: Json) -> Json:
    """One game unless asked otherwise, but a tournament of fixed games keeps them."""
    is_left_to_it = own.get("fixed_games") and not asked.keys() & {"best_of", "fixed_games"}
    return games_in(own if is_left_to_it else asked)


class Forecast(Endpoint):
    @extend_schema(responses=answers(200, ForecastSerializer) | {204: None})
    def get(self, request: Request, slug: str) -> Response:
        """204 before the draw, after the final and while calls are held."""
        forecast = forecast_of(self.readable(slug))
        return Response(ForecastSerializer(forecast).data) if forecast else Response(status=204)


class Regulation(Endpoint):
    @extend_schema(responses=answers(200, ChapterSerializer(many=True)))
    def get(self, request: Request, slug: str) -> Response:
        chapters = regulation_of(self.readable(slug))
        return self.page([{"title": t, "paragraphs": p} for t, p in chapters], ChapterSerializer)


class Activity(Endpoint):
    @extend_schema(responses=answers(200, ActivitySerializer(many=True)))
    def get(self, request: Request, slug: str) -> Response:
        """The latest first."""
        tournament = self.organized(slug)
        rows = described(tournament, self.paginate_queryset(activity_in(tournament)) or [])
        return self.get_paginated_response(ActivitySerializer(rows, many=True).data)
