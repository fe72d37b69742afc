"""An account's API tokens."""

import secrets

from django.contrib.auth.models import User
from django.utils import timezone
from rest_framework.authtoken.models import Token

from tournaments.queries.accounts.api_tokens import PREFIX, digest_of
from tournaments.services.confirmation import Consent, Question, key_for, plain
from tournaments.services.problems import Conflict
from tournaments.services.typed_text import clean_name
from tournaments.text.wording import gettext as _

MOST_TOKENS = 20


def make_api_token(user: User, name: str) -> str:
    """Only its digest is stored, so it cannot be shown again."""
    name, token = clean_name(name, "name"), PREFIX + secrets.token_hex(20)
    if user.api_tokens.filter(name=name).exists():
        raise Conflict("name_taken", _("You already have a token with that name."), field="name")
    if user.api_tokens.count() >= MOST_TOKENS:
        raise Conflict(
            "account_limit", _("An account has at most {n} tokens.").format(n=MOST_TOKENS)
        )
    user.api_tokens.create(name=name, digest=digest_of(token), created_at=timezone.now())
    return token


def revoke_api_token(user: User, token_id: int, consent: Consent) -> None:
    for token in user.api_tokens.filter(id=token_id):
        consent.require(_revocation_question(token.name))
        token.delete()


def revoke_printed_token(user: User, consent: Consent) -> None:
    """The one that `tento token` prints."""
    consent.require(_revocation_question("tento token"))
    Token.objects.filter(user=user).delete()


def _revocation_question(name: str) -> Question:
    return Question(
        key=key_for("revoke-token", name),
        title=_("Revoke the token “{name}”?").format(name=name),
        confirm_label=_("Revoke"),
        passages=plain(_("A program that uses it stops working at once.")),
        is_grave=True,
    )
