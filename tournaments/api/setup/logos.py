"""The event's logo and its sponsors'."""

from django.urls import reverse
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as fields
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.base import Endpoint, answers
from tournaments.api.serializers import Body
from tournaments.models import Logo
from tournaments.services.confirmation import UNASKED
from tournaments.services.sharing.logos import add_logo, remove_logo


class LogoSerializer(Body):
    id = fields.IntegerField(read_only=True)
    file = fields.FileField(write_only=True, allow_empty_file=True, help_text="PNG, JPEG or WebP.")
    sponsor = fields.BooleanField(
        source="is_sponsors", default=False, help_text="Otherwise it is the event's own."
    )
    name = fields.CharField(default="", allow_blank=True)
    url = fields.SerializerMethodField(help_text="The path of its small copy, as pages show it.")

    def get_url(self, logo: Logo) -> str:
        return reverse("public-logo", args=[logo.tournament.slug, logo.digest])


class Logos(Endpoint):
    parser_classes = [MultiPartParser]

    @extend_schema(responses=answers(200, LogoSerializer(many=True)))
    def get(self, request: Request, slug: str) -> Response:
        return self.page(self.organized(slug).logos.defer("content"), LogoSerializer)

    @extend_schema(request=LogoSerializer, responses=answers(201, LogoSerializer))
    def post(self, request: Request, slug: str) -> Response:
        """The event's logo takes the place of the one before."""
        tournament, body = self.organized(slug), self.body(LogoSerializer)
        logo = add_logo(tournament, self.actor, body.pop("file").read(), **body)
        return Response(LogoSerializer(logo).data, status=201)


class OneLogo(Endpoint):
    @extend_schema(responses=answers(204, None))
    def delete(self, request: Request, slug: str, logo_id: int) -> Response:
        remove_logo(self.organized(slug).id, self.actor, UNASKED, logo_id)
        return Response(status=204)
