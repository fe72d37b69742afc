"""Finding an organizer's account, and naming it."""

from allauth.account.models import EmailAddress
from django.contrib.auth.models import User
from django.db.models import Q, QuerySet

from tournaments.text.spelling import fold_name


def name_of(user: User) -> str:
    """An account from the open sign-up has a made-up username, since names there may repeat."""
    return user.first_name or user.username


def account_named(typed: str) -> User | None:
    """By its confirmed e-mail address, or by the name that it signs in with.

    Phones capitalise and add accents, so neither counts.
    """
    named = (
        u for u in User.objects.filter(signup=None) if fold_name(u.username) == fold_name(typed)
    )
    return _with_the_address(typed, verified=True) or next(named, None)


def account_signing_in_as(typed: str) -> User | None:
    """Anyone can type another's address, so an account that has yet to confirm it comes last."""
    return account_named(typed) or _with_the_address(typed, verified=False)


def _with_the_address(typed: str, *, verified: bool) -> User | None:
    held = EmailAddress.objects.filter(email=typed.strip().lower(), primary=True, verified=verified)
    return User.objects.filter(id__in=held.values("user")).first()


def has_yet_to_confirm(user: User) -> bool:
    """An account that was not made at the open sign-up needs no address."""
    is_confirmed = EmailAddress.objects.filter(user=user, verified=True).exists()
    return hasattr(user, "signup") and not is_confirmed


def is_any_suspended(*user_ids: int | None) -> bool:
    return User.objects.filter(id__in=[*filter(None, user_ids)], is_active=False).exists()


def accounts_matching(typed: str) -> QuerySet[User]:
    """The latest first."""
    found = (
        Q(email__icontains=typed) | Q(first_name__icontains=typed) | Q(username__icontains=typed)
    )
    return User.objects.filter(found).order_by("-id")
