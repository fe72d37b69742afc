"""Saying that two spellings in a circuit are one person, team or club, and taking that back."""

from django.db import transaction

from tournaments.models import Circuit
from tournaments.queries.accounts.roles import Actor
from tournaments.queries.setup.aliases import Aliases, spellings_in
from tournaments.services.problems import Malformed
from tournaments.services.setup.circuits import require_circuit_owner
from tournaments.text.spelling import fold_name, tidy
from tournaments.text.wording import gettext as _


@transaction.atomic
def join_spellings(
    actor: Actor, circuit: Circuit, *, kind: Circuit.Named, name: str, same_as: str
) -> None:
    """The ranking then shows `same_as` for both."""
    aliases, known = _locked(actor, circuit, kind), spellings_in(circuit, kind)
    spelt = []
    for field, typed in (("name", tidy(name)), ("same_as", tidy(same_as))):
        if fold_name(typed) not in known:
            message = _("No published tournament of this circuit has “{name}”.")
            raise Malformed("invalid", message.format(name=typed), field=field)
        spelt.append(known[fold_name(typed)])
    if spelt[0] == spelt[1]:
        message = _("Choose two different spellings. Case and accents never matter.")
        raise Malformed("invalid", message, field="same_as")
    store_aliases(circuit, kind, aliases.joining(*spelt))


@transaction.atomic
def part_spelling(actor: Actor, circuit: Circuit, *, kind: Circuit.Named, name: str) -> None:
    """The other spellings stay together. Done twice, it is harmless."""
    store_aliases(circuit, kind, _locked(actor, circuit, kind).without([tidy(name)]))


def store_aliases(circuit: Circuit, kind: Circuit.Named, groups: list[list[str]]) -> None:
    aliases = circuit.aliases | {kind.value: groups}
    circuit.aliases = {each: groups for each, groups in aliases.items() if groups}
    circuit.save(update_fields=["aliases"])


def _locked(actor: Actor, circuit: Circuit, kind: Circuit.Named) -> Aliases:
    require_circuit_owner(actor, circuit)
    circuit.aliases = Circuit.with_binned.select_for_update().get(id=circuit.id).aliases
    return Aliases.of(circuit, kind)
