"""Pairing a Swiss round, as a maximum-weight matching.

numpy and rustworkx take much memory, so only a process that pairs a round loads them.
"""

import multiprocessing
import signal
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from tournaments.installation.processes import end_with_parent

if TYPE_CHECKING:
    import rustworkx

# rustworkx holds the interpreter lock, which would stall every referee for a large field.
LARGEST_PAIRED_IN_PROCESS = 128


@dataclass(frozen=True, slots=True)
class Field:
    """Entrants are indexes, from the most wins down. Where there are points, they are the wins."""

    wins: Sequence[int]
    met: Sequence[tuple[int, int]]
    clubs: Sequence[int]
    """Equal numbers, other than 0, are best kept apart."""
    may_rest: Sequence[bool]
    clubs_outrank_wins: bool = False


def pairing_graph(field: Field) -> "rustworkx.PyGraph[int, float]":
    """Everyone is joined to everyone, so the matching is never partial: a rematch only costs.

    Each kind of cost outweighs all of the later kinds together: a rematch, a gap in wins, one club,
    and the distance from "top half meets bottom half". The field may put one club before the gap.
    An odd field gets a last node, the bye.
    """
    import numpy
    import rustworkx

    size = len(field.wins) + len(field.wins) % 2
    wins = numpy.array([*field.wins, min(field.wins) - 1][:size], dtype=numpy.float64)
    clubs = numpy.array([*field.clubs, 0][:size])
    rank = numpy.arange(size)
    gap = wins[:, None] - wins
    half_of_level = (gap == 0) * ((gap == 0).sum(axis=1) // 2)
    cost = numpy.abs(numpy.abs(rank[:, None] - rank) - half_of_level).astype(numpy.float64)
    of_one_club = (clubs[:, None] == clubs) & (clubs > 0)
    for fault in (gap**2, of_one_club) if field.clubs_outrank_wins else (of_one_club, gap**2):
        cost += (cost.max() * size // 2 + 1) * fault
    rematch = cost.max() * size // 2 + 1
    for one, other in field.met:
        cost[min(one, other), max(one, other)] += rematch
    weight = numpy.triu(cost.max() + 1 - cost, 1)
    if size > len(field.wins):
        weight[:-1, -1] *= field.may_rest
    return rustworkx.PyGraph.from_adjacency_matrix(weight)


def _solve(field: Field) -> list[tuple[int, int]]:
    import rustworkx

    matching = rustworkx.max_weight_matching(
        pairing_graph(field), max_cardinality=True, weight_fn=int
    )
    return sorted((min(pair), max(pair)) for pair in matching)


def pair(field: Field) -> list[tuple[int, int]]:
    """The index past the last entrant is the bye."""
    if len(field.wins) <= LARGEST_PAIRED_IN_PROCESS:
        return _solve(field)
    try:
        return _another_process().submit(_solve, field).result()
    except BrokenProcessPool:
        _another_process.cache_clear()
        raise


@cache
def _another_process() -> ProcessPoolExecutor:
    """Kept for the later rounds, since starting it costs more than a pairing does."""
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _serve_quietly)


def _serve_quietly() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    end_with_parent()
