"""A final's entries, taken from its qualifiers."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers as fields
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.base import Endpoint, answers
from tournaments.api.serializers import Body, EntrySerializer
from tournaments.formats.sources import MAX_ENTRANTS
from tournaments.services.entries.qualifiers import MAX_QUALIFIERS, enter_qualified, read_qualifiers


class QualifiersSerializer(Body):
    top = fields.IntegerField(
        min_value=1, max_value=MAX_ENTRANTS, help_text="From each category of each qualifier."
    )
    picks = fields.ListField(
        child=fields.IntegerField(),
        max_length=MAX_ENTRANTS,
        default=list,
        help_text="Ids of the qualifiers' entries: those that go on from a shared place.",
    )
    namesakes = fields.BooleanField(
        default=False, help_text="Confirms that a repeated player's name is another person's."
    )

    def get_fields(self) -> dict[str, Any]:
        """`from` is a keyword, so it cannot be declared like the others."""
        slugs = fields.ListField(
            child=fields.SlugField(max_length=60), min_length=1, max_length=MAX_QUALIFIERS
        )
        return {"from": slugs, **super().get_fields()}


class QualifiedSerializer(Body):
    results = EntrySerializer(many=True, help_text="The entries that were added.")
    unfinished = fields.ListField(
        child=fields.CharField(), help_text="The qualifiers that were left for later."
    )


class Qualifiers(Endpoint):
    @extend_schema(request=QualifiersSerializer, responses=answers(201, QualifiedSerializer))
    def post(self, request: Request, slug: str) -> Response:
        """The best of each finished qualifier, in that order. Sent again, it adds what is new."""
        final, body = self.organized(slug), self.body(QualifiersSerializer)
        qualifying = read_qualifiers(final, self.actor, body["from"], body["top"], body["picks"])
        added = enter_qualified(final.id, self.actor, qualifying, namesakes=body["namesakes"])
        answer = {"results": added, "unfinished": [each.slug for each in qualifying.unfinished]}
        return Response(QualifiedSerializer(answer).data, status=201)
