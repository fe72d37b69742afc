"""The public sign-up, the waiting list and the check-in."""

from django.http import Http404
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as fields
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.base import Endpoint, answers
from tournaments.api.serializers import (
    Body,
    EntrySerializer,
    LinkSerializer,
    SignupSerializer,
    fee_field,
)
from tournaments.installation.addresses import client_address
from tournaments.models import Role, Staff, Tournament
from tournaments.queries.setup.local_speech import speak_as_in
from tournaments.services.entries import attendance
from tournaments.services.entries.contacts import erase_contacts
from tournaments.services.entries.details import EntryDetails
from tournaments.services.entries.signups import sign_up
from tournaments.services.problems import Malformed
from tournaments.text.wording import gettext as _


class AttendanceSerializer(Body):
    id = fields.IntegerField(read_only=True)
    name = fields.CharField(read_only=True)
    category = fields.CharField(read_only=True)
    contact = fields.CharField(read_only=True)
    birth_dates = fields.ListField(
        source="born_on", child=fields.DateField(allow_null=True), read_only=True
    )
    answers = fields.DictField(read_only=True, help_text="By each question's `id`.")
    amount_due = fields.IntegerField(read_only=True, help_text="In centavos.")
    amount_paid = fields.IntegerField(read_only=True, help_text="Its fees less its refunds.")
    fee = fee_field()
    own_fee = fields.IntegerField(
        read_only=True, allow_null=True, help_text="Null where its `fee` is the usual one."
    )
    pix_reference = fields.CharField(read_only=True, help_text="The txid of its Pix code.")
    paid = fields.BooleanField(required=False, help_text="True writes the missing amount.")
    paid_by = fields.ListField(
        source="shares_paid",
        child=fields.CharField(),
        read_only=True,
        help_text="The players who have paid their share of a fee that is still open.",
    )
    present = fields.BooleanField(required=False)
    waiting = fields.BooleanField(required=False)


class SignedUpSerializer(LinkSerializer):
    entry = EntrySerializer()
    waiting = fields.BooleanField(source="entry.waiting")
    pix = fields.SerializerMethodField()

    def get_pix(self, link: Staff) -> str:
        entry = link.entry
        return link.tournament.pix_code_for(entry.amount_due, entry.pix_reference) if entry else ""


class Signups(Endpoint):
    permission_classes = [AllowAny]

    @extend_schema(request=SignupSerializer, responses=answers(201, SignedUpSerializer))
    def post(self, request: Request, slug: str) -> Response:
        """With no token, while the sign-up is open."""
        tournament = get_object_or_404(Tournament, slug=slug)
        if not tournament.is_announced:
            raise Http404
        speak_as_in(tournament)
        details = EntryDetails(**self.body(SignupSerializer))
        link = sign_up(tournament.id, details, client_address(request))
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
            raise Malformed("invalid", _("Send “fee”, “paid”, “present” or “waiting”."))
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
