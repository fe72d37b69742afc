"""Who gets how much of the pot."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.db.models import Sum

from tournaments.models import Entry, Payment, Tournament
from tournaments.money.shares import percentages_for, split
from tournaments.queries.draws.first_stages import graph_in
from tournaments.queries.draws.placings import Ranking, Title, latest_results_of
from tournaments.text.spelling import fold_name

_SIGNS: dict[str, int] = {Payment.Kind.FEE: 1, Payment.Kind.REENTRY: 1, Payment.Kind.REFUND: -1}


class Prize(NamedTuple):
    category: str
    place: int
    amount: int
    winner: str = ""
    """An entry's name or a club's, once its category is over."""
    entry: Entry | None = None


class _Holder(NamedTuple):
    place: int
    name: str
    entry: Entry | None
    has_come: bool = True


def prizes_of(tournament: Tournament, pot: int) -> list[Prize]:
    """They add up to the pot."""
    if not tournament.prize_shares:
        return []
    graph = graph_in(tournament)
    categories = [*dict.fromkeys(map(graph.category_of, graph.sources))]
    rankings = latest_results_of(tournament).rankings if tournament.published else []
    pots = split(pot, _paid_in_by(tournament, categories))
    return [
        prize
        for category, own_pot in zip(categories, pots, strict=True)
        for prize in _prizes_in(
            category,
            own_pot,
            tournament.prize_shares,
            [each for each in rankings if graph.category_of(each.stages[-1]) == category],
        )
    ]


def prizes_paid(tournament: Tournament) -> dict[int | None, int]:
    """By the entry's id."""
    lines = tournament.payments.counting().filter(kind=Payment.Kind.PRIZE)
    return dict(lines.order_by().values_list("entry").annotate(Sum("amount")))


def _paid_in_by(tournament: Tournament, categories: Sequence[str]) -> list[int]:
    """Each category plays for the part of the pot that its entries paid in."""
    lines = tournament.payments.counting().filter(kind__in=_SIGNS, entry__isnull=False)
    rows = lines.order_by().values_list("entry__category", "kind").annotate(Sum("amount"))
    paid: Counter[str] = Counter()
    for category, kind, amount in rows:
        paid[fold_name(category)] += _SIGNS[kind] * amount
    return [max(0, paid[fold_name(each)]) for each in categories]


def _prizes_in(
    category: str, pot: int, shares: Sequence[int], rankings: Sequence[Ranking]
) -> list[Prize]:
    """The share of a place that nobody earned goes to the other winners, in proportion."""
    is_over = all(each.is_over for each in rankings)
    holders = [holder for each in rankings for holder in _holders(each)] if is_over else []
    earned = zip(holders, percentages_for([each.place for each in holders], shares), strict=True)
    winners = [(holder, share) for holder, share in earned if share and holder.has_come]
    if not winners:
        return [Prize(category, n, amount) for n, amount in enumerate(split(pot, shares), 1)]
    amounts = split(pot, [share for _holder, share in winners])
    return [
        Prize(category, holder.place, amount, holder.name, holder.entry)
        for (holder, _share), amount in zip(winners, amounts, strict=True)
    ]


def _holders(ranking: Ranking) -> Iterator[_Holder]:
    if isinstance(ranking, Title) and ranking.clubs:
        return (_Holder(row.place, row.club, None) for row in ranking.clubs)
    return (_Holder(e.place, e.entry.name, e.entry, not e.forfeited) for e in ranking.placings)
