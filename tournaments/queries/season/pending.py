"""What is unsettled about a season's matches: results reported or disputed, and dates proposed."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import TypeVar

from django.db.models import F, Q
from django.utils import timezone

from rules.phrases import Voice
from rules.refusal import Refusal
from tournaments.models import Call, Event, Proposal, Report, Tournament
from tournaments.models.match import MatchQuerySet
from tournaments.queries.hall.requests import waiting_reports
from tournaments.queries.hall.status import HallStatus
from tournaments.queries.matches.previews import preview_of
from tournaments.queries.matches.records import record_from
from tournaments.queries.matches.summaries import MatchSummary
from tournaments.queries.season.proposals import waiting_proposals
from tournaments.queries.season.report_clock import standing_times
from tournaments.text.wording import gettext as _

Row = TypeVar("Row", Call, Event, Proposal, Report)


@dataclass(frozen=True, slots=True)
class Claim:
    """One side's report, in words."""

    report: Report
    result: str

    @property
    def attributed(self) -> str:
        return _("{name} says: {result}").format(name=self.report.entry.name, result=self.result)


@dataclass(frozen=True, slots=True)
class Pending:
    """Of one match."""

    summary: MatchSummary
    claims: list[Claim]
    """Each side's last word, the latest last."""
    waiting: Claim | None
    stands_at: datetime | None
    """When the waiting one counts, if nobody answers it."""
    is_disputed: bool
    proposal: Proposal | None
    """The latest, if it waits or was refused."""
    calls: list[Call]
    """For the organizer, about anything but a disputed result."""

    @property
    def is_reported(self) -> bool:
        return self.is_disputed or self.waiting is not None

    @property
    def refused(self) -> Claim | None:
        """A report that was turned down, with nothing in its place."""
        last = self.claims[-1] if self.claims and not self.is_reported else None
        return last if last and last.report.answered_by_id and not last.report.agreed else None

    @property
    def waiting_proposal(self) -> Proposal | None:
        return self.proposal if self.proposal and self.proposal.answered_at is None else None


def pending_in(tournament: Tournament) -> list[Pending]:
    """Of every match about which something waits for an answer, by date."""
    asked = (
        Q(id__in=waiting_reports().filter(tournament=tournament).values("match"))
        | Q(id__in=waiting_proposals().filter(tournament=tournament).values("match"))
        | Q(id__in=tournament.calls.filter(answered_at=None).values("match"))
    )
    matches = HallStatus(tournament).by_date.filter(asked)
    return pending_about(tournament, [*map(MatchSummary, matches)])


def pending_about(tournament: Tournament, summaries: Collection[MatchSummary]) -> list[Pending]:
    """One for each, in a fixed number of queries."""
    ids, of_this_sheet = [each.match.id for each in summaries], Q(sheet=F("match__sheet"))
    on = [each.match.id for each in summaries if each.match.is_on]
    reports = _by_match(Report.objects.filter(of_this_sheet, match__in=on).select_related("entry"))
    events = _by_match(Event.objects.filter(of_this_sheet, match__in=[*reports]))
    proposals = _by_match(Proposal.objects.filter(match__in=on).select_related("entry"))
    calls = _by_match(Call.objects.filter(match__in=ids, answered_at=None).select_related("entry"))
    stand_at = standing_times(tournament)

    def pending(summary: MatchSummary) -> Pending:
        match = summary.match
        claims = _claims(tournament, summary, reports[match.id], events[match.id])
        waiting = claims[-1] if claims and _waits(claims[-1].report, summary) else None
        is_disputed = match.is_on and any(c.reason == Call.Reason.DISPUTE for c in calls[match.id])
        return Pending(
            summary=summary,
            claims=claims,
            waiting=waiting,
            stands_at=stand_at.get(waiting.report.id) if waiting else None,
            is_disputed=is_disputed,
            proposal=_latest_of(proposals[match.id], summary),
            calls=[
                c for c in calls[match.id] if not is_disputed or c.reason != Call.Reason.DISPUTE
            ],
        )

    return [*map(pending, summaries)]


def start_of_today() -> datetime:
    """A match is not late on its own day, when it may still be going on."""
    return timezone.localtime().replace(hour=0, minute=0, second=0, microsecond=0)


def past_their_date(tournament: Tournament, pending: Iterable[Pending]) -> MatchQuerySet:
    """Those with no result, and with no word of one or of another date."""
    known = [each.summary.match.id for each in pending if each.is_reported or each.waiting_proposal]
    return (
        HallStatus(tournament)
        .to_play.filter(scheduled_at__lt=start_of_today())
        .exclude(id__in=known)
    )


def _by_match(rows: Iterable[Row]) -> defaultdict[int, list[Row]]:
    found: defaultdict[int, list[Row]] = defaultdict(list)
    for row in rows:
        found[row.match_id].append(row)
    return found


def _waits(report: Report, summary: MatchSummary) -> bool:
    return report.answered_at is None and report.expected == summary.match.event_count


def _latest_of(proposals: Sequence[Proposal], summary: MatchSummary) -> Proposal | None:
    if not proposals or proposals[-1].entry_id not in summary.match.entry_ids:
        return None
    last = proposals[-1]
    return last if last.answered_at is None or (last.answered_by_id and not last.agreed) else None


def _claims(
    tournament: Tournament, summary: MatchSummary, reports: Sequence[Report], stored: list[Event]
) -> list[Claim]:
    last = sorted({each.entry_id: each for each in reports}.values(), key=lambda each: each.id)
    return [Claim(each, _result(tournament, summary, each, stored)) for each in last]


def _result(
    tournament: Tournament, summary: MatchSummary, report: Report, stored: list[Event]
) -> str:
    record = record_from(tournament, summary.match.options, stored[: report.expected])
    voice = Voice(_, [side.name for side in summary.sides])
    try:
        preview = preview_of(record, record.extend(report.events), voice)
    except Refusal:
        preview = None
    if preview is None or not preview.outcome:
        return _("A score that does not fit the match's rules any more")
    scores = preview.winners_scores.replace(" × ", "\N{NO-BREAK SPACE}×\N{NO-BREAK SPACE}")
    return f"{preview.outcome} ({scores})" if scores else preview.outcome
