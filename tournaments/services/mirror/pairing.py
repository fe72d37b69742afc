"""How a server knows whom a laptop speaks for."""

import secrets
from dataclasses import dataclass
from datetime import timedelta

from django.utils import timezone

from tournaments.models import Hold, Pairing, Staff, Tournament
from tournaments.queries.accounts.api_tokens import digest_of, holder_of
from tournaments.queries.accounts.roles import Actor, code_in, staff_by_token
from tournaments.services.accounts.staff import new_code
from tournaments.services.problems import NotAllowed
from tournaments.services.rate_limits import WRONG_CODES
from tournaments.text.wording import gettext as _

CODE_MINUTES = 10


@dataclass(frozen=True, slots=True)
class Caller:
    actor: Actor
    tournament: Tournament | None = None
    """The only one that it may touch, if it is no account's."""
    hold: Hold | None = None
    """If it came with a laptop's key."""
    pairing: Pairing | None = None

    @property
    def only_publishes(self) -> bool:
        return self.pairing is not None and self.pairing.organizer is None


def make_a_code_to_publish(user_id: int) -> str:
    return _code_for(account_id=user_id)


def make_a_code_to_take(organizer: Staff) -> str:
    return _code_for(organizer_id=organizer.id)


def _code_for(**holder: int) -> str:
    """Asking again gives the same one for longer, so a second tap spoils no code being typed."""
    now = timezone.now()
    Pairing.objects.filter(expires_at__lte=now).delete()
    Pairing.objects.filter(**holder).exclude(used_by="").delete()
    pairing = Pairing.objects.filter(**holder).first() or Pairing(code=new_code(), **holder)
    pairing.expires_at = now + timedelta(minutes=CODE_MINUTES)
    pairing.save()
    return pairing.code


def caller_behind(token: str, address: str) -> Caller:
    if user_id := holder_of(token):
        return Caller(Actor(user_id))
    if link := staff_by_token(token):
        return Caller(Actor(link_ids=(link.id,)), link.tournament)
    if hold := Hold.objects.filter(digest=digest_of(token), ending="").first():
        return Caller(Actor(link_ids=(hold.organizer_id,)), hold.tournament, hold)
    WRONG_CODES.check(address)
    valid = Pairing.objects.filter(code=code_in(token), expires_at__gt=timezone.now())
    if pairing := valid.exclude(account__is_active=False).first():
        if link := pairing.organizer:
            return Caller(Actor(link_ids=(link.id,)), link.tournament, pairing=pairing)
        return Caller(Actor(pairing.account_id), pairing=pairing)
    WRONG_CODES.spend(address)
    raise _wrong_code()


def use_its_code(caller: Caller, run: str) -> None:
    if caller.pairing:
        free = Pairing.objects.filter(id=caller.pairing.id, used_by__in=("", run))
        if not free.update(used_by=run):
            raise _wrong_code()


def _wrong_code() -> NotAllowed:
    said = _("The server does not know that code. One lasts {n} minutes, so ask it for another.")
    return NotAllowed("wrong_token", said.format(n=CODE_MINUTES))


def new_hold(organizer: Staff, caller: Caller, **fields: object) -> tuple[Hold, str]:
    """With the laptop's new key. One that has a key keeps it, in case this answer is lost."""
    key = "" if caller.hold else secrets.token_hex(32)
    digest = caller.hold.digest if caller.hold else digest_of(key)
    Hold.objects.filter(digest=digest).delete()
    # A run of its own, so that no laptop takes this state for one that it made.
    hold = organizer.tournament.holds.create(
        organizer=organizer, digest=digest, run=secrets.token_hex(8), **fields
    )
    return hold, key
