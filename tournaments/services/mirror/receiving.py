"""The server's side of a delivery: whose it is, and whether it is its turn."""

from django.db.models import F

from tournaments.models import Hold, Tournament
from tournaments.models.mirror import HOLD_IS_FULL, UNKNOWN_KEY
from tournaments.queries.accounts.api_tokens import digest_of
from tournaments.queries.accounts.roles import Actor
from tournaments.services.mirror.applying import apply_changes
from tournaments.services.mirror.holds import end_the_hold
from tournaments.services.mirror.protocol import (
    Delivery,
    Receipt,
    read_request,
    refusing_damage,
    unpacked,
)
from tournaments.services.problems import NotAllowed, TooLarge
from tournaments.services.rate_limits import DELIVERIES
from tournaments.services.writing import Write, writing
from tournaments.text.wording import gettext as _

MOST_MEGABYTES_IN_A_HOLD = 500
_LARGEST_UNCOUNTED = 200
"""In bytes: a laptop saying that it is there."""


def hold_opened_by(key: str) -> Hold:
    hold = Hold.objects.filter(digest=digest_of(key)).first()
    if hold is None:
        said = _("The server no longer knows this laptop. Put the tournament online again.")
        raise NotAllowed(UNKNOWN_KEY, said)
    DELIVERIES.spend(str(hold.id))
    return hold


def receive(hold: Hold, body: bytes) -> Receipt:
    """One that is old, repeated or out of turn changes nothing, and learns how things stand."""
    if not hold.ending:
        delivery, actor = _read(hold, body), Actor(link_ids=(hold.organizer_id,))
        with refusing_damage(), writing(hold.tournament_id, actor, wherever_held=True) as write:
            write.tournament.version -= 1  # its versions are the laptop's
            write.changes_nothing = True
            in_force = Hold.objects.filter(id=hold.id, ending="")
            in_force.filter(awaits_arrival=True).update(awaits_arrival=False)
            after = delivery.after
            is_in_turn = after and after.version == write.tournament.version
            if after and is_in_turn and in_force.filter(run=after.run).exists():
                _take(write, hold, delivery)
    stands = Hold.objects.values("run", "ending", version=F("tournament__version"))
    now = stands.get(digest=hold.digest)
    return Receipt.model_validate({"stamp": now, "ending": now["ending"]})


def _read(hold: Hold, body: bytes) -> Delivery:
    """Whatever has rows in it counts, even if it is then refused."""
    if hold.received_bytes >= MOST_MEGABYTES_IN_A_HOLD * 2**20:
        said = _("A laptop sends at most {n} MB of one tournament. Put it online again.")
        raise TooLarge(HOLD_IS_FULL, said.format(n=MOST_MEGABYTES_IN_A_HOLD))
    data = unpacked(body)
    if len(data) > _LARGEST_UNCOUNTED:
        Hold.objects.filter(id=hold.id).update(received_bytes=F("received_bytes") + len(data))
    return read_request(Delivery, data)


def _take(write: Write, hold: Hold, delivery: Delivery) -> None:
    minute = write.now.replace(second=0, microsecond=0)
    Tournament.objects.filter(id=hold.tournament_id, heard_at__lt=minute).update(heard_at=minute)
    if delivery.changes is not None:
        write.changes_nothing = False
        apply_changes(write, delivery.changes)
        Hold.objects.filter(id=hold.id).update(run=delivery.run, published_by="")
        if delivery.hands_back:
            end_the_hold(write, Hold.Ending.RETURNED)
