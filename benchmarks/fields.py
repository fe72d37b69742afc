"""Made-up fields of every shape that a draw must part."""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from tournaments.formats.format import Format
from tournaments.formats.knockouts.double import DoubleElimination
from tournaments.formats.knockouts.knockout import SingleElimination
from tournaments.formats.leagues.groups import RoundRobin
from tournaments.formats.lots import Entrant
from tournaments.formats.tables import Tables

Field = Callable[[int, random.Random], list[Entrant]]


def _in_clubs(clubs: list[int | None]) -> list[Entrant]:
    return [
        Entrant(number, number, club="" if club is None else f"Club {club}")
        for number, club in enumerate(clubs, 1)
    ]


def _so_many_clubs(clubs: int, count: int, chance: random.Random) -> list[Entrant]:
    return _in_clubs([chance.randrange(clubs) for _ in range(count)])


def _clubs_of(size: int, count: int, chance: random.Random) -> list[Entrant]:
    return _in_clubs([n // size for n in chance.sample(range(count), count)])


def _one_dominant_club(count: int, chance: random.Random) -> list[Entrant]:
    return _in_clubs(
        [0 if chance.random() < 0.6 else 1 + chance.randrange(count // 8) for _ in range(count)]
    )


def _one_club_with_half(count: int, chance: random.Random) -> list[Entrant]:
    return _in_clubs([n % 2 or None for n in chance.sample(range(count), count)])


def _half_with_no_club(count: int, chance: random.Random) -> list[Entrant]:
    return _in_clubs([chance.choice([None, chance.randrange(6)]) for _ in range(count)])


def _an_eighth_seeded(field: Field, count: int, chance: random.Random) -> list[Entrant]:
    return [
        replace(each, seed=each.number) if each.number <= count // 8 else each
        for each in field(count, chance)
    ]


def _qualifiers(from_each: float, count: int, chance: random.Random) -> list[Entrant]:
    """What does not make up a whole pot are the best runners-up."""
    groups = int(count / from_each)
    by_merit = [
        (pot, group)
        for pot in range(1, count // groups + 2)
        for group in chance.sample(range(1, groups + 1), groups)
    ]
    return [
        Entrant(seed, seed, seed, pot=pot, origin=group)
        for seed, (pot, group) in enumerate(by_merit[:count], 1)
    ]


CLUBS: dict[str, Field] = {
    "2 clubs": partial(_so_many_clubs, 2),
    "8 clubs": partial(_so_many_clubs, 8),
    "clubs of 2": partial(_clubs_of, 2),
    "clubs of 4": partial(_clubs_of, 4),
    "clubs of 8": partial(_clubs_of, 8),
    "one dominant club": _one_dominant_club,
    "one club with half": _one_club_with_half,
    "half with no club": _half_with_no_club,
    "8 clubs and seeds": partial(_an_eighth_seeded, partial(_so_many_clubs, 8)),
    "clubs of 4 and seeds": partial(_an_eighth_seeded, partial(_clubs_of, 4)),
}
QUALIFIERS: dict[str, Field] = {
    "2 from each group": partial(_qualifiers, 2),
    "4 from each group": partial(_qualifiers, 4),
    "8 from each group": partial(_qualifiers, 8),
    "2 from each group and runners-up": partial(_qualifiers, 2.5),
}
FIELDS = CLUBS | QUALIFIERS
STAGES: dict[str, Format] = {
    "knockout": SingleElimination(),
    "double elimination": DoubleElimination(),
    "side bracket": SingleElimination(repechage="side-bracket"),
    "groups": RoundRobin(groups=None),
    "tables": Tables(),
}
