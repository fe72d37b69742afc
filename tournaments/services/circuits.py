"""Creating and changing a circuit."""

from collections.abc import Sequence

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from tournaments.models import Circuit, Tournament
from tournaments.queries.roles import Actor, organized_by
from tournaments.services.names import clean_name
from tournaments.services.problems import Malformed, NotAllowed
from tournaments.services.tournaments import free_slug

USUAL_POINTS = [100, 80, 65, 55, 40, 40, 40, 40, 25, 25, 25, 25, 25, 25, 25, 25, 10]
MAX_POINTS, MAX_PLACES = 100_000, 256


@transaction.atomic
def save_circuit(
    actor: Actor,
    circuit: Circuit | None,
    *,
    name: str,
    tournaments: Sequence[str],
    points: Sequence[int] = USUAL_POINTS,
) -> Circuit:
    """`tournaments` are slugs, of those that the actor organizes."""
    if actor.user_id is None or (circuit and circuit.owner_id != actor.user_id):
        raise NotAllowed("not_allowed", _("Only the account that owns a circuit can change it."))
    is_falling = [*points] == sorted(points, reverse=True)
    if not (
        0 < len(points) <= MAX_PLACES and is_falling and 0 <= points[-1] <= points[0] <= MAX_POINTS
    ):
        message = _("List the points from first place down, as: 100 80 65 55 40.")
        raise Malformed("invalid", message, field="points")
    kept = Q(circuits=circuit) if circuit else Q()
    allowed = Tournament.objects.filter(Q(id__in=organized_by(actor)) | kept, slug__in=tournaments)
    if {*allowed.values_list("slug", flat=True)} != {*tournaments}:
        message = _("A circuit takes only tournaments that you organize.")
        raise Malformed("invalid", message, field="tournaments")
    circuit = circuit or Circuit(owner_id=actor.user_id, slug=free_slug(name, Circuit))
    circuit.name, circuit.points = clean_name(name, "name"), [*points]
    circuit.save()
    circuit.tournaments.set(allowed)
    return circuit
