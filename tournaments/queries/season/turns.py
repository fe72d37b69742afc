"""Which of a stage's dates each of its matches takes."""

from collections import defaultdict

from django.db.models import Count, Q

from tournaments.formats.advancement import Status
from tournaments.models import Publication, Side, Stage
from tournaments.models.match import MatchQuerySet

_LEFT_OF_A_PAST_ROUND = 0.5


def turns_in(stage: Stage) -> dict[int, int]:
    """By match id, from 1. It is the round's number, unless a match that feeds it is no earlier,
    as in a losers' bracket."""
    matches = stage.matches.exclude(publication=Publication.RETRACTED)
    feeders = defaultdict(list)
    fed = Side.objects.filter(match__in=matches, source__isnull=False)
    for match, source in fed.values_list("match", "source"):
        feeders[match].append(source)
    turns: dict[int, int] = {}
    for match, round_number in matches.values_list("id", "round"):
        after = [turns[source] + 1 for source in feeders[match]]
        turns[match] = max(after) if after else round_number
    return turns


def this_round(matches: MatchQuerySet) -> int | None:
    """The first with at least half of its matches to play, so that a postponed one is passed over.

    It goes by the results and not by the clock, since a public page is kept until they change.
    """
    to_play = Count("id", filter=~Q(status=Status.FINISHED))
    played = matches.without_skipped().order_by("round").values_list("round")
    rounds = [*played.annotate(total=Count("id"), left=to_play)]
    open_ones = [number for number, _total, left in rounds if left]
    under_way = (n for n, total, left in rounds if left >= total * _LEFT_OF_A_PAST_ROUND)
    return next(under_way, max(open_ones, default=None))
