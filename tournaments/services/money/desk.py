"""Taking a fee at the desk, where two people may be at work."""

from dataclasses import dataclass

from tournaments.models import Entry, LogEntry, Payment
from tournaments.money.amounts import reais
from tournaments.queries.accounts.roles import Actor
from tournaments.queries.money.fees import fee_accounts, reentry_fees_owed
from tournaments.queries.money.lines import lines_of, spell_line
from tournaments.services.confirmation import Consent, Passage, Question, key_for, plain
from tournaments.services.entries.editing import find_entry
from tournaments.services.money.lines import write_line
from tournaments.services.problems import Conflict, Malformed
from tournaments.services.writing import Write, writing
from tournaments.text.wording import gettext as _


@dataclass(frozen=True, slots=True)
class Taking:
    """A tap, with what its author saw."""

    kind: str
    method: str
    player: int | None
    amount: int
    last_line: int
    """The id of the entry's latest line, or 0."""


def take_fee(tournament_id: int, actor: Actor, entry_id: int, taking: Taking) -> Payment:
    with writing(tournament_id, actor) as write:
        entry = find_entry(write, entry_id, or_waiting=True)
        if taking.player is not None and taking.player >= write.tournament.ruleset.side_size:
            raise Malformed("invalid", _("That player is not in this dupla."))
        lines = lines_of(write.tournament).filter(entry=entry, id__gt=taking.last_line)
        since, due = [*map(spell_line, lines)], _due(write, entry, taking)
        if not due:
            said = _("Nothing was charged: {name} does not owe that any more.")
            raise Conflict("already_paid", " ".join([said.format(name=entry.name), *since[-1:]]))
        if since or due != taking.amount:
            Consent(answers=actor.answers).require(_question(entry, since, due))
        line = write_line(write, entry, taking.kind, due, taking.method, player=taking.player)
        if taking.kind == Payment.Kind.FEE:
            marks = {"paid": True} if entry.paid else {"paid_by": entry.paid_by}
            write.log(LogEntry.Kind.ATTENDANCE, entry=entry.id, **marks)
    return line


def _due(write: Write, entry: Entry, taking: Taking) -> int:
    if taking.kind == Payment.Kind.REENTRY:
        return reentry_fees_owed(write.tournament).get(entry.id, 0)
    account = fee_accounts(write.tournament, [entry])[entry.id]
    return account.due_from(taking.player) if entry.amount_due else 0


def _question(entry: Entry, since: list[str], due: int) -> Question:
    happened = (
        [Passage(_("Entered since your page was opened"), since)]
        if since
        else plain(_("Its fee has changed since your page was opened."))
    )
    return Question(
        key=key_for("taking", entry.id, since, due),
        title=_("Take {amount} from {name}?").format(amount=reais(due), name=entry.name),
        confirm_label=_("Take {amount}").format(amount=reais(due)),
        passages=happened,
        is_grave=True,
    )
