"""How a mirror stands, in figures and in words."""

from datetime import timedelta

from django.utils import timezone

from tournaments.models import Mirror, Pairing, Tournament
from tournaments.models.mirror import UNREACHABLE
from tournaments.models.tournament import Custody
from tournaments.text.hours import hour_with_its_day
from tournaments.text.wording import gettext as _

SILENCE = timedelta(minutes=3)
"""A laptop speaks every few seconds, so after this long its line is down."""
IN_TOUCH = timedelta(seconds=30)


def changes_behind(mirror: Mirror) -> int:
    return max(0, mirror.tournament.version - mirror.sent_version)


def trouble_of(mirror: Mirror) -> str:
    """Empty while all is well."""
    said: dict[str, str] = {
        Mirror.State.ARRIVING: _(
            "The server has yet to hear that the tournament arrived. It can be changed here as "
            "soon as the internet is back."
        ),
        Mirror.State.OUTRUN: _(
            "The server has changes that this computer lacks, as after a backup was restored. "
            "Nothing is sent until you choose which copy stands."
        ),
        Mirror.State.LEAVING: _(
            "The tournament is on its way to the server. That ends by itself when the internet "
            "is back."
        ),
        Mirror.State.RECLAIMED: _(
            "The tournament was taken back on the server, and goes on there. This computer "
            "keeps what it had, and sends nothing more."
        ),
    }
    if mirror.fault not in ("", UNREACHABLE):
        return mirror.fault_message
    trouble = said.get(mirror.state, mirror.fault_message)
    if mirror.state == Mirror.State.RECLAIMED and (unsent := changes_behind(mirror)):
        trouble += " " + _(
            "Changes that it never sent: {n}. They are the last under “Who did what”."
        ).format(n=unsent)
    return trouble


def is_silent(tournament: Tournament) -> bool:
    is_awaited = tournament.custody == Custody.WITH_A_LAPTOP
    return is_awaited and timezone.now() - (tournament.heard_at or timezone.now()) > SILENCE


def is_in_touch(tournament: Tournament) -> bool:
    return tournament.heard_at is not None and timezone.now() - tournament.heard_at < IN_TOUCH


def last_heard(tournament: Tournament) -> str:
    return _("Last heard from the hall at {time}.").format(
        time=hour_with_its_day(tournament.heard_at)
    )


def mirror_shown_in(tournament: Tournament) -> Mirror | None:
    """Its custody says whether it has one, so most tournaments cost no query."""
    if tournament.custody in (Custody.HERE, Custody.WITH_A_LAPTOP):
        return None
    return Mirror.objects.filter(tournament=tournament).select_related("tournament").first()


def current_code(**holder: object) -> Pairing | None:
    return Pairing.objects.filter(**holder, used_by="", expires_at__gt=timezone.now()).first()
