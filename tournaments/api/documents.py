"""Documents, archives and copies."""

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as fields
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.base import Endpoint, answers
from tournaments.api.serializers import Body, TournamentSerializer
from tournaments.documents.archive.export import archive_of
from tournaments.documents.catalogue import DOCUMENTS
from tournaments.documents.downloads import download_of
from tournaments.installation.addresses import origin_of
from tournaments.models import Job
from tournaments.services.installation.jobs import order_document
from tournaments.services.setup.archives import import_archive
from tournaments.services.setup.copies import copy_tournament
from tournaments.services.setup.tournaments import creator_for


class DocumentSerializer(Body):
    id = fields.IntegerField(read_only=True)
    kind = fields.ChoiceField([*DOCUMENTS])
    number = fields.IntegerField(
        min_value=1,
        max_value=10**9,
        required=False,
        write_only=True,
        help_text="One match or entry.",
    )
    state = fields.ChoiceField(Job.State.values, read_only=True)
    done = fields.IntegerField(read_only=True)
    total = fields.IntegerField(read_only=True)
    error = fields.CharField(read_only=True, allow_null=True)


class ArchiveSerializer(Body):
    file = fields.FileField(allow_empty_file=True)


class CopySerializer(Body):
    name = fields.CharField()
    with_entries = fields.BooleanField(default=False)


class Documents(Endpoint):
    @extend_schema(request=DocumentSerializer, responses=answers(201, DocumentSerializer))
    def post(self, request: Request, slug: str) -> Response:
        """Once its `state` is `done`, get its `file/`. It is kept for six hours."""
        tournament, body = self.organized(slug), self.body(DocumentSerializer)
        job = order_document(tournament, self.actor, origin=origin_of(request), **body)
        return Response(DocumentSerializer(job).data, status=201)


class OneDocument(Endpoint):
    @extend_schema(responses=answers(200, DocumentSerializer))
    def get(self, request: Request, slug: str, document_id: int) -> Response:
        jobs = self.organized(slug).jobs.filter(kind__in=DOCUMENTS).defer("result")
        return Response(DocumentSerializer(get_object_or_404(jobs, id=document_id)).data)


class DocumentFile(Endpoint):
    @extend_schema(responses=answers((200, "*/*"), OpenApiTypes.BINARY))
    def get(self, request: Request, slug: str, document_id: int) -> HttpResponse:
        jobs = self.organized(slug).jobs.filter(kind__in=DOCUMENTS, state=Job.State.DONE)
        return download_of(get_object_or_404(jobs, id=document_id))


class Archive(Endpoint):
    @extend_schema(responses=answers(200, OpenApiTypes.OBJECT))
    def get(self, request: Request, slug: str) -> Response:
        """See docs/archive.md."""
        return Response(archive_of(self.organized(slug).id))


class Archives(Endpoint):
    parser_classes = [MultiPartParser]

    @extend_schema(request=ArchiveSerializer, responses=answers(201, TournamentSerializer))
    def post(self, request: Request) -> Response:
        """Import an archive as a new tournament, with the caller as its organizer."""
        creator_for(self.actor)  # before the body is read
        tournament = import_archive(self.actor, self.body(ArchiveSerializer)["file"].read())
        return Response(TournamentSerializer(tournament).data, status=201)


class Copies(Endpoint):
    @extend_schema(request=CopySerializer, responses=answers(201, TournamentSerializer))
    def post(self, request: Request, slug: str) -> Response:
        copy = copy_tournament(self.organized(slug), self.actor, **self.body(CopySerializer))
        return Response(TournamentSerializer(copy).data, status=201)
