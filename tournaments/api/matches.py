from typing import Any

from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as fields
from rest_framework.exceptions import APIException
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.base import IDEMPOTENCY_KEY, Endpoint, answers, ready
from tournaments.api.serializers import Body, ConsentSerializer
from tournaments.formats.advancement import Status
from tournaments.models import Match, Publication, Role
from tournaments.queries.compiled import compiled
from tournaments.queries.records import annulled_documents, record_document, record_id
from tournaments.queries.roles import post_in
from tournaments.services.consequences import Consent
from tournaments.services.events import Submission, submit
from tournaments.services.problems import Malformed, Problem
from tournaments.services.reentries import reenter
from tournaments.services.reports import report
from tournaments.services.writing import require_role

_GUARDS = ("expected", "entries", "cascade")
_SHOWN = Match.objects.exclude(publication=Publication.DRAFT)
_owner_of = compiled(lambda match: _SHOWN.filter(id=match).only("tournament"))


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
    not_before = fields.DateTimeField(allow_null=True)
    grace_until = fields.DateTimeField(allow_null=True)
    loser_returns = fields.BooleanField()
    entries = fields.ListField(child=fields.IntegerField(allow_null=True), source="entry_ids")
    options = fields.DictField()
    event_count = fields.IntegerField()
    state = fields.SerializerMethodField()

    def get_state(self, match: Match) -> dict[str, Any]:
        return {"id": record_id(match.tournament, match), "ok": True, **match.state}


class MatchWithRecordSerializer(MatchSerializer):
    record = fields.DictField()
    annulled_records = fields.ListField(child=fields.DictField())


class SubmissionSerializer(ConsentSerializer):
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
    return Response(ready(MatchSerializer).to_representation(match) | records, status=status)


def _find(match_id: int) -> Match:
    matches = _SHOWN.with_sides()
    return get_object_or_404(matches.select_related("tournament", "stage"), id=match_id)


class Matches(Endpoint):
    @extend_schema(responses=answers(200, MatchSerializer(many=True)))
    def get(self, request: Request, slug: str) -> Response:
        matches = self.readable(slug).matches.published().with_sides().select_related("stage")
        return self.page(matches, MatchSerializer)


class OneMatch(Endpoint):
    @extend_schema(responses=answers(200, MatchWithRecordSerializer))
    def get(self, request: Request, match_id: int) -> Response:
        match = _find(match_id)
        tournament = self.readable(match.tournament.slug)
        return _with_record(match, private=post_in(tournament, self.actor) is not None)


class Events(Endpoint):
    @extend_schema(
        request=SubmissionSerializer,
        parameters=[IDEMPOTENCY_KEY],
        responses=answers(201, MatchWithRecordSerializer),
    )
    def post(self, request: Request, match_id: int) -> Response:
        """Append one event, or `events`, all or none."""
        if not (found := _owner_of(match_id)):
            raise Http404
        try:
            submission = self._submission(request)
        except (APIException, Problem):
            # An outsider learns nothing from a body's errors. The write itself checks the others.
            require_role(_find(match_id).tournament, self.actor, Role.REFEREE, Role.COMMITTEE)
            raise
        match = submit(found[0].tournament_id, self.actor, match_id, submission)
        return _with_record(match, private=True, status=201)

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
            Consent(body.get("cascade", ())),
        )


class Reports(Events):
    @extend_schema(
        request=SubmissionSerializer,
        parameters=[IDEMPOTENCY_KEY],
        responses=answers(201, ReportedSerializer),
    )
    def post(self, request: Request, match_id: int) -> Response:
        """With a dupla's token. What ends the match waits, as `report`, for the other side."""
        tournament = self.staffed(_find(match_id).tournament.slug, Role.PLAYER)
        waiting = report(tournament.id, self.actor, match_id, self._submission(request))
        return Response({"report": waiting and waiting.id}, status=201)


class Reentry(Endpoint):
    @extend_schema(request=ReentrySerializer, responses=answers(200, MatchSerializer))
    def post(self, request: Request, match_id: int) -> Response:
        """Repescagem: this first-round match's loser goes into the next draw."""
        tournament = self.organized(_find(match_id).tournament.slug)
        reenter(tournament.id, self.actor, match_id, **self.body(ReentrySerializer))
        return Response(MatchSerializer(_find(match_id)).data)
