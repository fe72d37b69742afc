"""Who plays whom in one round, as a bulletin."""

from collections import defaultdict
from collections.abc import Hashable

from django.db.models import Exists, Max, Min, OuterRef, Q

from tournaments.formats.advancement import Status
from tournaments.formats.graph import Graph
from tournaments.models import Match, Side, Tournament
from tournaments.models.match import MatchQuerySet
from tournaments.queries.draws.titles import round_title, stage_titles
from tournaments.queries.matches.summaries import MatchSummary, SideSummary
from tournaments.queries.season.spelling import when_and_where
from tournaments.queries.season.turns import this_round
from tournaments.queries.sharing.bulletins import Block, Name, PairedSide, Pairing, Pairings
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _

_MOST_BYES_NAMED = 4


def paired_in(tournament: Tournament, stage: int) -> MatchQuerySet:
    """The matches of which a side is known, without the byes."""
    has_a_side = Exists(Side.objects.filter(match=OuterRef("id"), entry__isnull=False))
    matches = tournament.matches.published().filter(has_a_side, stage__number=stage)
    return matches.without_skipped()


def rounds_paired(tournament: Tournament, stage: int) -> list[int]:
    numbers = paired_in(tournament, stage).order_by("round").values_list("round", flat=True)
    return [*numbers.distinct()]


def current_round(tournament: Tournament, stage: int) -> int | None:
    """The one that the public page opens on."""
    matches = paired_in(tournament, stage)
    found = matches.aggregate(
        open=Min("round", filter=~Q(status=Status.FINISHED)), last=Max("round")
    )
    in_a_season = this_round(matches) if tournament.is_a_season else None
    number: int | None = in_a_season or found["open"] or found["last"]
    return number


def whereabouts(tournament: Tournament, stage: int, round_number: int) -> Hashable:
    """What can change in a round with no result and no change of layout."""
    matches = paired_in(tournament, stage).filter(round=round_number)
    return tuple(matches.values_list("id", "table", "scheduled_at", "venue"))


def pairings_of(
    tournament: Tournament, graph: Graph, stage: int, round_number: int
) -> Pairings | None:
    matches = paired_in(tournament, stage).filter(round=round_number).with_sides()
    by_round: dict[str, list[Pairing]] = defaultdict(list)
    for match in matches.prefetch_related("sides__entry__players"):
        by_round[round_title(match.round_id)].append(_pairing(tournament, match))
    if not by_round:
        return None
    is_one = len(by_round) == 1
    return Pairings(
        title=next(iter(by_round)) if is_one else _("Matches"),
        subtitle=stage_titles(graph)[stage],
        blocks=tuple(Block("" if is_one else name, tuple(rows)) for name, rows in by_round.items()),
        note=_byes(tournament, stage, round_number),
    )


def _pairing(tournament: Tournament, match: Match) -> Pairing:
    summary, is_over = MatchSummary(match), match.status == Status.FINISHED
    sides = tuple(_side(side, is_over=is_over) for side in summary.ranked_sides)
    if not tournament.is_a_season:
        return Pairing(sides, summary.numbered if is_over else summary.where)
    return Pairing(sides, when_and_where(match))


def _side(side: SideSummary, *, is_over: bool) -> PairedSide:
    figure = f"{side.place}º" if side.place else "" if side.figure is None else str(side.figure)
    detail = dotted(side.mishap if is_over else "", side.club)
    name = (
        Name.of(side.entry, side.short_name, detail)
        if side.entry
        else Name(side.short_name, detail=detail)
    )
    return PairedSide(name, figure if is_over else "", is_over and side.is_winner)


def _byes(tournament: Tournament, stage: int, round_number: int) -> str:
    skipped = tournament.matches.published().filter(
        stage__number=stage, round=round_number, status=Status.SKIPPED, sides__bye=True
    )
    resting = tournament.entries.holding_places().filter(sides__match__in=skipped)
    names = [*resting.values_list("name", flat=True)]
    listed, more = ", ".join(names[:_MOST_BYES_NAMED]), len(names) - _MOST_BYES_NAMED
    if more > 0:
        listed = _("{listed} and {n} more").format(listed=listed, n=more)
    return f"{_('Bye')}: {listed}" if names else ""
