"""Saying that an entry has paid, or has not, with no amount. The book follows."""

from collections.abc import Collection

from tournaments.models import Entry, LogEntry, Payment
from tournaments.queries.money.fees import fee_accounts
from tournaments.services.money.lines import write_line, write_reversal
from tournaments.services.money.settling import follow_fees
from tournaments.services.writing import Write


def set_own_fee(write: Write, entry: Entry, fee: int | None) -> None:
    if fee != entry.own_fee:
        entry.own_fee = fee
        entry.save(update_fields=["own_fee"])
        follow_fees(write, [entry])
        _log(write, entry, fee=fee)


def tick(write: Write, entry: Entry, *, paid: bool) -> None:
    """Unticking undoes the latest payments, and only until the entry owes something."""
    was_paid = entry.paid
    if not entry.is_charged:
        entry.paid = paid
        entry.save(update_fields=["paid"])
    elif paid:
        _write_what_is_missing(write, entry, None)
    elif entry.fee:
        for line in _fees_of(entry):
            if entry.paid:
                _undo(write, entry, line)
    if entry.paid != was_paid:
        _log(write, entry, paid=entry.paid)


def shares_ticked(entry: Entry) -> set[int]:
    """The positions of the players who count as having paid."""
    return {*(range(entry.tournament.ruleset.side_size) if entry.paid else entry.paid_by)}


def tick_shares(write: Write, entry: Entry, players: Collection[int]) -> None:
    """Those players have paid, and no other has."""
    if len(players) == write.tournament.ruleset.side_size:
        tick(write, entry, paid=True)
        return
    if not entry.is_charged:
        entry.paid, entry.paid_by = False, sorted(players)
        entry.save(update_fields=["paid", "paid_by"])
    elif entry.fee:
        for line in _fees_of(entry):
            if line.player not in players and not shares_ticked(entry) <= {*players}:
                _undo(write, entry, line)
        for player in players:
            _write_what_is_missing(write, entry, player)
    _log(write, entry, paid_by=sorted(players))


def _write_what_is_missing(write: Write, entry: Entry, player: int | None) -> None:
    if amount := fee_accounts(write.tournament, [entry])[entry.id].due_from(player):
        write_line(write, entry, Payment.Kind.FEE, amount, Payment.Method.OTHER, player=player)


def _fees_of(entry: Entry) -> list[Payment]:
    """The latest first."""
    return [*entry.payments.counting().filter(kind=Payment.Kind.FEE).reverse()]


def _undo(write: Write, entry: Entry, line: Payment) -> None:
    if line.amount <= entry.amount_paid:
        write_reversal(write, line, entry)
    else:  # a part of it was given back already
        write_line(write, entry, Payment.Kind.REFUND, entry.amount_paid, line.method)


def _log(write: Write, entry: Entry, **changes: object) -> None:
    write.log(LogEntry.Kind.ATTENDANCE, entry=entry.id, **changes)
    write.change_layout()
