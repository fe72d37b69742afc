"""What the hall's TV shows in turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from tournaments.formats.advancement import Status
from tournaments.models import Draw, Tournament
from tournaments.queries.brackets import rounds_of
from tournaments.queries.cards import MatchCard
from tournaments.queries.course import course_of
from tournaments.queries.floor import floor_of
from tournaments.queries.placings import Results, results_of
from tournaments.queries.standings import Line, StandingsTable, tables_of
from tournaments.queries.titles import round_title

Item = TypeVar("Item")

BOARDS_AT_ONCE, MATCHES_AT_ONCE, LINES_AT_ONCE, NEXT_SHOWN = 4, 8, 9, 3
CALLS_BESIDE = 2
"""More than these take the whole screen."""
MOST_CALLS_AT_ONCE = 128
MOST_SLIDES = 32
"""Of each kind, or a turn would outlast a match."""


@dataclass(frozen=True, slots=True)
class Screen:
    called: list[MatchCard]
    next_up: list[MatchCard]
    boards: list[Sequence[MatchCard]]
    rounds: list[tuple[str, Sequence[MatchCard]]]
    standings: list[list[tuple[StandingsTable, Sequence[Line]]]]
    group_count: int
    results: Results

    @property
    def call_walls(self) -> list[Sequence[MatchCard]]:
        return (
            _in_slides(self.called, MOST_CALLS_AT_ONCE)
            if sum(len(card.sides) for card in self.called) > 2 * CALLS_BESIDE
            else []
        )

    @property
    def density(self) -> int:
        """How many calls the wall is laid out for."""
        pairs = sum(-(-len(card.sides) // 2) for card in self.called)
        return next((n for n in (8, 18, 32, 64) if pairs <= n), MOST_CALLS_AT_ONCE)


def screen_of(tournament: Tournament) -> Screen:
    floor, course = floor_of(tournament), course_of(tournament)
    latest = Draw.objects.published_in(tournament).last()
    tables = tables_of(tournament, course, latest.stage.number) if latest else []
    parts = [(t, lines) for t in tables for lines in _in_slides(t.lines, LINES_AT_ONCE)]
    return Screen(
        called=[card for card in floor.at_tables if card.mood == "call"],
        next_up=floor.queued[:NEXT_SHOWN],
        boards=_matches_in_slides(
            [card for card in floor.at_tables if card.mood != "call"], BOARDS_AT_ONCE
        ),
        rounds=_open_rounds(latest) if latest and not tables else [],
        standings=[
            [*pair]
            for pair in _in_slides(parts, 2 if len(tables) > 1 and len(tables[0].lines) <= 4 else 1)
        ],
        group_count=len(tables),
        results=results_of(tournament, course),
    )


def _open_rounds(draw: Draw) -> list[tuple[str, Sequence[MatchCard]]]:
    """Those in which a side is known and a match is left, without their byes."""
    slides = []
    for each in rounds_of(draw.matches.exclude(status=Status.SKIPPED).with_sides()):
        known = [card for card in each.cards if any(side.entry for side in card.sides)]
        if any(card.match.status != Status.FINISHED for card in known):
            slides += [
                (round_title(each.id), part) for part in _matches_in_slides(known, MATCHES_AT_ONCE)
            ]
    return slides[:MOST_SLIDES]


def _matches_in_slides(cards: Sequence[MatchCard], size: int) -> list[Sequence[MatchCard]]:
    return _in_slides(cards, 2 if any(card.has_many_sides for card in cards) else size)


def _in_slides(items: Sequence[Item], size: int) -> list[Sequence[Item]]:
    return [items[first : first + size] for first in range(0, len(items), size)][:MOST_SLIDES]
