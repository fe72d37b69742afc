"""The accounts as they stand, in tables that the page, the paper and the spreadsheet share."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tournaments.models import Entry, Payment, Tournament
from tournaments.queries.money.fees import (
    Debt,
    fees_owed,
    overpayments,
    reentry_fees_overpaid,
    reentry_fees_owed,
)
from tournaments.queries.money.lines import kind_names, method_names, taker
from tournaments.queries.money.prizes import prizes_of, prizes_paid
from tournaments.queries.money.totals import Totals, totals_of
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _


class Settlement(NamedTuple):
    """The line that would settle a row."""

    kind: Payment.Kind
    entry: Entry
    amount: int


class Row(NamedTuple):
    label: str
    amounts: Sequence[int]
    settlement: Settlement | None = None


class Statement(NamedTuple):
    title: str
    columns: Sequence[str]
    rows: Sequence[Row]
    remark: str = ""


@dataclass(frozen=True, slots=True)
class Closing:
    summary: list[tuple[str, int]]
    statements: list[Statement]
    """Those that have any row."""


def closing_of(tournament: Tournament) -> Closing:
    totals, owed = totals_of(tournament), fees_owed(tournament)
    reentries = _reentries(tournament)
    summary = [
        (_("Received"), totals.received),
        (_("Spent"), totals.spent),
        (_("Balance in hand"), totals.balance),
        (_("Still owed"), sum(each.amount for each in [*owed, *reentries])),
    ]
    if tournament.prize_shares:
        summary.append((_("The pot"), totals.pot))
    statements = [
        _by_method(totals),
        _by_kind(totals),
        _by_author(totals),
        _prizes(tournament, totals.pot),
        _debts(_("Who still owes"), Payment.Kind.FEE, owed),
        _debts(_("Re-entries not paid"), Payment.Kind.REENTRY, reentries),
        _debts(_("Paid too much, or paid and left"), Payment.Kind.REFUND, overpayments(tournament)),
        _unused_reentries(tournament),
    ]
    return Closing(summary, [each for each in statements if each.rows])


def _by_method(totals: Totals) -> Statement:
    names = method_names()
    rows = [
        Row(names[method], [own.received, own.spent, own.balance])
        for method, own in totals.by_method.items()
        if own.parts
    ]
    return Statement(_("By method"), [_("Received"), _("Spent"), _("Balance in hand")], rows)


def _by_kind(totals: Totals) -> Statement:
    names = kind_names()
    rows = [Row(names[kind], [own.balance]) for kind, own in totals.by_kind.items() if own.parts]
    return Statement(_("By kind"), [_("Amount")], rows)


def _by_author(totals: Totals) -> Statement:
    rows = [
        Row(taker(name), [own.received, own.spent, own.by_method[Payment.Method.CASH].balance])
        for name, own in totals.by_author
    ]
    return Statement(_("By who took it"), [_("Received"), _("Spent"), _("Cash held")], rows)


def _prizes(tournament: Tournament, pot: int) -> Statement:
    prizes = prizes_of(tournament, pot)
    paid = prizes_paid(tournament) if prizes else {}
    is_by_entry = any(each.entry for each in prizes)
    rows = []
    for prize in prizes:
        label = dotted(prize.category, f"{prize.place}º", prize.winner)
        given = paid.get(prize.entry.id, 0) if prize.entry else 0
        left = prize.amount - given
        settlement = (
            Settlement(Payment.Kind.PRIZE, prize.entry, left) if prize.entry and left > 0 else None
        )
        rows.append(Row(label, [prize.amount, *[given] * is_by_entry], settlement))
    remark = _("The pot is all that came in, less refunds and expenses.")
    if any(each.category for each in prizes):
        remark += " " + _("Categories divide it in proportion to what each paid in.")
    return Statement(_("Prizes"), [_("Amount"), *[_("Paid")] * is_by_entry], rows, remark)


def _reentries(tournament: Tournament) -> list[Debt]:
    owed = reentry_fees_owed(tournament)
    entries = tournament.entries.holding_places().filter(id__in=[*owed])
    return [Debt(each, owed[each.id]) for each in entries]


def _unused_reentries(tournament: Tournament) -> Statement:
    overpaid = reentry_fees_overpaid(tournament)
    entries = tournament.entries.filter(id__in=[*overpaid])
    rows = [Row(f"{each.number} · {each.name}", [overpaid[each.id]]) for each in entries]
    remark = _("When you give the money back, reverse the line of the re-entry.")
    return Statement(_("Re-entries paid and not used"), [_("Amount")], rows, remark)


def _debts(title: str, kind: Payment.Kind, debts: Iterable[Debt]) -> Statement:
    rows = [
        Row(f"{entry.number} · {entry.name}", [amount], Settlement(kind, entry, amount))
        for entry, amount in debts
    ]
    return Statement(title, [_("Amount")], rows)
