"""Organizers' accounts."""

from collections.abc import Sequence

from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX, make_password
from django.contrib.auth.models import User
from django.contrib.auth.tokens import default_token_generator
from django.db import transaction
from django.urls import reverse
from django.utils.crypto import salted_hmac
from django.utils.http import urlsafe_base64_encode
from django.utils.translation import gettext as _
from rest_framework.authtoken.models import Token

from tournaments.models import Role, Staff
from tournaments.queries.roles import Actor, organized_by
from tournaments.services.names import clean_name
from tournaments.services.problems import Conflict, NotAllowed
from tournaments.spelling import fold_name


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


def create_account(actor: Actor, name: str, password: str) -> User:
    """For someone who organizes through a link."""
    hashed = make_password(password)
    with transaction.atomic():
        if not organized_by(actor).exists():
            raise NotAllowed("not_allowed", _("Only an organizer can have an account."))
        if account_named(name):
            raise Conflict(
                "name_taken", _("There is already an account with that name."), field="name"
            )
        user = _account(name)
        user.password = hashed
        user.save()
        keep_posts(user.id, actor.link_ids)
    return user


def keep_posts(user_id: int, link_ids: Sequence[int]) -> None:
    """What was organized through these links is now the account's too, on any device."""
    posts = Staff.objects.filter(id__in=link_ids, role=Role.ORGANIZER, user=None)
    posts.exclude(tournament__in=organized_by(Actor(user_id))).update(user=user_id)


def password_path(user: User) -> str:
    """It works once, and for an hour."""
    uid = urlsafe_base64_encode(str(user.id).encode())
    return reverse("new-password", args=[uid, default_token_generator.make_token(user)])


def account_named(name: str) -> User | None:
    """Phones capitalise and add accents, so neither counts."""
    return next((u for u in User.objects.all() if fold_name(u.username) == fold_name(name)), None)


def _account(name: str) -> User:
    name = clean_name(name, "name")
    return account_named(name) or User.objects.create_user(name)
