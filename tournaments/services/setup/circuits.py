"""Creating and changing a circuit."""

from collections.abc import Mapping, Sequence

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from tournaments.models import Circuit, Player, Tournament
from tournaments.queries.accounts.roles import Actor, organized_by
from tournaments.queries.setup.aliases import Aliases
from tournaments.queries.setup.bin import binned_circuits_of
from tournaments.queries.setup.namesakes import key_of
from tournaments.services.problems import Malformed, NotAllowed, NotFound
from tournaments.services.setup.slugs import free_slug
from tournaments.services.typed_text import clean_name
from tournaments.text.spelling import fold_name
from tournaments.text.wording import gettext as _

USUAL_POINTS = [100, 80, 65, 55, 40, 40, 40, 40, 25, 25, 25, 25, 25, 25, 25, 25, 10]
MAX_POINTS, MAX_PLACES, MAX_TOURNAMENTS = 100_000, 256, 200


@transaction.atomic
def save_circuit(
    actor: Actor,
    circuit: Circuit | None,
    *,
    name: str,
    tournaments: Sequence[str],
    points: Sequence[int] = USUAL_POINTS,
    by: str = Circuit.By.LINEUP,
    best: int | None = None,
) -> Circuit:
    """`tournaments` are slugs, of those that the actor organizes."""
    owner_id = require_circuit_owner(actor, circuit)
    is_falling = [*points] == sorted(points, reverse=True)
    if len(points) > MAX_PLACES or max(points, default=0) > MAX_POINTS:
        message = _("A circuit gives points to at most {places} places, and at most {n} to each.")
        raise Malformed("invalid", message.format(places=MAX_PLACES, n=MAX_POINTS), field="points")
    if not (points and is_falling and points[-1] >= 0):
        message = _("List the points from first place down, as: 100 80 65 55 40.")
        raise Malformed("invalid", message, field="points")
    if len(tournaments) > MAX_TOURNAMENTS:
        message = _("A circuit has at most {n} tournaments.").format(n=MAX_TOURNAMENTS)
        raise Malformed("invalid", message, field="tournaments")
    kept = Q(circuits=circuit) if circuit else Q()
    allowed = Tournament.objects.filter(Q(id__in=organized_by(actor)) | kept, slug__in=tournaments)
    if {*allowed.values_list("slug", flat=True)} != {*tournaments}:
        message = _("A circuit takes only tournaments that you organize.")
        raise Malformed("invalid", message, field="tournaments")
    circuit = circuit or Circuit(owner_id=owner_id, slug=free_slug(name, Circuit))
    circuit.name, circuit.points = clean_name(name, "name"), [*points]
    circuit.by, circuit.best = by, best
    circuit.save(update_fields=["name", "points", "by", "best"] if circuit.pk else None)
    circuit.tournaments.set(allowed)  # one that is in the bin stays, and counts when it returns
    return circuit


@transaction.atomic
def tell_apart(actor: Actor, circuit: Circuit, name: str, people: Mapping[str, int]) -> None:
    """`people` says which person each appearance of that folded name is.

    An answer is kept under its own appearance's spelling, to outlast an alias and go with a name.
    """
    require_circuit_owner(actor, circuit)
    locked = Circuit.with_binned.select_for_update().get(id=circuit.id)
    players = Player.objects.filter(
        entry__tournament__circuits=circuit,
        folded_name__in=map(fold_name, Aliases.of(locked, Circuit.Named.PERSON).group_of(name)),
    )
    where = "entry__tournament__slug", "entry__number", "position"
    for spelling, slug, number, position in players.values_list("folded_name", *where):
        if (key := key_of(slug, number, position)) in people:
            locked.people.setdefault(spelling, {})[key] = people[key]
    locked.save(update_fields=["people"])


def bin_circuit(actor: Actor, circuit: Circuit) -> None:
    require_circuit_owner(actor, circuit)
    circuit.binned_at = timezone.now()
    circuit.save(update_fields=["binned_at"])


def restore_circuit(actor: Actor, circuit_id: int) -> Circuit:
    circuit = binned_circuits_of(actor).filter(id=circuit_id).first()
    if circuit is None:
        raise NotFound("not_found", _("That is not in your bin."))
    circuit.binned_at = None
    circuit.save(update_fields=["binned_at"])
    return circuit


def require_circuit_owner(actor: Actor, circuit: Circuit | None) -> int:
    """Gives the owner's id. Any account may make a new one."""
    if actor.user_id is None or (circuit and circuit.owner_id != actor.user_id):
        raise NotAllowed("not_allowed", _("Only the account that owns a circuit can change it."))
    return actor.user_id
