"""Organizers' accounts."""

from collections.abc import Sequence
from datetime import timedelta

from allauth.account.models import EmailAddress
from django.conf import settings
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX, make_password
from django.contrib.auth.models import User
from django.contrib.auth.tokens import default_token_generator
from django.db import transaction
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.http import urlsafe_base64_encode
from rest_framework.authtoken.models import Token

from tournaments.models import Role, Signup, Staff
from tournaments.queries.accounts.organizers import account_named
from tournaments.queries.accounts.roles import Actor, organized_by
from tournaments.services.problems import Conflict, NotAllowed
from tournaments.services.typed_text import clean_name
from tournaments.text.wording import gettext as _

UNCONFIRMED_KEPT_FOR = timedelta(days=7)


def needs_first_organizer() -> bool:
    """An account made by `tento token` has no password, so it opens no page."""
    in_charge = User.objects.filter(Q(signup=None) | Q(is_superuser=True))
    return not in_charge.exclude(password__startswith=UNUSABLE_PASSWORD_PREFIX).exists()


def setup_token() -> str:
    return salted_hmac("first-organizer", "", algorithm="sha256").hexdigest()[:32]


def create_first_organizer(name: str, password: str) -> User:
    """It owns the installation."""
    hashed = make_password(password)  # slow, so before the write lock
    with transaction.atomic():
        if not needs_first_organizer():
            raise Conflict("already_set_up", _("The organizer's account already exists."))
        user = _account(name)
        user.password, user.is_superuser = hashed, True
        user.save()
    return user


@transaction.atomic
def api_token_for(name: str) -> str:
    token, _created = Token.objects.get_or_create(user=_account(name))
    return str(token.key)


def create_account(actor: Actor, name: str, password: str) -> User:
    """For someone who organizes through a link, where there is no open sign-up."""
    hashed = make_password(password)
    with transaction.atomic():
        if settings.OPEN_SIGNUP or not organized_by(actor).exists():
            raise NotAllowed("not_allowed", _("Only an organizer can have an account."))
        if account_named(name):
            raise Conflict(
                "name_taken", _("There is already an account with that name."), field="name"
            )
        user = _account(name)
        user.password = hashed
        user.save()
        attach_links_to_account(user.id, actor.link_ids)
    return user


def attach_links_to_account(user_id: int, link_ids: Sequence[int]) -> None:
    """What was organized through these links is now the account's too, on any device."""
    held = Staff.objects.filter(id__in=link_ids, role=Role.ORGANIZER, user=None)
    held.exclude(tournament__in=organized_by(Actor(user_id))).update(user=user_id)


def password_path(user: User) -> str:
    """It works once, and for an hour."""
    uid = urlsafe_base64_encode(str(user.id).encode())
    return reverse("new-password", args=[uid, default_token_generator.make_token(user)])


def is_signup_open() -> bool:
    """With no e-mail, no address could be confirmed."""
    return bool(settings.OPEN_SIGNUP and settings.EMAIL_URL)


def rename_account(user: User, name: str) -> None:
    """As new tournaments show it. What it signs in with stays."""
    user.first_name = clean_name(name, "name")
    user.save(update_fields=["first_name"])


def release_address(address: str) -> None:
    """An account that only asked to change to it, perhaps by a slip, has no claim on it."""
    EmailAddress.objects.filter(email=address.lower(), verified=False, primary=False).delete()


def forget_unconfirmed_accounts() -> None:
    """Anyone can type another's address, and such an account has never been opened."""
    old = Signup.objects.filter(user__date_joined__lt=timezone.now() - UNCONFIRMED_KEPT_FOR)
    never_opened = User.objects.filter(signup__in=old, last_login=None, staff=None, circuit=None)
    never_opened.exclude(emailaddress__verified=True).delete()


def _account(name: str) -> User:
    name = clean_name(name, "name")
    return account_named(name) or User.objects.create_user(name)
