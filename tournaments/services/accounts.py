"""Organizers' accounts."""

from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX, make_password
from django.contrib.auth.models import User
from django.db import transaction
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _
from rest_framework.authtoken.models import Token

from tournaments.services.names import clean_name
from tournaments.services.problems import Conflict


def needs_first_organizer() -> bool:
    """An account made by `tento token` has no password, so it opens no page."""
    return not User.objects.exclude(password__startswith=UNUSABLE_PASSWORD_PREFIX).exists()


def setup_token() -> str:
    return salted_hmac("first-organizer", "", algorithm="sha256").hexdigest()[:32]


def create_first_organizer(name: str, password: str) -> User:
    hashed = make_password(password)  # slow, so before the write lock
    with transaction.atomic():
        if not needs_first_organizer():
            raise Conflict("already_set_up", _("The organizer's account already exists."))
        user = _account(name)
        user.password = hashed
        user.save()
    return user


@transaction.atomic
def api_token_for(name: str) -> str:
    token, _created = Token.objects.get_or_create(user=_account(name))
    return str(token.key)


def account_named(name: str) -> User | None:
    """Phones capitalise the first letter, so case does not count."""
    return User.objects.filter(
        username__iexact=User.normalize_username(" ".join(name.split()))
    ).first()


def _account(name: str) -> User:
    name = clean_name(name, "name")
    return account_named(name) or User.objects.create_user(name)
