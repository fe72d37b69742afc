"""One match, as a staff page reads it and as its forms write to it."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property

from django import forms
from django.db.models import prefetch_related_objects
from django.http import Http404

from rules.game import Json
from rules.phrases import Voice
from rules.refusal import Refusal
from scoring import Record
from scoring.reopening import reopening_by
from scoring.sheet import SheetLine, sheet_lines
from tournaments.models import Event, Match, Report, Staff
from tournaments.queries.matches.previews import Preview, preview_of
from tournaments.queries.matches.records import WITHHELD, record_from, stored_events, voice_among
from tournaments.queries.matches.summaries import MatchSummary
from tournaments.services.matches.doubts import Doubt
from tournaments.services.matches.events import MAX_KEY_LENGTH, Submission, stale, submit
from tournaments.services.matches.permissions import check_table, may_annul
from tournaments.services.problems import AgainstTheRules, Conflict, NotAllowed
from tournaments.text.wording import gettext as _
from tournaments.web.components.bars import Bar, closing_to, match_bar
from tournaments.web.forms import Form, IdsField, read_buttons_form
from tournaments.web.visit import Visit


class _GuardsForm(forms.Form):
    key = forms.CharField(max_length=MAX_KEY_LENGTH)
    expected = forms.IntegerField(min_value=0)
    entries = IdsField()


@dataclass(frozen=True, slots=True)
class Guards:
    """The hidden fields of a form that writes events: the state that its user saw, and a key."""

    key: str
    expected: int
    entries: list[int | None]


@dataclass(frozen=True, slots=True)
class Reported:
    """What a side's report would make of the match."""

    report: Report
    preview: Preview

    @property
    def lead(self) -> str:
        """What a referee reads before the result."""
        name = self.report.entry.name
        if self.report.answered_at:
            return _("{name} reported, and the other side disagrees:").format(name=name)
        return _("{name} reported, not yet confirmed:").format(name=name)


@dataclass(frozen=True)
class OpenMatch:
    visit: Visit
    match: Match

    @classmethod
    def numbered(cls, visit: Visit, number: int) -> "OpenMatch":
        found = visit.tournament.matches.published().filter(number=number).read_with_players()
        if not found:
            raise Http404
        match = found[0]
        if visit.sent is None:  # a service checks the writes
            check_table(visit.staff, match)
        return cls(visit, match)

    @cached_property
    def summary(self) -> MatchSummary:
        return MatchSummary(self.match)

    @cached_property
    def guards(self) -> Guards:
        """A form shown again with an error keeps its own, or it could pass over a newer entry."""
        if "expected" in self.visit.request.POST:
            return Guards(**read_buttons_form(_GuardsForm, self.visit.sent).cleaned_data)
        return Guards(secrets.token_hex(16), self.match.event_count, self.match.entry_ids)

    @cached_property
    def events(self) -> list[Event]:
        """Those that the sender saw, so that a repeat comes to the same submission."""
        events = stored_events(self.match)[: self.guards.expected]
        prefetch_related_objects(events, "author")
        return events

    @cached_property
    def record(self) -> Record:
        return record_from(self.visit.tournament, self.match.options, self.events)

    @cached_property
    def voice(self) -> Voice:
        return voice_among([side.entry for side in self.match.side_rows])

    @cached_property
    def lines(self) -> list[SheetLine]:
        return sheet_lines(self.record, self.voice)

    def url(self, route: str) -> str:
        """Of another page about this match."""
        return self.visit.url(route, self.match.number)

    def bar(self, heading: str, subheading: str = "") -> Bar:
        """For a page that is opened from the console."""
        return match_bar(heading, self.summary, closing_to(self.url("console")), subheading)

    def author_of(self, line: SheetLine) -> Staff | None:
        """Unless it is whoever is reading."""
        author = self.events[line.index].author
        return None if author == self.visit.staff else author

    def annulment_of(self, index: int | None) -> Json | None:
        """The event that annuls that line, if this person may."""
        if index is None or self.events[index].author is None:
            return None
        void = {"type": "void", "event": index}
        is_allowed = may_annul(self.visit.staff, self.record, self.events, index)
        is_possible = self.record.accepts(void) or reopening_by(self.record, void)
        return void if is_allowed and is_possible else None

    def annulments_of_everything(self) -> list[Json]:
        """From the last line back, leaving what Tento wrote itself and any substitution."""
        entered = (
            index
            for index, line in enumerate(self.record.lines)
            if line.stands and self.events[index].author and line.event.type != "substitution"
        )
        return [{"type": "void", "event": index} for index in reversed([*entered])]

    def appealable(self) -> list[SheetLine]:
        def appeal(index: int) -> Json:
            return {"type": "appeal", "event": index, "side": 0, "note": WITHHELD}

        by_people = (line for line in self.lines if self.events[line.index].author)
        return [line for line in by_people if self.record.accepts(appeal(line.index))]

    def preview(self, events: Sequence[Json]) -> Preview:
        return preview_of(self.record, self.record.extend(events), self.voice)

    def reported(self, report: Report | None) -> Reported | None:
        if report is None or report.expected != len(self.events):
            return None
        return Reported(report, self.preview(report.events))

    def submission(self, events: Sequence[object], *to_ask: Doubt) -> Submission:
        sent = Guards(**read_buttons_form(_GuardsForm, self.visit.sent).cleaned_data)
        return Submission(events, sent.key, sent.expected, sent.entries, self.visit.consent, to_ask)

    def submit(self, events: Sequence[object], *to_ask: Doubt) -> None:
        submission = self.submission(events, *to_ask)
        try:
            submit(self.visit.tournament.id, self.visit.actor, self.match.id, submission)
        except Conflict as conflict:
            raise stale(self.match) if conflict.code == "key_reused" else conflict from None

    @contextmanager
    def explaining(self, form: Form, **details: object) -> Iterator[None]:
        """What the rules or the role refuse. A stale entry is not shown again, but reloaded."""
        try:
            yield
        except Refusal as refusal:
            form.explain(AgainstTheRules.of(refusal, self.voice, **details))
        except (AgainstTheRules, NotAllowed) as problem:
            form.explain(problem)
