"""A season's calendar, and the dates that duplas propose."""

from datetime import datetime
from typing import Any

from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers as fields
from rest_framework.request import Request
from rest_framework.response import Response

from tournaments.api.base import Endpoint, answers
from tournaments.api.matches.matches import find_shown_match
from tournaments.api.serializers import Body, MomentField, optional_text
from tournaments.formats.leagues.calendar import A_WEEK, MOST_DAYS_APART, MOST_SKIPPED, Calendar
from tournaments.formats.plans import MAX_STAGES
from tournaments.models import Role
from tournaments.queries.accounts.roles import staff_held_by, staff_in
from tournaments.queries.season.proposals import waiting_proposals
from tournaments.services.season.calendars import set_calendar
from tournaments.services.season.proposals import answer_proposal, propose


class CalendarSerializer(Body):
    stage = fields.IntegerField(min_value=1, max_value=MAX_STAGES, default=1)
    first = MomentField(help_text="With no offset, it is in the tournament's time zone.")
    every_days = fields.IntegerField(min_value=1, max_value=MOST_DAYS_APART, default=7)
    skip = fields.ListField(child=fields.DateField(), max_length=MOST_SKIPPED, default=list)
    also_on = fields.ListField(
        child=fields.IntegerField(min_value=1, max_value=A_WEEK),
        max_length=A_WEEK,
        default=list,
        help_text="More nights in each week that has a round, from 1 for Monday.",
    )


class ProposalSerializer(Body):
    id = fields.IntegerField(read_only=True)
    match = fields.IntegerField(source="match_id", read_only=True)
    entry = fields.IntegerField(source="entry_id", read_only=True)
    scheduled_at = MomentField()
    venue = optional_text()


class ProposalAnswerSerializer(Body):
    agrees = fields.BooleanField()


def _on_the_wall(moment: datetime) -> datetime:
    return timezone.localtime(moment).replace(tzinfo=None)


class Calendars(Endpoint):
    @extend_schema(request=CalendarSerializer, responses=answers(200, CalendarSerializer))
    def post(self, request: Request, slug: str) -> Response:
        """Date each round of a stage. A match that is over, or was moved, keeps its date."""
        tournament = self.organized(slug)
        body: dict[str, Any] = self.body(CalendarSerializer)
        calendar = Calendar(
            _on_the_wall(body["first"]),
            body["every_days"],
            frozenset(body["skip"]),
            frozenset(body["also_on"]),
        )
        set_calendar(tournament.id, self.actor, body["stage"], calendar)
        return Response(CalendarSerializer(body).data)


class NewProposal(Endpoint):
    @extend_schema(request=ProposalSerializer, responses=answers(201, ProposalSerializer))
    def post(self, request: Request, match_id: int) -> Response:
        """With a dupla's token. It waits for the other side."""
        tournament = self.staffed(find_shown_match(match_id).tournament.slug, Role.PLAYER)
        made = propose(tournament.id, self.actor, match_id, **self.body(ProposalSerializer))
        return Response(ProposalSerializer(made).data, status=201)


class WaitingProposals(Endpoint):
    @extend_schema(responses=answers(200, ProposalSerializer(many=True)))
    def get(self, request: Request, slug: str) -> Response:
        """Those that wait for an answer; for a dupla, those of its own matches."""
        tournament = self.staffed(slug, Role.PLAYER)
        proposals = waiting_proposals().filter(tournament=tournament)
        if staff_in(tournament, self.actor, Role.ORGANIZER) is None:
            own = staff_held_by(self.actor).values("entry")
            proposals = proposals.filter(match__sides__entry__in=own).distinct()
        return self.page(proposals, ProposalSerializer)


class OneProposal(Endpoint):
    @extend_schema(
        operation_id="proposals_answer",
        request=ProposalAnswerSerializer,
        responses=answers(204, None),
    )
    def post(self, request: Request, slug: str, proposal_id: int) -> Response:
        """With the other dupla's token, or the organizer's."""
        tournament = self.staffed(slug, Role.PLAYER)
        answer_proposal(
            tournament.id, self.actor, proposal_id, **self.body(ProposalAnswerSerializer)
        )
        return Response(status=204)
