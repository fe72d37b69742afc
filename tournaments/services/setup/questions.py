"""Changing the questions of a tournament's sign-up."""

from collections.abc import Collection, Mapping, Sequence
from itertools import count

from django.utils.text import slugify

from rules.refusal import read_as
from tournaments.lists.questions import MAX_QUESTIONS, SignupQuestion, question_called
from tournaments.models import Entry, LogEntry
from tournaments.queries.accounts.roles import Actor
from tournaments.services.confirmation import UNASKED, Consent, Question, key_for, plain
from tournaments.services.problems import Conflict, Malformed, NotFound, refusals_as
from tournaments.services.writing import Write, writing
from tournaments.text.wording import gettext as _
from tournaments.text.wording import ngettext


def save_question(
    tournament_id: int, actor: Actor, question_id: str, changes: Mapping[str, object]
) -> None:
    """With no id, it is a new one."""
    with writing(tournament_id, actor) as write:
        questions = [*write.tournament.questions]
        if question_id:
            position = _position_of(write, question_id)
            questions[position] = {**questions[position], **changes}
        else:
            questions.append(dict(changes))
        _save(write, questions, Consent(answers=actor.answers))


def remove_question(tournament_id: int, actor: Actor, question_id: str) -> None:
    with writing(tournament_id, actor) as write:
        questions = [*write.tournament.questions]
        del questions[_position_of(write, question_id)]
        _save(write, questions, Consent(answers=actor.answers))


def move_question(tournament_id: int, actor: Actor, question_id: str, *, before: str) -> None:
    """Sending it twice is harmless."""
    with writing(tournament_id, actor) as write:
        questions = [*write.tournament.questions]
        position, ahead = _position_of(write, question_id), _position_of(write, before)
        questions.insert(min(position, ahead), questions.pop(position))
        _save(write, questions, UNASKED)


def add_questions(write: Write, new: Sequence[SignupQuestion]) -> None:
    if new:
        _save(write, [*write.tournament.questions, *(each.model_dump() for each in new)], UNASKED)


def set_questions(
    write: Write, raw_questions: Sequence[object], consent: Consent, *, may_erase: bool = False
) -> None:
    """One with no id is the question that has its label, or else a new one."""
    questions = _with_ids(_read(raw_questions), write.tournament.question_list)
    _erase_what_no_longer_fits(write, questions, consent, may_erase=may_erase)
    write.tournament.questions = [each.model_dump(mode="json") for each in questions]


def _save(write: Write, raw_questions: Sequence[object], consent: Consent) -> None:
    set_questions(write, raw_questions, consent)
    write.log(LogEntry.Kind.SETTINGS, questions=write.tournament.questions)
    write.change_layout()


def _position_of(write: Write, question_id: str) -> int:
    ids = [each.id for each in write.tournament.question_list]
    if question_id not in ids:
        raise NotFound("not_found", _("That question has been removed."))
    return ids.index(question_id)


def _read(raw_questions: Sequence[object]) -> list[SignupQuestion]:
    if len(raw_questions) > MAX_QUESTIONS:
        message = _("A sign-up has at most {n} questions.").format(n=MAX_QUESTIONS)
        raise Malformed("invalid", message, field="questions")
    questions: list[SignupQuestion] = []
    for raw in raw_questions:
        with refusals_as(Malformed, field="questions"):
            question = read_as(SignupQuestion, raw, "invalid")
        has_a_taken_id = question.id and question.id in (each.id for each in questions)
        if has_a_taken_id or question_called(question.label, questions):
            message = _("The question “{label}” is there already.").format(label=question.label)
            raise Malformed("invalid", message, field="questions")
        questions.append(question)
    return questions


def _with_ids(
    questions: Sequence[SignupQuestion], earlier: Sequence[SignupQuestion]
) -> list[SignupQuestion]:
    claimed = {each.id for each in questions}
    unclaimed = [each for each in earlier if each.id not in claimed]
    taken, found = claimed | {each.id for each in earlier}, []
    for question in questions:
        same = question_called(question.label, unclaimed)
        own = question.id or (same.id if same else _free_id(question.label, taken))
        taken.add(own)
        found.append(question.model_copy(update={"id": own}))
    return found


def _free_id(label: str, taken: Collection[str]) -> str:
    stem = slugify(label)[:40].strip("-_") or "question"
    candidates = (stem if n == 1 else f"{stem}-{n}" for n in count(1))
    return next(each for each in candidates if each not in taken)


def _erase_what_no_longer_fits(
    write: Write, questions: Sequence[SignupQuestion], consent: Consent, *, may_erase: bool
) -> None:
    """The answers to a question that goes, or that now asks for something else."""
    tournament, by_id = write.tournament, {each.id: each for each in questions}
    size, losers, lost = tournament.ruleset.side_size, [], set()
    for entry in tournament.entries.exclude(answers={}):
        kept = {
            key: answer
            for key, answer in entry.answers.items()
            if key in by_id and by_id[key].can_hold(answer, size)
        }
        if kept != entry.answers:
            lost |= entry.answers.keys() - kept.keys()
            entry.answers = kept
            losers.append(entry)
    if (listed := sum(not entry.removed for entry in losers)) and not may_erase:
        _ask_first(
            [each.label for each in tournament.question_list if each.id in lost], listed, consent
        )
    Entry.objects.bulk_update(losers, ["answers"], batch_size=200)


def _ask_first(labels: Sequence[str], entries: int, consent: Consent) -> None:
    said = ngettext(
        "This erases for good what {n} entry answered to: {labels}.",
        "This erases for good what {n} entries answered to: {labels}.",
        entries,
    ).format(n=entries, labels="; ".join(labels))
    if not consent.can_be_asked:
        raise Conflict("question_answered", said, field="questions", confirm_with="erase_answers")
    title = _("Erase the answers")
    consent.require(Question(key_for("answers", said), title, title, plain(said), is_grave=True))
