"""The tournaments that still need this computer."""

from collections.abc import Iterator

from django.db.models import Q

from tournaments.models import Tournament
from tournaments.models.tournament import ELSEWHERE
from tournaments.queries.draws.placings import latest_results_of


def unfinished_here(condition: Q) -> Iterator[Tournament]:
    """Between two draws no match is left to play, so only the results can tell."""
    for tournament in Tournament.objects.exclude(custody__in=ELSEWHERE).filter(condition):
        has_matches = tournament.matches.published().that_are_on().exists()
        if has_matches or not tournament.published or not latest_results_of(tournament).is_over:
            yield tournament
