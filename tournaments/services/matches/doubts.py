"""The questions that a page asks before legal events go on a match's record.

Their keys need no facts, since a submission's guards already fix the state that was seen.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property

from django.urls import reverse

from rules.events import Result, Void, Walkover
from rules.game import Topic
from rules.phrases import Voice
from scoring import Record
from scoring.sheet import SheetLine, sheet_lines
from scoring.state import Reason
from tournaments.models import Draw, Event, LogEntry, Match
from tournaments.queries.effects.kinds import Kind
from tournaments.queries.hall.requests import waiting_report
from tournaments.queries.matches.previews import Preview, preview_of
from tournaments.queries.matches.records import voice_of
from tournaments.services.confirmation import (
    Consent,
    Detour,
    Passage,
    Question,
    Sentence,
    Tone,
    plain,
)
from tournaments.services.effects import Intention
from tournaments.services.matches.reopened_games import KEEP_SINCE
from tournaments.services.writing import Write
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _

TIME, WALKOVER, DISQUALIFICATION = "time", "walkover", "disqualification"
UNCALLED, ECHO, AFTER_ANOTHER = "uncalled", "echo", "after_another"
_STAMPS = {"at", "game"}
SAME_HAND_WITHIN = timedelta(seconds=60)


@dataclass(frozen=True)
class Attempt:
    """Events that the rules have accepted, and that are not saved yet."""

    write: Write
    match: Match
    stored: Sequence[Event]
    before: Record
    after: Record
    consent: Consent

    def ask_about(self, doubts: "Sequence[Doubt]") -> None:
        for question in filter(None, (doubt(self) for doubt in doubts)):
            self.consent.require(question)

    @cached_property
    def voice(self) -> Voice:
        return voice_of(self.match.entry_ids)

    @cached_property
    def preview(self) -> Preview:
        return preview_of(self.before, self.after, self.voice)

    @property
    def is_expected(self) -> bool:
        """Its match was called to a table. In a season, any may be played at any time."""
        return self.match.table is not None or self.write.tournament.is_a_season

    @property
    def is_ordinary(self) -> bool:
        """A hand, an undo or a result at a table, which can surprise nobody elsewhere."""
        before, after = self.before, self.after
        is_same_case = (before.open_appeals, before.state.disqualified) == (
            after.open_appeals,
            after.state.disqualified,
        )
        if not self.is_expected or before.state.outcome or not is_same_case:
            return False
        waiting_for_it = Draw.objects.published_in(self.write.tournament).filter(held=True)
        return after.state.outcome is None or not waiting_for_it.exists()

    @property
    def intention(self) -> Intention:
        """What the questions below have shown need not be shown again."""
        shown = {DISQUALIFICATION: Kind.DISQUALIFICATION, UNCALLED: Kind.CALL_WITHDRAWN}
        return Intention(
            [kind for key, kind in shown.items() if self.consent.has(key)], self.match.id
        )

    @property
    def annulled_lines(self) -> list[SheetLine]:
        new = (line.event for line in self.after.lines[len(self.before.lines) :])
        annulled = {event.event for event in new if isinstance(event, Void)}
        return [line for line in sheet_lines(self.before, self.voice) if line.index in annulled]


Doubt = Callable[[Attempt], Question | None]


def ends_on_time(before: Record, after: Record) -> bool:
    outcome = after.state.outcome
    if outcome is None or outcome.reason is not Reason.TIME or outcome == before.state.outcome:
        return False
    return not isinstance(after.lines[-1].event, Result)


def about_the_time(attempt: Attempt) -> Question | None:
    """Tento's score may lag behind a table's paper, so it is shown before it decides."""
    if not ends_on_time(attempt.before, attempt.after):
        return None
    tournament = attempt.write.tournament
    articles = tournament.ruleset.articles
    rule = _(
        "The side with more games wins, then the one with more tentos: the organizer's choice under"
    )
    sentences = [
        Sentence(f"{attempt.preview.outcome}.", Tone.STRONG),
        Sentence(_("Check that the table agrees with this score.")),
        Sentence(rule, Tone.SOFT, articles.unforeseen),
    ]
    adjustments = reverse("adjust", args=[tournament.slug, attempt.match.number])
    return Question(
        key=TIME,
        title=_("Time is up, and this ends the match"),
        article=articles.clock,
        confirm_label=_("Confirm and end the match"),
        passages=[Passage(sentences=sentences)],
        match_id=attempt.match.id,
        preview=attempt.preview,
        detour=Detour(_("Correct the score first"), adjustments),
    )


def about_a_walkover(attempt: Attempt) -> Question | None:
    is_walkover = isinstance(attempt.after.lines[-1].event, Walkover)
    if not is_walkover or attempt.after.state.outcome is None or attempt.before.state.outcome:
        return None
    if waiting_report(attempt.match):
        title = _("A dupla has reported a result for this match")
    elif attempt.match.has_begun:
        title = _("This match has begun")
    else:
        return None
    return Question(
        key=WALKOVER,
        title=title,
        is_grave=True,
        confirm_label=_("Confirm the walkover"),
        passages=plain(f"{_('A walkover ends it now:')} {attempt.preview.outcome}"),
        match_id=attempt.match.id,
        preview=attempt.preview,
    )


def about_a_disqualification(attempt: Attempt) -> Question | None:
    if {*attempt.after.state.disqualified} <= {*attempt.before.state.disqualified}:
        return None
    return Question(
        key=DISQUALIFICATION,
        title=_("This takes a dupla out of the tournament"),
        confirm_label=_("Confirm the disqualification"),
        passages=[_last_line_and_outcome(attempt)],
        match_id=attempt.match.id,
        is_grave=True,
    )


def about_an_uncalled_match(attempt: Attempt) -> Question | None:
    match = attempt.match
    if attempt.is_expected or match.has_begun or attempt.after.state.outcome:
        return None
    elsewhere = [*match.keeping_its_sides().values_list("id", flat=True)]
    if not elsewhere:
        return None
    reason = _(
        "One of its sides is due in another match, which goes back to the queue if it has not "
        "begun. Check the number on the score sheet."
    )
    return Question(
        key=UNCALLED,
        title=_("Match {n} has not been called").format(n=match.number),
        confirm_label=_("This is the one being played: save"),
        passages=[*plain(reason), Passage(match_ids=elsewhere)],
        match_id=match.id,
        is_grave=True,
    )


def about_a_paper_ahead_of_its_call(attempt: Attempt) -> Question | None:
    match = attempt.match
    if attempt.is_expected or match.has_begun:
        return None
    return Question(
        key="paper",
        title=_("Match {n} has not been called").format(n=match.number),
        confirm_label=_("It was played: save"),
        passages=[*plain(_("Check the number on the score sheet.")), Passage(match_ids=[match.id])],
        match_id=match.id,
        preview=attempt.preview,
    )


def about_a_paper_for_other_sides(attempt: Attempt) -> Question | None:
    """A súmula that was printed before a correction has the old names on it."""
    match = attempt.match
    if attempt.after.lines[-1].remark.topic != Topic.SCORE:
        return None
    changed = match.log.filter(kind=LogEntry.Kind.SIDES_CHANGED).last()
    if (
        changed is None
        or changed.data["entries"] == match.entry_ids
        or attempt.before.state.outcome
    ):
        return None
    old, new = (
        " × ".join(voice_of(ids).sides) for ids in (changed.data["entries"], match.entry_ids)
    )
    said = _("It was {old}. A score sheet with those names must not be saved for {new}.")
    return Question(
        key="sides",
        title=_("Match {n} has changed sides").format(n=match.number),
        confirm_label=_("The paper says {names}: save").format(names=new),
        passages=plain(said.format(old=old, new=new)),
        match_id=match.id,
        preview=attempt.preview,
        is_grave=True,
    )


def about_an_echo(attempt: Attempt) -> Question | None:
    """A page follows its match live, so a second person's tap for the same hand is not stale."""
    last = attempt.stored[-1] if attempt.stored else None
    if last is None or last.author_id in (None, attempt.write.person.id):
        return None
    earlier, event = attempt.before.lines[-1].event, attempt.after.lines[-1].event
    is_same = earlier.model_dump(exclude=_STAMPS) == event.model_dump(exclude=_STAMPS)
    is_same = is_same or _are_hands_of_one_worth(attempt.before, attempt.after)
    are_both_undos = isinstance(earlier, Void) and isinstance(event, Void)
    if not (is_same or are_both_undos) or attempt.write.now - last.saved_at >= SAME_HAND_WITHIN:
        return None
    said = _("It is already in this score. Save yours only if it happened a second time.")
    return Question(
        key=ECHO,
        title=_("{name} has just entered the same thing").format(name=last.author),
        confirm_label=_("It happened again: save"),
        passages=plain(said),
        match_id=attempt.match.id,
        preview=preview_of(attempt.before, attempt.before, attempt.voice),
    )


def _are_hands_of_one_worth(before: Record, after: Record) -> bool:
    """As when one side enters what was said, and the other the sum."""
    earlier, later = before.lines[-1].remark, after.lines[-1].remark
    return earlier.topic is later.topic is Topic.HAND and earlier.text == later.text


def about_a_tap_that_was_overtaken(attempt: Attempt) -> Question | None:
    """Sent again after someone else's entry, it may do more than its author saw."""
    is_penalty = attempt.after.lines[-1].remark.penalty is not None
    ends_it = attempt.after.state.outcome and not ends_on_time(attempt.before, attempt.after)
    if not (attempt.consent.has(AFTER_ANOTHER) and (is_penalty or ends_it)):
        return None
    return Question(
        key="overtaken",
        title=_("At the new score, this is what it does"),
        confirm_label=_("Confirm"),
        passages=[_last_line_and_outcome(attempt)],
        match_id=attempt.match.id,
        preview=attempt.preview,
    )


def about_replacing_the_result(attempt: Attempt) -> Question | None:
    if not (replaced := attempt.annulled_lines):
        return None
    result = dotted(attempt.preview.outcome, attempt.preview.winners_scores)
    return Question(
        key="replace",
        title=_("The paper differs from what is on record"),
        confirm_label=_("Replace the result"),
        passages=[
            Passage(_("Will be annulled"), lines=replaced),
            Passage(_("The new result"), items=[result]),
            _later_matches_come_next(),
        ],
        match_id=attempt.match.id,
    )


def about_clearing(attempt: Attempt) -> Question:
    return Question(
        key="clear",
        title=_("Clear this score sheet?"),
        confirm_label=_("Clear it"),
        passages=[Passage(_("Will be annulled"), lines=attempt.annulled_lines)],
        match_id=attempt.match.id,
        is_grave=True,
    )


def about_a_verdict(attempt: Attempt) -> Question:
    outcome = attempt.preview.outcome or _("The match goes on, and its clock runs again")
    passages = [Passage(sentences=[Sentence(outcome, Tone.STRONG)])]
    if (dropped := attempt.annulled_lines) and not attempt.consent.has(KEEP_SINCE):
        passages.append(Passage(_("No longer possible, so annulled too"), lines=dropped))
    return Question(
        key="verdict",
        title=_("With this verdict the match stands like this"),
        confirm_label=_("Confirm the verdict"),
        passages=[*passages, _later_matches_come_next()],
        match_id=attempt.match.id,
        preview=attempt.preview,
    )


def _later_matches_come_next() -> Passage:
    said = _("If this changes later matches, you will see which before anything is saved.")
    return Passage(sentences=[Sentence(said, Tone.SOFT)])


def _last_line_and_outcome(attempt: Attempt) -> Passage:
    outcome = attempt.preview.outcome
    return Passage(
        lines=sheet_lines(attempt.after, attempt.voice)[-1:],
        sentences=[Sentence(f"{outcome}.", Tone.STRONG)] if outcome else [],
    )
