"""`Authorization: Token ...`, with an organizer's API token or a referee's link token."""

from typing import Any

from drf_spectacular.authentication import TokenScheme
from rest_framework.authentication import TokenAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from tournaments.queries.accounts.api_tokens import holder_of
from tournaments.queries.accounts.roles import Actor, staff_by_token
from tournaments.text.wording import gettext as _


class ActorAuthentication(TokenAuthentication):
    def authenticate_credentials(self, key: str) -> tuple[Any, Any]:
        if key.isalnum():
            if user_id := holder_of(key):
                return Actor(user_id=user_id), key
            if staff := staff_by_token(key):
                return Actor(link_ids=(staff.id,)), key
        raise AuthenticationFailed(_("That token is unknown or revoked."))


class ActorScheme(TokenScheme):  # type: ignore[no-untyped-call]
    target_class = ActorAuthentication  # type: ignore[assignment]
    priority = 0


def actor_of(request: Request) -> Actor:
    user: object = request.user
    return user if isinstance(user, Actor) else Actor()
