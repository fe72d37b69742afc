"""Whose an API token is."""

from hashlib import sha256

from rest_framework.authtoken.models import Token

from tournaments.models import ApiToken

PREFIX = "tento"
"""Of a token made on the account's page. The one that `tento token` prints has none."""


def digest_of(token: str) -> str:
    return sha256(token.encode()).hexdigest()


def holder_of(token: str) -> int | None:
    """The id of its account, unless that is suspended."""
    if token.startswith(PREFIX):
        made = ApiToken.objects.filter(digest=digest_of(token), user__is_active=True)
        return made.values_list("user", flat=True).first()
    printed = Token.objects.filter(key=token, user__is_active=True)
    return printed.values_list("user", flat=True).first()
