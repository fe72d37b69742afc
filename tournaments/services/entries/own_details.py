"""What an entry keeps about each player, which follows the person and not the position."""

from collections.abc import Sequence
from datetime import date
from typing import TypeVar

from tournaments.lists.comparing.likeness import is_respelled
from tournaments.lists.questions import StoredAnswer
from tournaments.models import Entry
from tournaments.text.spelling import fold_name

Value = TypeVar("Value")


def own_details_for(
    entry: Entry, players: Sequence[str]
) -> tuple[list[date | None], dict[str, StoredAnswer]]:
    """Its dates of birth and answers, once it has those players. A newcomer has none."""
    origins = _origins(entry.player_names, players)

    def moved(values: Sequence[Value]) -> list[Value | None]:
        return [None if n is None else values[n] for n in origins] if values else []

    answers = {k: moved(v) if isinstance(v, list) else v for k, v in entry.answers.items()}
    return moved(entry.born_on), answers


def forget_player(entry: Entry, position: int) -> None:
    """It saves nothing."""

    def without(values: Sequence[Value]) -> list[Value | None]:
        left = [None if n == position else value for n, value in enumerate(values)]
        return left if any(value is not None for value in left) else []

    answers = {k: without(v) if isinstance(v, list) else v for k, v in entry.answers.items()}
    entry.answers = {key: answer for key, answer in answers.items() if answer != []}
    entry.birth_dates = without(entry.birth_dates)


def _origins(before: Sequence[str], after: Sequence[str]) -> list[int | None]:
    """The position that each of `after` had. The same name goes before one spelt anew."""
    origins: list[int | None] = [None] * len(after)
    for is_the_same in (lambda one, other: fold_name(one) == fold_name(other), is_respelled):
        for position, name in enumerate(after):
            free = (
                n for n, was in enumerate(before) if n not in origins and is_the_same(name, was)
            )
            if origins[position] is None:
                origins[position] = next(free, None)
    return origins
