"""Lists, the public sign-up, the waiting list and the check-in."""

from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as fields
from rest_framework.parsers import MultiPartParser
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.addresses import client_address
from tournaments.api.base import Endpoint, answers
from tournaments.api.serializers import Body, EntrySerializer, LinkSerializer, SignupSerializer
from tournaments.models import Role, Tournament
from tournaments.services import attendance
from tournaments.services.contacts import erase_contacts
from tournaments.services.entries import EntryDetails
from tournaments.services.imports import import_list, preview_of, read_upload
from tournaments.services.problems import Malformed


class UploadSerializer(Body):
    file = fields.FileField(allow_empty_file=True)
    lots = fields.IntegerField(
        min_value=0,
        required=False,
        help_text="The file lists individuals: draw them with this number.",
    )
    namesakes = fields.BooleanField(default=False)
    preview = fields.BooleanField(default=False, help_text="Save nothing.")


class RowSerializer(Body):
    line = fields.IntegerField()
    message = fields.CharField()


class ListedSerializer(Body):
    id = fields.IntegerField(source="entry.id", allow_null=True)
    line = fields.IntegerField()
    name = fields.CharField(source="entry.name")
    players = fields.ListField(child=fields.CharField())


class ImportedSerializer(Body):
    added = ListedSerializer(many=True)
    known = fields.ListField(child=fields.CharField(), help_text="Signed up already.")
    faults = RowSerializer(many=True, help_text="Only in a preview.")
    skipped = RowSerializer(many=True, help_text="Titles and remarks.")
    assumption = fields.CharField(allow_null=True)


class AttendanceSerializer(Body):
    id = fields.IntegerField(read_only=True)
    name = fields.CharField(read_only=True)
    contact = fields.CharField(read_only=True)
    paid = fields.BooleanField(required=False)
    present = fields.BooleanField(required=False)
    waiting = fields.BooleanField(required=False)


class SignedUpSerializer(LinkSerializer):
    entry = EntrySerializer()
    waiting = fields.BooleanField(source="entry.waiting")
    pix = fields.CharField(source="tournament.pix_code")


class Import(Endpoint):
    parser_classes = [MultiPartParser]

    @extend_schema(
        request=UploadSerializer,
        responses=answers(201, ImportedSerializer) | {200: ImportedSerializer},
    )
    def post(self, request: Request, slug: str) -> Response:
        """All rows or none. Those signed up already are left as they are."""
        tournament, body = self.organized(slug), self.body(UploadSerializer)
        read = read_upload(
            tournament, body["file"].read(), body.get("lots"), lambda done, total: None
        )
        if body["preview"]:
            done = preview_of(tournament, read)
        else:
            done = import_list(tournament.id, self.actor, read, namesakes=body["namesakes"])
        answer = {"added": done.new, "known": done.known, "assumption": done.reading["assumption"]}
        for name, rows in (("faults", done.faults), ("skipped", done.reading["skipped"])):
            answer[name] = [{"line": line, "message": message} for line, message in rows]
        return Response(ImportedSerializer(answer).data, status=200 if body["preview"] else 201)


class Signups(Endpoint):
    permission_classes = [AllowAny]

    @extend_schema(request=SignupSerializer, responses=answers(201, SignedUpSerializer))
    def post(self, request: Request, slug: str) -> Response:
        """With no token, while the sign-up is open."""
        tournament = get_object_or_404(Tournament, slug=slug)
        if not tournament.is_announced:
            raise Http404
        details = EntryDetails(**self.body(SignupSerializer))
        link = attendance.sign_up(tournament.id, details, client_address(request))
        return Response(SignedUpSerializer(link).data, status=201)


class Attendance(Endpoint):
    @extend_schema(responses=answers(200, AttendanceSerializer(many=True)))
    def get(self, request: Request, slug: str) -> Response:
        """For organizers: every entry and the waiting list, with their contact details."""
        return self.page(self.organized(slug).entries.listed(), AttendanceSerializer)


class OneAttendance(Endpoint):
    @extend_schema(request=AttendanceSerializer, responses=answers(200, AttendanceSerializer))
    def patch(self, request: Request, slug: str, entry_id: int) -> Response:
        tournament, marks = self.organized(slug), self.body(AttendanceSerializer)
        if not marks:
            raise Malformed("invalid", _("Send “paid”, “present” or “waiting”."))
        entry = attendance.mark(tournament.id, self.actor, entry_id, **marks)
        return Response(AttendanceSerializer(entry).data)


class CheckIn(Endpoint):
    @extend_schema(request=None, responses=answers(204, None))
    def post(self, request: Request, slug: str, entry_id: int) -> Response:
        """With the entry's own token."""
        attendance.check_in(self.staffed(slug, Role.PLAYER).id, self.actor, entry_id)
        return Response(status=204)


class Contacts(Endpoint):
    @extend_schema(responses=answers(204, None))
    def delete(self, request: Request, slug: str) -> Response:
        erase_contacts(self.organized(slug).id, self.actor)
        return Response(status=204)
