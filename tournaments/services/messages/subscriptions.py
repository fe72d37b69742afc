"""A phone asks to be notified about an entry, or to be left alone."""

import re
from base64 import urlsafe_b64decode
from dataclasses import asdict, dataclass
from datetime import timedelta

from cryptography.hazmat.primitives.asymmetric import ec
from django.conf import settings
from django.db import transaction
from django.utils import timezone, translation

from tournaments.models import Audience, Entry, Subscription
from tournaments.queries.accounts.roles import Actor, staff_held_by
from tournaments.services.problems import Conflict, Malformed
from tournaments.services.rate_limits import SUBSCRIPTIONS
from tournaments.text.wording import gettext as _

MOST_FOR_AN_ENTRY = 30
"""So many of its own phones, and as many that follow it, so that strangers crowd no player out."""
FORGOTTEN_AFTER = timedelta(days=90)

# The address is matched whole, since two parsers may not agree on which part of it is the host.
_ADDRESS = re.compile(r"(?P<origin>https?://[a-z0-9.:-]+)/[\w./:?&=%+~-]*", re.ASCII)
_BROWSERS_OWN = re.compile(
    r"https://(fcm\.googleapis\.com|jmt17\.google\.com"  # Chrome and those built on it
    r"|([a-z0-9-]+\.)+(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))"
)


@dataclass(frozen=True, slots=True)
class Phone:
    """As the browser's Push API describes it."""

    endpoint: str
    p256dh: str
    auth: str


def is_push_offered() -> bool:
    """Browsers allow it only over https."""
    return settings.PUBLIC_URL.startswith("https://") or bool(settings.PUSH_ORIGINS)


def push_service_of(endpoint: str) -> str | None:
    """Its origin, if Tento may connect to it. The address comes from a stranger."""
    found = _ADDRESS.fullmatch(endpoint)
    origin = found["origin"] if found else ""
    return origin if _BROWSERS_OWN.fullmatch(origin) or origin in settings.PUSH_ORIGINS else None


def subscribe(entry: Entry, actor: Actor, phone: Phone, address: str) -> None:
    """Asking again changes nothing. It is no write to the tournament, so it wakes no page."""
    SUBSCRIPTIONS.spend(address)
    _check(phone)
    link = staff_held_by(actor).filter(entry=entry).first()
    with transaction.atomic():
        locked = Audience.objects.select_for_update(no_key=True)  # so that the count below holds
        audience = locked.get_or_create(tournament_id=entry.tournament_id)[0]
        known = entry.subscriptions.filter(endpoint=phone.endpoint).first()
        link = link or (known.link if known else None)
        if known is None or known.link != link:  # it has yet to hear how things stand
            Audience.objects.filter(id=audience.id).update(told_version=0)
        others = entry.subscriptions.filter(link=link).exclude(endpoint=phone.endpoint)
        if others.count() >= MOST_FOR_AN_ENTRY:
            message = _("At most {n} phones can be notified about one dupla.")
            raise Conflict("too_many_subscriptions", message.format(n=MOST_FOR_AN_ENTRY))
        fields = {"audience": audience, "link": link, "language": translation.get_language()}
        entry.subscriptions.update_or_create(
            endpoint=phone.endpoint,
            defaults=asdict(phone) | fields | {"created_at": timezone.now()},
        )


def unsubscribe(entry: Entry, endpoint: str) -> None:
    """Only the phone itself knows its address."""
    entry.subscriptions.filter(endpoint=endpoint).delete()


def forget_old_subscriptions() -> None:
    long_ago = timezone.now() - FORGOTTEN_AFTER
    idle = Subscription.objects.filter(audience__tournament__written_at__lt=long_ago)
    idle.filter(created_at__lt=long_ago).delete()
    Audience.objects.filter(subscriptions=None).delete()


def _check(phone: Phone) -> None:
    if not is_push_offered():
        raise Conflict("no_push", _("Notifications need a Tento that is served over https."))
    if push_service_of(phone.endpoint) is None:
        message = _("That is not the address of a browser's own push service.")
        raise Malformed("unknown_push_service", message, field="endpoint")
    if not _has_sound_keys(phone):
        raise Malformed("invalid", _("Those are not a subscription's keys."), field="keys")


def _has_sound_keys(phone: Phone) -> bool:
    if not all(re.fullmatch(r"[\w-]+=*", key, re.ASCII) for key in (phone.p256dh, phone.auth)):
        return False
    try:
        point, secret = (urlsafe_b64decode(f"{key}==") for key in (phone.p256dh, phone.auth))
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        return False
    return (len(point), len(secret)) == (65, 16)
