from functools import partial
from typing import Any

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as fields
from rest_framework.exceptions import APIException
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.base import IDEMPOTENCY_KEY, Endpoint, answers, reused
from tournaments.api.previews import CONSENT_FIELDS, OR_A_PREVIEW, preview, take_consent
from tournaments.api.serializers import (
    Body,
    ConsentSerializer,
    MomentField,
    PreviewableSerializer,
    optional_text,
)
from tournaments.formats.advancement import Status
from tournaments.models import Match, Publication, Role
from tournaments.queries.accounts.roles import staff_in
from tournaments.queries.matches.records import annulled_documents, record_document, record_id
from tournaments.queries.setup.local_speech import speak_as_in
from tournaments.services.draws.reentries import reenter
from tournaments.services.matches.events import Submission, submit
from tournaments.services.matches.reports import report
from tournaments.services.problems import Malformed, Problem
from tournaments.services.season.calendars import reschedule_match
from tournaments.services.writing import require_role
from tournaments.text.wording import gettext as _

_GUARDS = ("expected", "entries", *CONSENT_FIELDS)
_SHOWN = Match.objects.filter(tournament__binned_at=None).exclude(publication=Publication.DRAFT)


class ReentrySerializer(Body):
    returns = fields.BooleanField(default=True)


class MatchSerializer(Body):
    id = fields.IntegerField()
    number = fields.IntegerField()
    stage = fields.IntegerField(source="stage.number")
    round = fields.IntegerField()
    phase = fields.CharField()
    section = fields.CharField()
    group = fields.IntegerField(allow_null=True)
    publication = fields.CharField()
    status = fields.ChoiceField([status.value for status in Status])
    table = fields.IntegerField(allow_null=True)
    scheduled_at = fields.DateTimeField(allow_null=True, help_text="In a season.")
    venue = fields.CharField(source="where_played", help_text="Its own, or its first side's home.")
    not_before = fields.DateTimeField(allow_null=True)
    grace_until = fields.DateTimeField(allow_null=True)
    loser_returns = fields.BooleanField()
    entries = fields.ListField(child=fields.IntegerField(allow_null=True), source="entry_ids")
    options = fields.DictField()
    event_count = fields.IntegerField()
    state = fields.SerializerMethodField()

    def get_state(self, match: Match) -> dict[str, Any]:
        state = {"id": record_id(match.tournament, match), "ok": True, **match.state}
        if match.clock_offset and match.deadline:
            state["clock"] = match.state["clock"] | {"deadline": match.deadline.isoformat()}
        return state


class MatchWithRecordSerializer(MatchSerializer):
    record = fields.DictField()
    annulled_records = fields.ListField(child=fields.DictField())


class MoveSerializer(Body):
    scheduled_at = MomentField(required=False, allow_null=True)
    venue = optional_text(allow_null=True, help_text="Empty for its first side's home.")


class SubmissionSerializer(ConsentSerializer, PreviewableSerializer):
    """One event's own fields (see docs/record.md) or `events`, beside the guards."""

    takes_other_fields = True  # the record checks those
    type = fields.CharField(required=False)
    events = fields.ListField(child=fields.DictField(), required=False)
    expected = fields.IntegerField(required=False, allow_null=True, min_value=0)
    entries = fields.ListField(
        child=fields.IntegerField(allow_null=True), required=False, allow_null=True
    )


class ReportedSerializer(Body):
    report = fields.IntegerField(allow_null=True)


def _with_record(match: Match, *, private: bool, status: int = 200) -> Response:
    records = {
        "record": record_document(match.tournament, match, private=private),
        "annulled_records": annulled_documents(match.tournament, match, private=private),
    }
    return Response(reused(MatchSerializer).to_representation(match) | records, status=status)


def find_shown_match(match_id: int) -> Match:
    matches = _SHOWN.with_sides()
    match = get_object_or_404(matches.select_related("tournament", "stage"), id=match_id)
    speak_as_in(match.tournament)
    return match


class Matches(Endpoint):
    @extend_schema(responses=answers(200, MatchSerializer(many=True)))
    def get(self, request: Request, slug: str) -> Response:
        matches = self.readable(slug).matches.published().with_sides().select_related("stage")
        return self.page(matches, MatchSerializer)


class OneMatch(Endpoint):
    @extend_schema(responses=answers(200, MatchWithRecordSerializer))
    def get(self, request: Request, match_id: int) -> Response:
        match = find_shown_match(match_id)
        tournament = self.readable(match.tournament.slug)
        return _with_record(match, private=staff_in(tournament, self.actor) is not None)

    @extend_schema(request=MoveSerializer, responses=answers(200, MatchSerializer))
    def patch(self, request: Request, match_id: int) -> Response:
        """Change its date or its place, in a season."""
        tournament = self.organized(find_shown_match(match_id).tournament.slug)
        move = self.body(MoveSerializer)
        move |= {"venue": move["venue"] or ""} if "venue" in move else {}
        reschedule_match(tournament.id, self.actor, match_id, **move)
        return Response(MatchSerializer(find_shown_match(match_id)).data)


class Events(Endpoint):
    @extend_schema(
        request=SubmissionSerializer,
        parameters=[IDEMPOTENCY_KEY],
        responses=answers(201, MatchWithRecordSerializer) | OR_A_PREVIEW,
    )
    def post(self, request: Request, match_id: int) -> Response:
        """Append one event, or `events`, all or none."""
        tournament_id = get_object_or_404(_SHOWN.only("tournament"), id=match_id).tournament_id
        try:
            submission = self._submission(request)
        except (APIException, Problem):
            # An outsider learns nothing from a body's errors. The write itself checks the others.
            require_role(
                find_shown_match(match_id).tournament, self.actor, Role.REFEREE, Role.COMMITTEE
            )
            raise
        write = partial(submit, tournament_id, self.actor, match_id, submission)
        if submission.consent.is_preview:
            require_role(
                find_shown_match(match_id).tournament, self.actor, Role.REFEREE, Role.COMMITTEE
            )
            return preview(tournament_id, write)
        return _with_record(write(), private=True, status=201)

    def _submission(self, request: Request) -> Submission:
        body = self.body(SubmissionSerializer)
        single = {name: value for name, value in request.data.items() if name not in _GUARDS}
        if ("type" in body) == bool(body.get("events")) or ("events" in body and len(single) > 1):
            message = _("Send either one event, with its “type”, or a list of “events”.")
            raise Malformed("invalid", message)
        return Submission(
            body.get("events") or [single],
            self.idempotency_key,
            body.get("expected"),
            body.get("entries"),
            take_consent(body),
        )


class Reports(Events):
    @extend_schema(
        request=SubmissionSerializer,
        parameters=[IDEMPOTENCY_KEY],
        responses=answers(201, ReportedSerializer),
    )
    def post(self, request: Request, match_id: int) -> Response:
        """With a dupla's token. What ends the match waits, as `report`, for the other side."""
        tournament = self.staffed(find_shown_match(match_id).tournament.slug, Role.PLAYER)
        submission = self._submission(request)
        if submission.consent.is_preview:
            raise Malformed("invalid", _("A report has no preview."), field="preview")
        waiting = report(tournament.id, self.actor, match_id, submission)
        return Response({"report": waiting and waiting.id}, status=201)


class Reentry(Endpoint):
    @extend_schema(request=ReentrySerializer, responses=answers(200, MatchSerializer))
    def post(self, request: Request, match_id: int) -> Response:
        """Repescagem: this first-round match's loser goes into the next draw."""
        tournament = self.organized(find_shown_match(match_id).tournament.slug)
        reenter(tournament.id, self.actor, match_id, **self.body(ReentrySerializer))
        return Response(MatchSerializer(find_shown_match(match_id)).data)
