"""The planner, the day's forecast, the regulation and who did what."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers as fields
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.base import Endpoint, answers
from tournaments.api.serializers import Body
from tournaments.formats.format import MAX_ENTRANTS
from tournaments.queries.activity import activity_in, described
from tournaments.queries.candidates import candidates_for
from tournaments.queries.forecast import forecast_of
from tournaments.queries.regulation import regulation_of
from tournaments.services.tournaments import MAX_TABLES


class DaySerializer(Body):
    takes_other_fields = True  # those that page the answer
    entries = fields.IntegerField(min_value=2, max_value=MAX_ENTRANTS)
    tables = fields.IntegerField(min_value=1, max_value=MAX_TABLES, default=None)
    best_of = fields.ChoiceField([1, 3, 5], default=1)
    minutes_per_game = fields.IntegerField(min_value=1, max_value=600, required=False)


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
        asked = {"minutes_per_game": tournament.ruleset.minutes_per_game, **day.validated_data}
        return self.page(candidates_for(tournament, **asked), CandidateSerializer)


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
