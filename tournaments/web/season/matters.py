"""What waits in a season, as its organizer sees it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from tournaments.models import Call, Proposal
from tournaments.queries.hall.status import first_of
from tournaments.queries.matches.summaries import MatchSummary
from tournaments.queries.season.pending import Claim, Pending, past_their_date, pending_in
from tournaments.queries.season.spelling import spell_date, when_and_where
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _
from tournaments.web.components.basics import Button, Link, Tag
from tournaments.web.components.dates import spell_proposal
from tournaments.web.components.referee_calls import reason_for
from tournaments.web.hall.attention import Matter
from tournaments.web.visit import Visit


@dataclass(frozen=True)
class SeasonMatters:
    visit: Visit

    @cached_property
    def pending(self) -> list[Pending]:
        return pending_in(self.visit.tournament)

    @cached_property
    def disputes(self) -> list[Pending]:
        return [each for each in self.pending if each.is_disputed]

    @cached_property
    def call_count(self) -> int:
        return sum(len(each.calls) for each in self.pending)

    @cached_property
    def late_count(self) -> int:
        return past_their_date(self.visit.tournament, self.pending).count()

    def listed(self, most: int) -> list[Matter]:
        """What only the organizer can settle comes first. A last row counts those left out."""
        late = first_of(past_their_date(self.visit.tournament, self.pending), most)
        matters = [*self._asked(), *map(self._late, late)]
        left_out = max(0, len(matters) - most) + self.late_count - len(late)
        rest = Matter(
            _("And {n} more.").format(n=left_out),
            link=Link(_("Rounds"), self.visit.url("organizer-season")),
        )
        return [*matters[:most], *[rest] * (left_out > 0)]

    def _asked(self) -> Iterator[Matter]:
        yield from map(self._dispute, self.disputes)
        for each in self.pending:
            yield from (self._call(each.summary, call) for call in each.calls)
        for each in self.pending:
            if each.waiting and not each.is_disputed:
                yield self._report(each, each.waiting)
        for each in self.pending:
            if each.waiting_proposal and not each.is_reported:
                yield self._proposal(each.summary, each.waiting_proposal)

    def _dispute(self, pending: Pending) -> Matter:
        return Matter(
            title=_title(pending.summary),
            tag=Tag(_("Disputed result"), "tag--late", "alert"),
            lines=spell_dispute(pending),
            link=self._to_the_sheet(pending.summary),
        )

    def _call(self, summary: MatchSummary, call: Call) -> Matter:
        return Matter(
            title=_title(summary),
            tag=Tag(reason_for(call), "tag--call", "bell"),
            detail=dotted(call.entry.name, call.entry.contact, spell_date(call.asked_at)),
            link=self._to_the_sheet(summary) if summary.match.is_playable else None,
            buttons=[Button(_("Resolved"), self.visit.url("organizer-resolve-call", call.id))],
        )

    def _report(self, pending: Pending, claim: Claim) -> Matter:
        lines, url = [claim.attributed], self.visit.url
        if pending.stands_at:
            said = _("With no answer, it stands from {date}.")
            lines.append(said.format(date=spell_date(pending.stands_at)))
        return Matter(
            title=_title(pending.summary),
            tag=Tag(_("Result reported")),
            lines=lines,
            buttons=[
                Button(_("Confirm the result"), url("organizer-confirm-report", claim.report.id)),
                Button(_("Refuse"), url("organizer-refuse-report", claim.report.id), "btn--alert"),
            ],
        )

    def _proposal(self, summary: MatchSummary, proposal: Proposal) -> Matter:
        said, url = _("{name} proposes {date}."), self.visit.url
        return Matter(
            title=_title(summary),
            tag=Tag(_("Another date proposed")),
            lines=[
                said.format(name=proposal.entry.name, date=spell_proposal(proposal)),
                _("As it stands: {date}.").format(date=when_and_where(summary.match)),
            ],
            buttons=[
                Button(_("Accept"), url("organizer-accept-date", proposal.id)),
                Button(_("Refuse"), url("organizer-refuse-date", proposal.id), "btn--alert"),
            ],
        )

    def _late(self, summary: MatchSummary) -> Matter:
        return Matter(
            title=_title(summary),
            tag=Tag(_("Past its date, with no result"), "tag--call"),
            detail=when_and_where(summary.match),
            link=self._to_the_sheet(summary),
            other_link=Link(
                _("Change the date"), self.visit.url("organizer-date-match", summary.match.number)
            ),
        )

    def _to_the_sheet(self, summary: MatchSummary) -> Link:
        return Link(_("Type the result"), self.visit.url("organizer-sheet", summary.match.number))


def spell_dispute(pending: Pending) -> list[str]:
    """Each side's claim, or that it only disagreed."""
    heard = {each.report.entry_id for each in pending.claims}
    silent = [s.name for s in pending.summary.sides if s.entry and s.entry.id not in heard]
    return [
        *(each.attributed for each in pending.claims),
        *(_("{name} has given no score.").format(name=name) for name in silent),
    ]


def _title(summary: MatchSummary) -> str:
    return f"{dotted(summary.numbered, summary.title)}: {summary.names}"
