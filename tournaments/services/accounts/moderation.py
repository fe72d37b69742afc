"""What the server's owner may do to other people's accounts and tournaments."""

from django.contrib.auth.models import User

from tournaments.models import LogEntry, Tournament
from tournaments.queries.accounts.organizers import name_of
from tournaments.queries.accounts.roles import Actor
from tournaments.queries.privacy.accounts import unattended_tournaments
from tournaments.services.confirmation import Consent, Question, key_for, plain
from tournaments.services.problems import Conflict, NotAllowed, NotFound
from tournaments.services.setup.tournaments import creator_for
from tournaments.services.writing import writing_as_system
from tournaments.text.wording import gettext as _


def require_server_owner(actor: Actor) -> None:
    if not User.objects.filter(id=actor.user_id or 0, is_superuser=True).exists():
        raise NotAllowed("not_allowed", _("Only whoever runs this server can do that."))


def set_suspended(actor: Actor, user_id: int, consent: Consent, *, suspended: bool) -> None:
    """Django signs an inactive account out, and nothing of it is erased."""
    require_server_owner(actor)
    user = User.objects.filter(id=user_id).first()
    if user is None:
        raise NotFound("not_found", _("There is no such account."))
    if suspended and user.is_superuser:
        raise Conflict("owner", _("Whoever runs the server cannot be suspended."))
    if suspended:
        consent.require(_suspension_question(user))
    User.objects.filter(id=user_id).update(is_active=not suspended)


def set_barred(actor: Actor, tournament_id: int, *, barred: bool) -> None:
    """It stays open to whoever has its address."""
    require_server_owner(actor)
    Tournament.objects.filter(id=tournament_id).update(barred=barred)


def adopt(actor: Actor, tournament_id: int) -> Tournament:
    """The server's owner becomes an organizer of one that no account answers for."""
    require_server_owner(actor)
    with writing_as_system(tournament_id) as write:
        if not unattended_tournaments().filter(id=tournament_id).exists():
            raise NotFound("not_found", _("There is nothing at this address."))
        write.author = organizer = creator_for(actor)
        organizer.tournament, write.tournament.owner_id = write.tournament, actor.user_id
        organizer.save()
        write.log(LogEntry.Kind.STAFF, staff=organizer.id, role=organizer.role)
    return write.tournament


def make_server_owner(user: User) -> None:
    User.objects.filter(id=user.id).update(is_superuser=True, is_active=True)


def _suspension_question(user: User) -> Question:
    return Question(
        key=key_for("suspend", user.id),
        title=_("Suspend the account of {name}?").format(name=name_of(user)),
        confirm_label=_("Suspend"),
        passages=plain(
            _(
                "It is signed out, and its tokens stop working. Its tournaments leave the first "
                "page and take no sign-ups, and nobody can organize them. Matches that are drawn "
                "can still be refereed."
            ),
            _("Nothing is erased, and you can undo this here."),
        ),
        is_grave=True,
    )
