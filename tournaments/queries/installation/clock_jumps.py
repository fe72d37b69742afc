"""Telling the organizer that the computer's clock jumped."""

from datetime import timedelta

from django.conf import settings
from django.utils import timezone
from django.utils.timesince import timesince

from tournaments.models import LogEntry, Tournament
from tournaments.text.wording import gettext as _

_TOLD_FOR = timedelta(hours=1)


def recent_clock_jump(tournament: Tournament) -> str:
    """A notice, or nothing."""
    jump = tournament.log.filter(kind=LogEntry.Kind.CLOCK_JUMP).last()
    if jump is None or timezone.now() - jump.at > _TOLD_FOR:
        return ""
    kept = _(
        "The time played in each match was kept. Matches that had begun go on showing the earlier "
        "clock's hours on their score sheets. Check any start time that you set for a round."
    )
    return f"{spell_clock_jump(jump)} {kept}"


def spell_clock_jump(jump: LogEntry) -> str:
    seconds = jump.data["seconds"]
    by = timesince(jump.at, jump.at + timedelta(seconds=abs(seconds)))
    by = by if abs(seconds) >= 60 else f"{abs(seconds)} s"
    if settings.PUBLIC_URL:
        ahead = _("At {time}, the server's clock jumped ahead by {by}.")
        back = _("At {time}, the server's clock jumped back by {by}.")
    else:
        ahead = _("At {time}, this computer's clock jumped ahead by {by}.")
        back = _("At {time}, this computer's clock jumped back by {by}.")
    said = ahead if seconds > 0 else back
    return said.format(time=f"{timezone.localtime(jump.at):%H:%M}", by=by)
