"""Closing an account."""

from allauth.account.models import EmailAddress
from axes.models import AccessAttempt, AccessFailureLog, AccessLog
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Q
from django.db.models.functions import Lower
from django.utils import timezone

from tournaments.documents.archive.format import SECTIONS
from tournaments.models import Audience, LogEntry, Mail, Role, Staff, Tournament
from tournaments.models.tournament import Custody
from tournaments.queries.accounts.organizers import name_of
from tournaments.queries.privacy.accounts import (
    Holdings,
    addresses_of,
    circuits_of,
    has_matches_to_play,
    has_public_results,
    heir_of,
    holdings_of,
    is_needed_as_the_owner,
    tournaments_naming,
    tournaments_of,
)
from tournaments.services.accounts.staff import new_link_token
from tournaments.services.confirmation import key_for
from tournaments.services.privacy.circuit_answers import forget_answers_in
from tournaments.services.problems import Conflict, NotAllowed
from tournaments.services.rate_limits import Limit
from tournaments.text.spelling import fold_name
from tournaments.text.wording import gettext as _

ATTEMPTS = Limit("closures", 10, 300)
_CLOSED = "Conta encerrada"  # in Portuguese whoever closes it, as it is stored for the others
_PRIVATE_SETTINGS = ("pix_key", "pix_name", "pix_city", "wifi_name", "wifi_password")


def key_of(holdings: Holdings) -> str:
    """It changes with what the closure would do, so that only what was shown is done."""
    shared = [(tournament.id, heir.id) for tournament, heir in holdings.shared]
    rest = (holdings.published, holdings.unpublished, holdings.circuits)
    return key_for("closure", shared, [[each.id for each in kind] for kind in rest])


def obstacle_to_closing(user: User) -> Conflict | None:
    if is_needed_as_the_owner(user):
        said = _("You are this server's only owner. Name another first, with `tento owner NAME`.")
        return Conflict("only_owner", said)
    if away := tournaments_of(user).filter(custody=Custody.WITH_A_LAPTOP).first():
        said = _("“{name}” is with a laptop. Have it handed back first, or take it back.")
        return Conflict("held_elsewhere", said.format(name=away.name))
    return None


def close_account(user: User, password: str, *, keeps_results: bool, seen: str) -> None:
    """`seen` is the `key_of` what its holder was shown."""
    ATTEMPTS.spend(str(user.id))
    if not user.check_password(password):
        raise NotAllowed("wrong_password", _("That is not your password."), field="password")
    _refuse_if_needed(user)
    if seen != key_of(holdings_of(user)):
        said = _(
            "Your tournaments changed since this page was opened. Check it, and send it again."
        )
        raise Conflict("changed", said)
    # One at a time, so that nobody's hand waits for all of them. Cut short, it can be sent again.
    for tournament_id in [*tournaments_naming(user).values_list("id", flat=True)]:
        _leave(tournament_id, user, keeps_results=keeps_results)
    with transaction.atomic():
        # Locked, so that two owners cannot each leave the server to the other.
        [*User.objects.select_for_update(no_key=True).filter(is_superuser=True).order_by("id")]
        _refuse_if_needed(user)
        circuits_of(user).delete()
        _forget_mail_and_logins(user)
        user.delete()


def _refuse_if_needed(user: User) -> None:
    if obstacle := obstacle_to_closing(user):
        raise obstacle


@transaction.atomic
def _leave(tournament_id: int, user: User, *, keeps_results: bool) -> None:
    """It does not go through `writing`, which finds nothing in the bin."""
    tournament = Tournament.with_binned.select_for_update().get(id=tournament_id)
    heir = heir_of(tournament, user)
    # One that it no longer organizes is not its to erase, and was not on the page that it saw.
    is_its_alone = heir is None and tournaments_of(user).filter(id=tournament_id).exists()
    if is_its_alone and not (keeps_results and has_public_results(tournament)):
        _erase_wholly(tournament)
        return
    _take_off_the_staff(tournament, user)
    if is_its_alone:
        _leave_only_results(tournament)
    if tournament.owner_id in (None, user.id):
        tournament.owner_id = heir.user_id if heir else None
    if not tournament.is_held_elsewhere:  # or its versions are the other installation's to count
        tournament.version += 1
        tournament.layout_version, tournament.written_at = tournament.version, timezone.now()
    tournament.save()


def _erase_wholly(tournament: Tournament) -> None:
    forget_answers_in(tournament)
    tournament.jobs.all().delete()
    tournament.payments.exclude(reverses=None).delete()  # each protects the line that it reverses
    for section in reversed(SECTIONS.values()):
        section.model._base_manager.filter(**{section.path: tournament}).delete()
    tournament.delete()


def _take_off_the_staff(tournament: Tournament, user: User) -> None:
    """An archive brings its organizers' names along, in rows that no account holds."""
    own = [*tournament.staff.filter(user=user)]
    names = {fold_name(name) for name in (name_of(user), *(each.name for each in own))}
    archived = tournament.staff.filter(role=Role.ORGANIZER, revoked=True, user=None)
    own += [each for each in archived if fold_name(each.name) in names]
    for row in own:
        row.name, row.user = _CLOSED, None
    _revoke(own)
    for logged in tournament.log.filter(kind=LogEntry.Kind.STAFF, data__has_key="name"):
        if logged.data["staff"] in {each.id for each in own}:
            logged.data["name"] = _CLOSED
            logged.save(update_fields=["data"])


def _leave_only_results(tournament: Tournament) -> None:
    tournament.entries.erase_private_details()
    tournament.payments.update(note="")
    tournament.jobs.all().delete()
    Audience.objects.filter(tournament=tournament).delete()
    _revoke([*tournament.staff.all()])
    tournament.signup_open = tournament.check_in = False
    tournament.listed &= not has_matches_to_play(tournament)  # it would look live for ever
    for name in _PRIVATE_SETTINGS:
        setattr(tournament, name, "")
    changes = tournament.log.filter(kind=LogEntry.Kind.SETTINGS)
    for logged in changes.filter(data__has_any_keys=_PRIVATE_SETTINGS):
        logged.data |= {name: "" for name in _PRIVATE_SETTINGS if name in logged.data}
        logged.save(update_fields=["data"])


def _revoke(staff: list[Staff]) -> None:
    """A row needs a token or an account, so each gets a token that nobody has seen."""
    for each in staff:
        each.revoked, each.token, each.code = True, new_link_token(), None
    Staff.objects.bulk_update(staff, ["name", "user", "revoked", "token", "code"], batch_size=200)


def _forget_mail_and_logins(user: User) -> None:
    """An address that it never confirmed may be another account's."""
    addresses = addresses_of(user)
    others = EmailAddress.objects.filter(email__in=addresses, verified=True).exclude(user=user)
    addresses -= {*others.values_list("email", flat=True)}
    Mail.objects.alias(to=Lower("recipient")).filter(to__in=addresses).delete()
    typed = Q(username=user.username) | Q(typed__in=[user.username.lower(), *addresses])
    for model in (AccessAttempt, AccessFailureLog, AccessLog):
        model.objects.alias(typed=Lower("username")).filter(typed).delete()
