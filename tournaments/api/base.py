"""What the API's views share."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from django.db.models import QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse
from rest_framework.generics import GenericAPIView
from rest_framework.pagination import LimitOffsetPagination
from rest_framework.permissions import SAFE_METHODS
from rest_framework.response import Response
from rest_framework.serializers import Serializer

from tournaments.api.authentication import actor_of
from tournaments.api.serializers import RefusalSerializer
from tournaments.models import Role, Tournament
from tournaments.queries.accounts.roles import Actor, staff_in
from tournaments.queries.setup.local_speech import speak_as_in
from tournaments.services.matches.events import MAX_KEY_LENGTH
from tournaments.services.problems import Malformed
from tournaments.services.writing import require_role
from tournaments.text.wording import gettext as _

IDEMPOTENCY_KEY = OpenApiParameter("Idempotency-Key", str, OpenApiParameter.HEADER)


class Pages(LimitOffsetPagination):
    default_limit = 200
    max_limit = 1000

    def get_paginated_response(self, data: Any) -> Response:
        return Response({"results": data, "next": self.get_next_link()})

    def get_paginated_response_schema(self, schema: dict[str, Any]) -> dict[str, Any]:
        next_page = {"type": "string", "format": "uri", "nullable": True}
        properties = {"results": schema, "next": next_page}
        return {"type": "object", "required": [*properties], "properties": properties}


def answers(status: int | tuple[int, str], body: object) -> dict[Any, Any]:
    """For the schema: one success, and the shape of every refusal."""
    refusal = OpenApiResponse(RefusalSerializer, "A refusal")
    return {status: body, "4XX": refusal, "5XX": refusal}


@cache
def reused(serializer: type[Serializer[Any]], *, partial: bool = False) -> Serializer[Any]:
    """Building a serializer's fields costs more than using them, and they hold no state."""
    return serializer(partial=partial)


class Endpoint(GenericAPIView[Any]):
    pagination_class = Pages

    @property
    def actor(self) -> Actor:
        return actor_of(self.request)

    @property
    def idempotency_key(self) -> str:
        key = self.request.headers.get("Idempotency-Key", "")
        if len(key) > MAX_KEY_LENGTH:
            message = _("An Idempotency-Key has at most {n} characters.").format(n=MAX_KEY_LENGTH)
            raise Malformed("invalid", message, field="Idempotency-Key")
        return key

    def readable(self, slug: str) -> Tournament:
        """Until its draw is published, a tournament exists only for its staff."""
        tournament = get_object_or_404(Tournament, slug=slug)
        if not tournament.published and staff_in(tournament, self.actor) is None:
            raise Http404
        speak_as_in(tournament)
        return tournament

    def organized(self, slug: str) -> Tournament:
        return self.staffed(slug)

    def staffed(self, slug: str, *roles: Role) -> Tournament:
        """Checked before the body is read, so that an outsider learns nothing from its errors."""
        is_read = self.request.method in SAFE_METHODS
        tournament = self.readable(slug) if is_read else get_object_or_404(Tournament, slug=slug)
        require_role(tournament, self.actor, *roles)
        speak_as_in(tournament)
        return tournament

    def body(self, serializer: type[Serializer[Any]], *, partial: bool = False) -> dict[str, Any]:
        return dict(reused(serializer, partial=partial).run_validation(self.request.data))

    def page(
        self, items: QuerySet[Any] | Sequence[Any], serializer: type[Serializer[Any]]
    ) -> Response:
        shown = self.paginate_queryset(items)  # type: ignore[arg-type]  # a list pages as well
        return self.get_paginated_response(serializer(shown, many=True).data)
