"""The cash book's lines, in words."""

from django.utils import timezone

from tournaments.models import Payment, Tournament
from tournaments.models.payment import PaymentQuerySet
from tournaments.money.amounts import reais
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _


def lines_of(tournament: Tournament) -> PaymentQuerySet:
    """With all that is said of them."""
    return tournament.payments.all().select_related("entry", "author", "reversal")


def kind_names() -> dict[str, str]:
    return {
        Payment.Kind.FEE: _("Entry fee"),
        Payment.Kind.REENTRY: _("Re-entry fee"),
        Payment.Kind.INCOME: _("Other income"),
        Payment.Kind.REFUND: _("Refund"),
        Payment.Kind.EXPENSE: _("Expense"),
        Payment.Kind.PRIZE: _("Prize"),
    }


def method_names() -> dict[str, str]:
    return {
        Payment.Method.CASH: _("Cash"),
        Payment.Method.PIX: "Pix",
        Payment.Method.CARD: _("Bank card"),
        Payment.Method.OTHER: _("Other method"),
    }


def taker(name: str | None) -> str:
    """Nobody is known to have taken what was ticked before it had a fee."""
    return name or _("Not recorded")


def taker_of(line: Payment) -> str:
    return taker(line.author.name if line.author else None)


def time_of(line: Payment) -> str:
    return f"{timezone.localtime(line.at):%d/%m %H:%M}"


def standing_of(line: Payment) -> str:
    """Empty for a line that counts."""
    if line.reverses_id:
        return _("Reversal")
    return _("Reversed") if line.reversed_by else ""


def spell_line(line: Payment) -> str:
    what = [standing_of(line), kind_names()[line.kind], reais(line.amount)]
    how = [method_names()[line.method], taker_of(line), time_of(line)]
    return dotted(*what, *how)
