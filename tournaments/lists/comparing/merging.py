"""An entry, brought up to date by a list. What the list had said before undoes nothing."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from rules.phrases import Phrase, phrase
from tournaments.lists.comparing.likeness import in_the_order_of, is_respelled
from tournaments.lists.comparing.outcomes import Known
from tournaments.lists.listing import Listed, Standing
from tournaments.lists.questions import Answer
from tournaments.text.spelling import fold_name

Value = TypeVar("Value")


def merged(known: Known, said: Listed) -> Listed:
    now, last = known.now, known.last_listed
    earlier = [last] if last else known.former
    said = in_the_order_of(said, now.players, *(each.players for each in earlier))

    def newest(value_of: Callable[[Listed], Value]) -> Value:
        value = value_of(said)
        is_news = value and all(value != value_of(each) for each in earlier)
        return value if is_news and not _says_no_more(value, value_of(now)) else value_of(now)

    def player(position: int) -> str:
        return newest(lambda each: each.players[position])

    # A list adds payments and never takes one back: most are ticked at the desk, not in the chat.
    paid_by = {*now.paid_by} | ({*said.paid_by} - {*(last.paid_by if last else ())})
    is_as_before = last is not None and (last.lineup, last.paid_by) == (said.lineup, said.paid_by)
    was_answered = last is not None and last.lineup == said.lineup and _asked(last) == _asked(said)
    players = [*map(player, range(len(now.players)))]
    answers, other_answer = _answers(now, said, players)
    wanted = replace(
        said,
        players=players,
        category=newest(lambda each: each.category),
        answers=answers,
        name=newest(lambda each: each.name),
        club=newest(lambda each: each.club),
        reserves=newest(lambda each: each.reserves),
        seed=newest(lambda each: each.seed),
        contact=now.contact or said.contact,
        paid_by=sorted(paid_by),
        standing=_standing(now, said, last),
        question=None if was_answered else said.question,
        doubt=None if is_as_before else said.doubt,
        explanation=None,
    )
    if other_answer:
        wanted = replace(wanted, doubt=other_answer)
    if said.contact and _digits(said.contact) not in _digits(wanted.contact):
        doubt = phrase("The list gives another contact: {contact}.", contact=said.contact)
        wanted = replace(wanted, doubt=doubt)
    if last and last.paid and now.paid and not said.paid and wanted.takes_part:
        return replace(wanted, doubt=phrase("The list no longer marks it as paid. It stays paid."))
    return wanted


def _answers(
    now: Listed, said: Listed, players: Sequence[str]
) -> tuple[dict[str, list[Answer]], Phrase | None]:
    """As with a contact, a list only fills in what is missing. Whoever is replaced takes theirs."""
    answers, doubt = {}, None
    for label in {**now.answers, **said.answers}:
        count = len(now.answers.get(label) or said.answers[label])
        had, given = (each.answers.get(label, [None] * count) for each in (now, said))
        if count > 1:
            stays = map(is_respelled, players, now.players)
            had = [answer if it_does else None for answer, it_does in zip(had, stays, strict=True)]
        kept = [new if old is None else old for old, new in zip(had, given, strict=True)]
        if any(new not in (None, old) for old, new in zip(kept, given, strict=True)):
            doubt = phrase(
                "The list has another answer to “{label}”. The stored one stays.", label=label
            )
        if kept.count(None) < count:
            answers[label] = kept
    return answers, doubt


def _says_no_more(value: object, stored: object) -> bool:
    """ "JOAO" is no correction of "João", though "João" is one of "Joao"."""
    if not isinstance(value, str) or not isinstance(stored, str):
        return False
    has_more_accents = len(value.encode()) > len(stored.encode())
    return fold_name(value) == fold_name(stored) and not has_more_accents


def _digits(contact: str) -> str:
    return "".join(filter(str.isdigit, contact))


def _asked(listed: Listed) -> str:
    return listed.question.text if listed.question else ""


def _standing(now: Listed, said: Listed, last: Listed | None) -> Standing:
    if last is None:  # a row that merely names it takes nobody off the waiting list
        return Standing.GONE if said.standing is Standing.GONE else now.standing
    is_news = said.standing not in (last.standing, Standing.LEFT_OUT)
    return said.standing if is_news else now.standing
