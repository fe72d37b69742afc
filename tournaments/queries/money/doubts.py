"""Why a line may be a mistake, or the same that someone else entered a moment ago."""

from collections.abc import Iterator

from tournaments.models import Entry, Payment, Tournament
from tournaments.money.amounts import reais
from tournaments.queries.money.prizes import prizes_of, prizes_paid
from tournaments.queries.money.totals import totals_of
from tournaments.text.wording import gettext as _


def doubts_about(
    tournament: Tournament, kind: str, amount: int, entry: Entry | None
) -> Iterator[str]:
    if kind == Payment.Kind.PRIZE:
        yield from _about_a_prize(tournament, amount, entry)
    elif entry and kind == Payment.Kind.FEE and entry.is_charged and amount > entry.amount_due:
        said = _("{name} owes {amount}.") if entry.amount_due else _("{name} owes nothing.")
        yield said.format(name=entry.name, amount=reais(entry.amount_due))
    elif entry and kind == Payment.Kind.REFUND and amount > entry.amount_paid:
        said = _("{name} has paid {amount} of its fee.")
        yield said.format(name=entry.name, amount=reais(entry.amount_paid))


def _about_a_prize(tournament: Tournament, amount: int, entry: Entry | None) -> Iterator[str]:
    totals = totals_of(tournament)
    if entry and (given := prizes_paid(tournament).get(entry.id, 0)):
        won = sum(each.amount for each in prizes_of(tournament, totals.pot) if each.entry == entry)
        if given + amount > won:
            said = _("{name} has had {amount} as a prize already.")
            yield said.format(name=entry.name, amount=reais(given))
    if amount > totals.balance:
        yield _("The balance in hand is {amount}.").format(amount=reais(totals.balance))
