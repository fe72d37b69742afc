"""A new tournament that is a stage of a circuit."""

from typing import Unpack

from django.db import transaction

from tournaments.models import Circuit, Tournament
from tournaments.queries.accounts.roles import Actor
from tournaments.services.setup.circuits import save_circuit
from tournaments.services.setup.settings import Settings
from tournaments.services.setup.tournaments import create_tournament


@transaction.atomic
def create_circuit_stage(
    actor: Actor, circuit: Circuit | str, *, ruleset: str, **settings: Unpack[Settings]
) -> Tournament:
    """`circuit` is one of the actor's own, or the name of a new one."""
    tournament = create_tournament(actor, ruleset=ruleset, **settings)
    if isinstance(circuit, str):
        save_circuit(actor, None, name=circuit, tournaments=[tournament.slug])
    else:
        slugs = [*circuit.tournaments.values_list("slug", flat=True), tournament.slug]
        kept = {"points": circuit.points, "by": circuit.by, "best": circuit.best}
        save_circuit(actor, circuit, name=circuit.name, tournaments=slugs, **kept)
    return tournament
