"""What a dupla's page has in a season: what waits, and the way to each of its matches."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from django.urls import reverse

from tournaments.models import Entry, Tournament
from tournaments.queries.entries.journeys import Journey
from tournaments.queries.season.pending import Claim, Pending, start_of_today
from tournaments.queries.season.spelling import spell_date, when_and_where
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _
from tournaments.web.components.basics import Button, Link
from tournaments.web.components.dates import spell_proposal
from tournaments.web.components.journeys import Path


@dataclass(frozen=True, slots=True)
class Waiting:
    label: str
    title: str
    lines: Sequence[str]
    buttons: Sequence[Button] = ()
    """Its answers, where it is this dupla's turn."""
    links: Sequence[Link] = ()

    def seen_from(self, path: str) -> "Waiting":
        return replace(self, links=[link for link in self.links if link.url != path])


@dataclass(frozen=True)
class OwnSeason:
    tournament: Tournament
    entry: Entry
    pending: Sequence[Pending]
    """One for each of its matches."""

    def looking_ahead(self, journey: Journey) -> Journey:
        """Last week's match is not its next, though it has no result yet."""
        behind = (each for each in self.pending if each.is_reported or _is_late(each))
        return replace(journey, passed_over=frozenset(each.summary.match.id for each in behind))

    def waiting(self) -> list[Waiting]:
        """What it must answer comes first."""
        found = [card for each in self.pending for card in self._about(each)]
        return sorted(found, key=lambda card: not card.buttons)

    def links_for(self, number: int) -> list[Link]:
        if self.tournament.is_held_elsewhere:
            return []
        return [
            Link(_("Report the result"), self._url("player-match", number)),
            Link(_("Propose another date"), self._url("player-date", number)),
        ]

    def leading_to_its_pages(self, path: Path, journey: Journey) -> Path:
        steps = [
            replace(step, url=self._url("player-match", each.match.number))
            for step, each in zip(path.steps, journey.matches, strict=True)
        ]
        return replace(path, steps=steps)

    def _about(self, pending: Pending) -> Iterator[Waiting]:
        summary = pending.summary
        about, links = dotted(summary.title, summary.names), self.links_for(summary.match.number)
        if pending.is_disputed:
            claims = [each.attributed for each in pending.claims]
            answers = self._answers_to(pending.waiting)[:1] if pending.waiting else []
            if answers and pending.waiting:
                said = _("Accept what {name} says").format(name=pending.waiting.report.entry.name)
                answers = [replace(answers[0], label=said, style="")]
            title = _("The organizer will decide")
            yield Waiting(_("Disputed result"), title, [about, *claims], answers, links[:1])
        elif pending.waiting:
            yield self._report(pending, pending.waiting, about)
        elif pending.refused:
            label = _("This result was not accepted")
            yield Waiting(label, pending.refused.result, [about], links=links[:1])
        elif _is_late(pending) and not pending.waiting_proposal:
            date = when_and_where(summary.match)
            yield Waiting(_("Past its date, with no result"), date, [about], links=links)
        elif summary.match.is_on and summary.match.is_moved and not pending.waiting_proposal:
            date, needed = (
                when_and_where(summary.match),
                [] if summary.match.scheduled_at else links[1:],
            )
            yield Waiting(_("This match was moved"), date, [about], links=needed)
        if not pending.is_reported:
            yield from self._proposal(pending, about)

    def _report(self, pending: Pending, claim: Claim, about: str) -> Waiting:
        lines = [about]
        if pending.stands_at:
            said = _("With no answer, it stands from {date}.")
            lines.append(said.format(date=spell_date(pending.stands_at)))
        if answers := self._answers_to(claim):
            return Waiting(_("The other dupla says"), claim.result, lines, answers)
        again = Link(_("Correct it"), self._url("player-match", pending.summary.match.number))
        label = _("Waiting for the other dupla to confirm")
        return Waiting(label, claim.result, lines, links=[again])

    def _answers_to(self, claim: Claim) -> list[Button]:
        if claim.report.entry_id == self.entry.id:
            return []
        return [
            Button(_("That is right"), self._url("player-agree", claim.report.id), "btn--primary"),
            Button(_("We disagree"), self._url("player-disagree", claim.report.id), "btn--alert"),
        ]

    def _proposal(self, pending: Pending, about: str) -> Iterator[Waiting]:
        proposal, match = pending.proposal, pending.summary.match
        if proposal is None:
            return
        title, another = spell_proposal(proposal), self.links_for(match.number)[1:]
        lines = [about, _("As it stands: {date}.").format(date=when_and_where(match))]
        if proposal.entry_id == self.entry.id:
            label = _("Your proposal waits for an answer")
            if proposal.answered_at:
                label = _("The date that you proposed was refused")
            yield Waiting(label, title, lines, links=another)
        elif proposal.answered_at is None:
            answers = [
                Button(_("Accept"), self._url("player-accept-date", proposal.id), "btn--primary"),
                Button(_("Refuse"), self._url("player-refuse-date", proposal.id), "btn--alert"),
            ]
            label = _("{name} proposes another date").format(name=proposal.entry.name)
            yield Waiting(label, title, lines, answers, another)

    def _url(self, route: str, about: int) -> str:
        return reverse(route, args=[self.tournament.slug, self.entry.number, about])


def _is_late(pending: Pending) -> bool:
    match = pending.summary.match
    return match.is_on and match.scheduled_at is not None and match.scheduled_at < start_of_today()
