"""Bringing entries up to date with the cash book, after a line or a change of fee."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from tournaments.models import Entry, Payment, Tournament
from tournaments.money.fees import FeeAccount
from tournaments.queries.money.fees import fee_accounts
from tournaments.services.writing import Write

_IDS_PER_QUERY = 500


def settle_everyone(write: Write) -> None:
    settle(write, [*write.tournament.entries.all()])


def follow_fees(write: Write, entries: Sequence[Entry], *, are_new: bool = False) -> None:
    """For entries whose fee may have changed. Where there is none, it costs no query."""
    if concerned := [each for each in entries if each.is_charged or each.has_a_fee_set]:
        settle(write, concerned, author_took_it=are_new)


def settle(write: Write, entries: Sequence[Entry], *, author_took_it: bool = False) -> None:
    """Stores what the book says of them. One that was ticked before it had a fee gets its lines."""
    accounts = fee_accounts(write.tournament, entries)
    lines: list[Payment] = []
    changed = defaultdict(list)
    for entry in entries:
        account, was = accounts[entry.id], _cached_in(entry)
        is_charged = entry.has_a_fee_set and not entry.removed
        if is_charged and not entry.is_charged and not account.paid:
            lines += _lines_for_its_ticks(write, entry, account)
        if is_charged:
            entry.paid = not (account.fee and account.due)
            entry.paid_by = account.shares_paid
        elif entry.is_charged and account.paid <= 0:
            entry.paid = False  # it was let off a fee that is gone, which is no tick
        entry.is_charged, entry.amount_paid = is_charged, account.paid
        if _cached_in(entry) != was:
            changed[_cached_in(entry)].append(entry.id)
    for line in lines:
        line.author = write.author if author_took_it else None
    Payment.objects.bulk_create(lines, batch_size=2000)
    for (is_charged, amount, paid, paid_by), ids in changed.items():
        for first in range(0, len(ids), _IDS_PER_QUERY):
            Entry.objects.filter(id__in=ids[first : first + _IDS_PER_QUERY]).update(
                is_charged=is_charged, amount_paid=amount, paid=paid, paid_by=[*paid_by]
            )


def recount_amounts(tournament: Tournament) -> None:
    """For entries that another installation settled. Only what no archive carries is stored."""
    entries, changed = [*tournament.entries.all()], []
    accounts = fee_accounts(tournament, entries)
    for entry in entries:
        was = _cached_in(entry)
        entry.is_charged = entry.has_a_fee_set and not entry.removed
        entry.amount_paid = accounts[entry.id].paid
        if _cached_in(entry) != was:
            changed.append(entry)
    Entry.objects.bulk_update(changed, ["is_charged", "amount_paid"], batch_size=200)


def _cached_in(entry: Entry) -> tuple[bool, int, bool, tuple[int, ...]]:
    return entry.is_charged, entry.amount_paid, entry.paid, tuple(entry.paid_by)


def _lines_for_its_ticks(write: Write, entry: Entry, account: FeeAccount) -> Iterator[Payment]:
    for player in [None] if entry.paid else entry.paid_by:
        if amount := account.due_from(player):
            account.add(amount, player)
            yield Payment(
                tournament=write.tournament,
                kind=Payment.Kind.FEE,
                amount=amount,
                method=Payment.Method.OTHER,
                entry=entry,
                player=player,
                at=write.now,
            )
