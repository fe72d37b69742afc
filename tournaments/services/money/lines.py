"""Adding a line to the cash book, and reversing one."""

import hashlib
from dataclasses import astuple, dataclass, replace
from typing import NamedTuple

from tournaments.formats.categories import MAX_FEE
from tournaments.models import Entry, Payment
from tournaments.money.amounts import reais
from tournaments.queries.accounts.roles import Actor
from tournaments.queries.money.doubts import doubts_about
from tournaments.queries.money.lines import spell_line
from tournaments.services.confirmation import Consent, Question, key_for, plain
from tournaments.services.effects import Intention
from tournaments.services.idempotency import refuse_a_reused_key
from tournaments.services.money.settling import settle
from tournaments.services.problems import Conflict, Malformed, NotFound
from tournaments.services.typed_text import clean_text
from tournaments.services.writing import Write, writing
from tournaments.text.wording import gettext as _


@dataclass(frozen=True, slots=True)
class NewLine:
    kind: str
    amount: int
    method: str
    entry: int | None = None
    """Its id."""
    player: int | None = None
    note: str = ""

    @property
    def digest(self) -> str:
        return _digest(*map(str, astuple(self)))


class Written(NamedTuple):
    line: Payment
    is_repeat: bool


def add_line(tournament_id: int, actor: Actor, new: NewLine, key: str = "") -> Written:
    """With a `key` that was used before, it writes nothing."""
    if not 0 < new.amount <= MAX_FEE:
        said = _("An amount is above zero, and at most {n}.").format(n=reais(MAX_FEE))
        raise Malformed("invalid", said, field="amount")
    new = replace(new, note=clean_text(new.note, "note"))
    with writing(tournament_id, actor) as write:
        if earlier := _written_with(write, key, new.digest):
            return Written(earlier, is_repeat=True)
        entry = _entry_named_in(write, new)
        if doubts := [*doubts_about(write.tournament, new.kind, new.amount, entry)]:
            Consent(answers=actor.answers).require(_question(new, doubts))
        line = write_line(
            write,
            entry,
            new.kind,
            new.amount,
            new.method,
            player=new.player,
            note=new.note,
            key=key,
            request_digest=new.digest if key else "",
        )
    return Written(line, is_repeat=False)


def reverse_line(
    tournament_id: int, actor: Actor, line_id: int, note: str = "", key: str = ""
) -> Payment:
    """Gives the reversal."""
    note = clean_text(note, "note")
    digest = _digest("reversal", str(line_id), note)
    with writing(tournament_id, actor) as write:
        if earlier := _written_with(write, key, digest):
            return earlier
        line = write.tournament.payments.filter(id=line_id).first()
        if line is None:
            raise NotFound("not_found", _("The cash book has no such line."))
        if line.reverses_id:
            raise Conflict("is_a_reversal", _("A reversal stays. Enter the line again instead."))
        if line.reversed_by:
            raise Conflict("already_reversed", _("That line was reversed already."))
        about = [line.entry.name if line.entry else "", spell_line(line), line.note]
        write.intention = Intention(
            title=_("Reverse this line?"),
            confirm_label=_("Reverse it"),
            passages=plain(
                *filter(None, about), _("It stays in the book, and counts for nothing.")
            ),
            is_always_asked=True,
        )
        return write_reversal(
            write, line, line.entry, note=note, key=key, request_digest=digest if key else ""
        )


def write_line(
    write: Write, entry: Entry | None, kind: str, amount: int, method: str, **more: object
) -> Payment:
    """`more` are other fields of a `Payment`. The entry is brought up to date."""
    line = write.tournament.payments.create(
        entry=entry,
        kind=kind,
        amount=amount,
        method=method,
        author=write.author,
        at=write.now,
        **more,
    )
    if entry is not None:
        settle(write, [entry])
        write.change_layout()  # its own page says what it owes
    return line


def write_reversal(write: Write, line: Payment, entry: Entry | None, **more: object) -> Payment:
    return write_line(
        write, entry, line.kind, line.amount, line.method, player=line.player, reverses=line, **more
    )


def _digest(*parts: str) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()


def _written_with(write: Write, key: str, digest: str) -> Payment | None:
    earlier = write.tournament.payments.filter(key=key).first() if key else None
    refuse_a_reused_key(earlier, digest)
    write.changes_nothing = earlier is not None
    return earlier


def _entry_named_in(write: Write, new: NewLine) -> Entry | None:
    """One that was removed may still get its refund."""
    entry = None if new.entry is None else write.tournament.entries.filter(id=new.entry).first()
    if entry is None and new.entry is not None:
        raise Malformed("invalid", _("There is no such entry."), field="entry")
    size = write.tournament.ruleset.side_size if entry else 0
    if new.player is not None and new.player not in range(size):
        raise Malformed("invalid", _("That player is not in this dupla."), field="player")
    return entry


def _question(new: NewLine, doubts: list[str]) -> Question:
    return Question(
        key=key_for("excess", new.digest, doubts),
        title=_("Enter {amount} all the same?").format(amount=reais(new.amount)),
        confirm_label=_("Enter it"),
        passages=plain(*doubts),
        is_grave=True,
    )
