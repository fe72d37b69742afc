"""What one account may use of a server that anyone can join, so that it slows nobody else."""

from django.conf import settings
from django.contrib.auth.models import User

from tournaments.models import Entry, Job, Tournament
from tournaments.services.problems import Conflict, TooMany
from tournaments.services.rate_limits import Limit
from tournaments.text.wording import gettext as _

_HOUR = 3600


def is_limited(user_id: int | None) -> bool:
    """The server's owner is not. Tournaments that have no account share one allowance."""
    is_server_owner = User.objects.filter(id=user_id or 0, is_superuser=True).exists
    return settings.OPEN_SIGNUP and not is_server_owner()


def tournaments_used_by(user_id: int | None) -> int:
    """Those in the bin take up room too."""
    return Tournament.with_binned.filter(owner=user_id).count()


def entries_used_by(user_id: int | None) -> int:
    return Entry.objects.filter(tournament__owner=user_id).count()


def check_room_for_a_tournament(user_id: int | None) -> None:
    if is_limited(user_id) and tournaments_used_by(user_id) >= settings.MOST_TOURNAMENTS:
        said = _("An account on this server has at most {n} tournaments, with those in its bin.")
        raise Conflict("account_limit", said.format(n=settings.MOST_TOURNAMENTS))


def check_room_for_entries(user_id: int | None, count: int) -> None:
    if is_limited(user_id) and entries_used_by(user_id) + count > settings.MOST_ENTRIES:
        said = _("An account on this server has at most {n} entries, over all its tournaments.")
        raise Conflict("account_limit", said.format(n=settings.MOST_ENTRIES))


def check_room_for_a_job(user_id: int | None) -> None:
    unfinished = Job.objects.unfinished().filter(tournament__owner=user_id)
    if is_limited(user_id) and unfinished.count() >= settings.MOST_JOBS:
        said = _("An account has at most {n} lists or documents under way. Wait for one to end.")
        raise TooMany("account_limit", said.format(n=settings.MOST_JOBS), retry_after=5)


def spend_an_upload(user_id: int | None) -> None:
    if not is_limited(user_id):
        return
    try:
        Limit("uploads", settings.MOST_UPLOADS, _HOUR).spend(str(user_id))
    except TooMany as refusal:
        said = _("An account sends at most {n} lists or backups in an hour. Try again later.")
        message = said.format(n=settings.MOST_UPLOADS)
        raise TooMany("account_limit", message, **refusal.details) from refusal
