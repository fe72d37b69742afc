"""A request that is sent again with its key is done once."""

from tournaments.models import Event, Payment
from tournaments.services.problems import Conflict
from tournaments.text.wording import gettext as _


def refuse_a_reused_key(earlier: Event | Payment | None, digest: str) -> None:
    """`earlier` is what the key has written already, and `digest` stands for this request."""
    if earlier is not None and earlier.request_digest != digest:
        raise Conflict("key_reused", _("That key was already used for something else."))
