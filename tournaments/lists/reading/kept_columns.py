"""Columns that are kept as answers to the sign-up's questions."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from rules.phrases import phrase, quote
from tournaments.lists.listing import Column, ColumnReading, Listed, Listing, Question
from tournaments.lists.questions import (
    ANSWER_LENGTH,
    LABEL_LENGTH,
    MAX_QUESTIONS,
    Answer,
    QuestionKind,
    SignupQuestion,
)
from tournaments.lists.reading.answers import yes_or_no
from tournaments.text.joining import dotted
from tournaments.text.spelling import fold_name

Slot = tuple[SignupQuestion, int | None]
"""A question, and the one player whom a column is about."""


def label_of(column: ColumnReading) -> str:
    """In Portuguese for one with no title, as it is stored and shown to everyone."""
    return column.title[:LABEL_LENGTH].strip() or f"Coluna {column.position + 1}"


def slots_of(questions: Sequence[SignupQuestion], size: int) -> dict[str, Slot]:
    """By the folded titles that their columns may have."""
    slots: dict[str, Slot] = {}
    for question in questions:
        for position, title in enumerate(question.titles(size)):
            slots[fold_name(title)] = question, position
    return slots | {fold_name(question.label): (question, None) for question in questions}


def settle_answers(
    listing: Listing, questions: Sequence[SignupQuestion], size: int, *, is_by_lot: bool
) -> None:
    """From each row's cells by title, to its answers by question."""
    titles = [label_of(each) for each in listing.columns if each.meaning is Column.ANSWER]
    if not titles:
        return
    slots = slots_of(questions, size)
    for title in (title for title in titles if fold_name(title) not in slots):
        is_each_players = is_by_lot or titles.count(title) == size > 1
        listing.new_questions.append(SignupQuestion(label=title, per_player=is_each_players))
        slots[fold_name(title)] = listing.new_questions[-1], None
    if labels := [each.label for each in listing.new_questions]:
        said = phrase("These become optional questions of the sign-up: {titles}.", titles=labels)
        listing.assumptions.append(said)
    if len(questions) + len(labels) > MAX_QUESTIONS:
        reason = phrase("A sign-up has at most {n} questions.", n=MAX_QUESTIONS)
        listing.questions.append(Question("invalid", reason))
    by_title = {title: slots[fold_name(title)] for title in titles}
    read = [_with_answers(row, by_title) for row in listing.rows]
    listing.rows = [row for row, _is_whole in read]
    if lines := [str(row.line) for row, is_whole in read if row.takes_part and not is_whole]:
        said = phrase("Answers that fit no question are not kept. See line {n}.", n=lines[0])
        listing.assumptions.append(said)


def _with_answers(row: Listed, slots: Mapping[str, Slot]) -> tuple[Listed, bool]:
    """Also says whether every cell could be kept."""
    answers: dict[str, list[Answer]] = {}
    doubt = None
    for title, written in row.answers.items():
        (question, position), cells = slots[title], [str(cell) for cell in written]
        count = len(row.players) if question.per_player else 1
        own = answers.setdefault(question.label, [None] * count)
        parts = _parts(cells, count if position is None else 1)
        for n, cell in enumerate(parts or [dotted(*cells)], position or 0):
            own[n] = _answer(question, cell) if parts else None
            if cell and own[n] is None:
                doubt = phrase(
                    "{text} is no answer to “{label}”, so it is not kept.",
                    text=quote(cell),
                    label=question.label,
                )
    given = {label: own for label, own in answers.items() if own.count(None) < len(own)}
    doubts = row.doubt or (doubt if row.takes_part else None)
    return replace(row, answers=given, doubt=doubts), doubt is None


def _parts(cells: Sequence[str], count: int) -> list[str]:
    """One for each of `count` answers, or none if the cells cannot be shared out so."""
    if count == 1 or not any(cells):
        return [dotted(*dict.fromkeys(filter(None, cells)))] * count
    if len(cells) == 1:
        splits = (cells[0].split(separator) for separator in ("/", ";", ",", " e "))
        cells = next((split for split in splits if len(split) == count), [])
    return [cell.strip() for cell in cells] if len(cells) == count else []


def _answer(question: SignupQuestion, cell: str) -> Answer:
    if not cell or len(cell) > ANSWER_LENGTH:
        return None
    if question.kind is QuestionKind.YES_NO:
        return yes_or_no(cell)
    return question.choice_called(cell) if question.is_a_choice else cell
