"""What entries have paid, and what they owe."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import Max, Sum

from tournaments.models import Entry, Payment, Tournament
from tournaments.money.fees import FeeAccount

_MOST_IDS_IN_A_QUERY = 500


class Debt(NamedTuple):
    entry: Entry
    amount: int


def fee_accounts(tournament: Tournament, entries: Sequence[Entry]) -> dict[int, FeeAccount]:
    """By the entry's id, from the book itself."""
    accounts = {each.id: FeeAccount(each.fee, tournament.ruleset.side_size) for each in entries}
    lines = tournament.payments.towards_fees()
    if len(accounts) <= _MOST_IDS_IN_A_QUERY:
        lines = lines.filter(entry__in=[*accounts])
    for entry, kind, amount, player in lines.values_list("entry", "kind", "amount", "player"):
        if entry in accounts:
            accounts[entry].add(amount if kind == Payment.Kind.FEE else -amount, player)
    return accounts


def latest_lines(tournament: Tournament, entries: Sequence[Entry]) -> dict[int, int]:
    """By the entry's id, the id of the last line about it."""
    lines = tournament.payments.filter(entry__in=entries).order_by().values_list("entry")
    return dict(lines.annotate(Max("id")))


def fees_owed(tournament: Tournament) -> list[Debt]:
    """By those that hold a place."""
    return [Debt(each, each.amount_due) for each in tournament.entries.holding_places().owing()]


def reentry_fees_owed(tournament: Tournament) -> dict[int, int]:
    """By the id of each entry that has come back, and has not paid all that this costs."""
    charged = _reentry_fees_charged(tournament)
    return charged - reentry_fees_paid(tournament) if charged.total() else {}


def reentry_fees_overpaid(tournament: Tournament) -> dict[int, int]:
    """By the id of each entry that paid for a return that was cancelled, where one has a price."""
    if not _charges_for_a_return(tournament):
        return {}
    return reentry_fees_paid(tournament) - _reentry_fees_charged(tournament)


def _reentry_fees_charged(tournament: Tournament) -> Counter[int]:
    returns = tournament.matches.published().filter(loser_returns=True)
    charged: Counter[int] = Counter()
    for finishers, plan in returns.values_list("finishers", "stage__plan"):
        charged[finishers[1]] += plan.get("reentry_fee") or 0
    return charged


def reentry_fees_paid(tournament: Tournament) -> Counter[int]:
    lines = tournament.payments.counting().filter(kind=Payment.Kind.REENTRY, entry__isnull=False)
    return Counter(dict(lines.order_by().values_list("entry").annotate(Sum("amount"))))


def _charges_for_a_return(tournament: Tournament) -> bool:
    return any(stage.plan.get("reentry_fee") for stage in tournament.stages.all())


def overpayments(tournament: Tournament) -> list[Debt]:
    """What entries paid above their fee, or before they were removed."""
    found = (
        Debt(each, each.amount_paid - (0 if each.removed else each.fee))
        for each in tournament.entries.filter(amount_paid__gt=0)
        if each.removed or each.is_charged
    )
    return [each for each in found if each.amount > 0]


def charges_a_fee(tournament: Tournament) -> bool:
    return bool(tournament.entry_fee) or any(each.fee for each in tournament.category_list)


def handles_money(tournament: Tournament) -> bool:
    """Otherwise no page mentions the cash book."""
    return (
        charges_a_fee(tournament)
        or bool(tournament.prize_shares)
        or tournament.payments.exists()
        or tournament.entries.listed().filter(own_fee__gt=0).exists()
        or _charges_for_a_return(tournament)
    )
