"""The tournaments that still need this computer."""

from collections.abc import Iterator
from functools import partial

from django.db.models import Q

from tournaments.models import Tournament
from tournaments.models.tournament import ELSEWHERE
from tournaments.queries.draws.placings import latest_results_of
from tournaments.queries.remembered import Memory

_IS_UNFINISHED: Memory[bool] = Memory(1024)
"""The sleep guard asks every few seconds."""


def unfinished_here(condition: Q) -> Iterator[Tournament]:
    for tournament in Tournament.objects.exclude(custody__in=ELSEWHERE).filter(condition):
        read = partial(_is_unfinished, tournament)
        if _IS_UNFINISHED.recall(tournament, tournament.version, read):
            yield tournament


def _is_unfinished(tournament: Tournament) -> bool:
    """Between two draws no match is left to play, so only the results can tell."""
    has_matches = tournament.matches.published().that_are_on().exists()
    return has_matches or not tournament.published or not latest_results_of(tournament).is_over
