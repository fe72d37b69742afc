"""Saving a list: all that its review shows, or nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from rules.phrases import Voice
from tournaments.lists.comparing.outcomes import Effect, Outcome
from tournaments.lists.listing import Listed
from tournaments.lists.questions import (
    SignupQuestion,
    StoredAnswer,
)
from tournaments.models import Entry
from tournaments.queries.accounts.roles import Actor
from tournaments.queries.draws.first_stages import FirstStages
from tournaments.services.confirmation import UNASKED
from tournaments.services.entries.attendance import apply_marks
from tournaments.services.entries.details import details_of, details_with
from tournaments.services.entries.editing import change_details, take_off_the_list
from tournaments.services.entries.in_bulk import enter_many
from tournaments.services.entries.late_entries import Seater, seat_anywhere, seat_where_one_left
from tournaments.services.entries.list_memory import remember_list
from tournaments.services.entries.list_reviews import Reading, Review, details_from, review_of
from tournaments.services.entries.withdrawals import set_withdrawn
from tournaments.services.money.ticks import shares_ticked, tick_shares
from tournaments.services.problems import Conflict, Malformed, Problem
from tournaments.services.setup.questions import add_questions
from tournaments.services.writing import Write, writing
from tournaments.text.wording import gettext as _


@dataclass(frozen=True, slots=True)
class Imported:
    review: Review
    added: dict[str, Entry]
    """By their outcomes' keys."""


def import_list(tournament_id: int, actor: Actor, reading: Reading, *, namesakes: bool) -> Imported:
    """With no preview. `namesakes` says of every repeated name that it is another person's."""
    with writing(tournament_id, actor) as write:
        review, say = review_of(write.tournament, reading), Voice(_).say
        for code, reason, line in reading.listing.questions:
            if line is None:
                raise Malformed(code, say(reason))
        if faults := faults_in(review):
            raise _at_lines(Malformed, "invalid_rows", faults)
        asked = [(row.said.line, say(row.who_is_it)) for row in review.rows if row.who_is_it]
        if asked and not namesakes:
            raise _at_lines(Conflict, "player_repeated", asked, confirm_with="namesakes")
        return apply_review(write, review)


def apply_review(write: Write, review: Review) -> Imported:
    by_number = {entry.number: entry for entry in write.tournament.entries.listed()}
    _add_its_questions(write, review)
    questions = write.tournament.question_list
    seat = seat_where_one_left if review.reading.is_previewed else seat_anywhere

    def having(effect: Effect) -> list[tuple[Entry, Listed]]:
        return [(by_number[e.known.number], e.wanted) for e in review.having(effect) if e.known]

    first_stages = FirstStages(write.tournament)
    for entry, _wanted in having(Effect.LEAVES):
        if not entry.waiting and first_stages.is_drawn_for(entry.category):
            set_withdrawn(write, entry, UNASKED, withdrawn=True)
        else:
            take_off_the_list(write, entry.id)
    for entry, wanted in having(Effect.CHANGED):
        _change(write, entry, wanted, questions, seat)
    added = _add(write, review.having(Effect.NEW), questions, seat)
    had_news = remember_list(write, review, added)
    write.changes_nothing = not had_news and not review.changes
    return Imported(review, added)


def faults_in(review: Review) -> list[tuple[int, str]]:
    """With their lines. A question about the whole list counts as the first line's."""
    voice, questions = Voice(_), review.reading.listing.questions
    faults = [(each.line or 1, voice.say(each.reason)) for each in questions]
    asked = (row.wanted for row in review.rows)
    return faults + [(each.line, voice.say(each.question)) for each in asked if each.question]


def _at_lines(
    kind: type[Problem], code: str, rows: Sequence[tuple[int, str]], **details: object
) -> Problem:
    message = _("Line {n}: {cause}").format(n=rows[0][0], cause=rows[0][1])
    listed = [{"line": line, "message": cause} for line, cause in rows[:100]]
    return kind(code, message, line=rows[0][0], rows=listed, **details)


def _add_its_questions(write: Write, review: Review) -> None:
    """A column with nothing to save adds none."""
    saved = (each.wanted for each in review.entries if each.changes_something)
    labels = {label for wanted in saved for label in wanted.answers}
    labels -= {each.label for each in write.tournament.question_list}
    add_questions(write, [q for q in review.reading.listing.new_questions if q.label in labels])


def _answers_in(wanted: Listed, questions: Sequence[SignupQuestion]) -> dict[str, StoredAnswer]:
    """Players who were listed one by one may each have answered what is asked of their entry."""
    answers = {}
    for question in (each for each in questions if each.label in wanted.answers):
        own = wanted.answers[question.label]
        given = [answer for answer in own if answer is not None]
        answers[question.id] = question.packed(own if question.per_player else given)
    return answers


def _change(
    write: Write, entry: Entry, wanted: Listed, questions: Sequence[SignupQuestion], seat: Seater
) -> None:
    details = replace(
        details_from(wanted),
        venue=entry.venue,
        birth_dates=details_with(entry, wanted.players).birth_dates,
        answers=_answers_in(wanted, questions),
        fee=entry.own_fee,
    )
    # Before its details: a dearer category leaves it owing, and the list did not say that it paid.
    changes_who_paid = {*wanted.paid_by} != shares_ticked(entry)
    apply_marks(write, entry, {"waiting": wanted.waiting}, seat)
    if details != replace(details_of(entry), namesakes=True):
        change_details(write, entry, details)
    if changes_who_paid:
        tick_shares(write, entry, wanted.paid_by)


def _add(
    write: Write, outcomes: Sequence[Outcome], questions: Sequence[SignupQuestion], seat: Seater
) -> dict[str, Entry]:
    if not outcomes:
        return {}
    added = {
        each.key: Entry(
            paid=each.wanted.paid,
            paid_by=[] if each.wanted.paid else each.wanted.paid_by,
            waiting=each.wanted.waiting,
            answers=_answers_in(each.wanted, questions),  # the reading has checked them
        )
        for each in outcomes
    }
    wanted = [(added[each.key], details_from(each.wanted)) for each in outcomes]
    enter_many(write, wanted, partial(_seat_or_say_who, seat))
    return added


def _seat_or_say_who(seat: Seater, write: Write, entry: Entry) -> None:
    try:
        seat(write, entry)
    except Conflict as conflict:
        said = _("The draw has no room for {name}. Put it and those after it on the waiting list.")
        if conflict.code == "no_room":
            raise Conflict(conflict.code, said.format(name=entry.name)) from conflict
        raise
