"""Sending events from a page: the guards every form carries, and the questions asked first."""

import json
import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from typing import Any

from django import forms
from django.db.models import prefetch_related_objects
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from rules.game import Json
from rules.phrases import Voice
from rules.refusal import Refusal
from scoring import Record, summarise
from scoring.sheet import SheetLine, outcome_phrase, sheet_lines
from tournaments.models import Event, Match, Report
from tournaments.queries.cards import MatchCard, spell_scores
from tournaments.queries.records import WITHHELD, record_from, stored_events, voice_of
from tournaments.services.consequences import Consent
from tournaments.services.events import (
    MAX_KEY_LENGTH,
    EndsOnTime,
    Submission,
    stale,
    submit,
)
from tournaments.services.permissions import check_table, may_annul
from tournaments.services.problems import AgainstTheRules, Conflict, Malformed, NotAllowed
from tournaments.web.access import Visit
from tournaments.web.forms import Form, IdsField
from tournaments.web.questions import ask, with_consent


class _Guards(forms.Form):
    key = forms.CharField(max_length=MAX_KEY_LENGTH)
    expected = forms.IntegerField(min_value=0)
    entries = IdsField()
    time_checked = forms.BooleanField(required=False)
    at = forms.IntegerField(required=False, min_value=0, max_value=10**13)

    def clean_at(self) -> datetime | None:
        """A queued tap's time, in milliseconds by the server's clock."""
        milliseconds = self.cleaned_data["at"]
        return datetime.fromtimestamp(milliseconds / 1000, UTC) if milliseconds else None


@dataclass(frozen=True)
class MatchPage:
    """One match, as a staff page reads it and writes to it."""

    visit: Visit
    match: Match

    @classmethod
    def numbered(cls, visit: Visit, number: int) -> "MatchPage":
        matches = visit.tournament.matches.published().with_sides()
        match = get_object_or_404(matches, number=number)
        if not visit.is_post:
            check_table(visit.staff, match)
        return cls(visit, match)

    @cached_property
    def events(self) -> list[Event]:
        """For a POST, those that the sender saw, so that a repeat yields the same submission."""
        seen = self._guards["expected"] if self._is_guarded else self.match.event_count
        events = stored_events(self.match)[:seen]
        prefetch_related_objects(events, "author")
        return events

    @cached_property
    def record(self) -> Record:
        return record_from(self.visit.tournament, self.match.options, self.events)

    def void_of(self, index: int | None) -> Json | None:
        """The event that annuls that line, if a person may."""
        if index is None or self.events[index].author is None:
            return None
        void = {"type": "void", "event": index}
        allowed = may_annul(self.visit.staff, self.record, self.events, index)
        return void if allowed and self.record.accepts(void) else None

    @cached_property
    def voice(self) -> Voice:
        return voice_of(self.match.entry_ids)

    @cached_property
    def lines(self) -> list[SheetLine]:
        return self.lines_of(self.record)

    def lines_of(self, record: Record) -> list[SheetLine]:
        return sheet_lines(record, self.voice)

    def appealable(self) -> list[SheetLine]:
        def appeal(index: int) -> Json:
            return {"type": "appeal", "event": index, "side": 0, "note": WITHHELD}

        return [
            line
            for line in self.lines
            if self.events[line.index].author and self.record.accepts(appeal(line.index))
        ]

    def reported(self, report: Report | None) -> Json | None:
        """What a side's report would make of the match."""
        if report is None or report.expected != len(self.events):
            return None
        preview = self.preview(self.record.extend(report.events))
        return {
            "report": report,
            "outcome": preview["outcome"],
            "scores": spell_scores(preview["state"]),
        }

    def render(self, template: str, /, **context: object) -> HttpResponse:
        # A form shown again with an error keeps its guards, or it could pass over a newer entry.
        seen = self._guards if self._is_guarded else {}
        guards = {
            "key": secrets.token_hex(16),
            "expected": seen.get("expected", self.match.event_count),
            "entries": json.dumps(seen.get("entries", self.match.entry_ids)),
        }
        shared = {"card": MatchCard(self.match), "match": self.match, "guards": guards}
        return self.visit.render(template, **shared, **context)

    def console_context(self, *, by_card: bool = False) -> Json:
        """What the game's own template needs."""
        record = self.record
        return {
            "game_template": f"referee/games/{record.terms.ruleset.game}{'_cards' * by_card}.html",
            "console": record.state.game.console(record.offers()),
            "seats": self.voice.seats,
            "game_number": len(record.state.games) + 1,
        }

    def preview(self, after: Record) -> Json:
        """For the scoreboard of a confirmation: where the match would stand."""
        before, outcome = self.record.state, after.state.outcome
        ended_a_game = len(after.state.games) > len(before.games)
        return {
            "state": summarise(after),
            "was": before.game.score,
            "score": after.state.games[-1] if ended_a_game else after.state.game.score,
            "ends_game": ended_a_game,
            "outcome": outcome and self.voice.say(outcome_phrase(outcome.winner, outcome.reason)),
        }

    def submission(self, events: Sequence[object], consent: Consent) -> Submission:
        guards = self._guards
        return Submission(
            events,
            key=guards["key"],
            expected=guards["expected"],
            entries=guards["entries"],
            consent=consent,
            ask_before_time_ends_it=not guards["time_checked"],
            tapped_at=guards["at"],
        )

    def submit(self, events: Sequence[object]) -> HttpResponse | None:
        """Save the events, or return the page that asks for a confirmation first."""
        visit = self.visit

        def save(consent: Consent) -> None:
            submit(
                visit.tournament.id, visit.actor, self.match.id, self.submission(events, consent)
            )

        try:
            return with_consent(visit, save)
        except EndsOnTime as question:
            return self.ask("time", {"time_checked": "1"}, preview=self.preview(question.record))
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

    def ask(self, question: str, answer: dict[str, str], **context: object) -> HttpResponse:
        return ask(
            self.visit, question, answer, card=MatchCard(self.match), match=self.match, **context
        )

    @property
    def _is_guarded(self) -> bool:
        return "expected" in self.visit.request.POST

    @cached_property
    def _guards(self) -> dict[str, Any]:
        form = _Guards(self.visit.request.POST)
        if not form.is_valid():
            raise Malformed("malformed", _("The request could not be read."))
        return form.cleaned_data
