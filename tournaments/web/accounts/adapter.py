"""How django-allauth behaves here: who may sign up, and what it says by mail and on screen."""

import secrets
from typing import Any
from urllib.parse import urlsplit

from allauth.account.adapter import DefaultAccountAdapter
from django.contrib import messages
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse

from tournaments.installation.addresses import served_origin
from tournaments.models import Signup
from tournaments.services.accounts.organizers import attach_links_to_account, is_signup_open
from tournaments.services.messages.mail import post_mail
from tournaments.text.wording import gettext as _
from tournaments.web.access import actor_of

BACKEND = "django.contrib.auth.backends.ModelBackend"


class Adapter(DefaultAccountAdapter):  # type: ignore[misc]
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return is_signup_open()

    def is_ajax(self, request: HttpRequest) -> bool:
        return False

    def populate_username(self, request: HttpRequest, user: User) -> None:
        user.username = f"conta-{secrets.token_hex(8)}"

    def save_user(self, *args: Any, **kwargs: Any) -> User:
        user: User = super().save_user(*args, **kwargs)
        Signup.objects.create(user=user)
        return user

    def login(self, request: HttpRequest, user: User) -> None:
        vars(user)["backend"] = BACKEND
        super().login(request, user)

    def post_login(self, request: HttpRequest, user: User, **kwargs: Any) -> HttpResponse:
        if kwargs["signup"]:
            attach_links_to_account(user.id, actor_of(request).link_ids)
        response: HttpResponse = super().post_login(request, user, **kwargs)
        return response

    def add_message(
        self,
        request: HttpRequest,
        level: int,
        message_template: str = "",
        *args: Any,
        **kwargs: Any,
    ) -> None:
        said = {
            "account/messages/email_confirmed.txt": _("Your e-mail address is confirmed."),
            "account/messages/password_changed.txt": _("Your password was changed."),
        }
        if message_template in said:
            messages.add_message(request, level, said[message_template])

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        """It holds nothing that a stranger typed, so nobody can have Tento deliver their words."""
        subject, opening, link = _letter(template_prefix.rpartition("/")[2], context)
        # The request's own Host is the sender's choice, and the link would follow it.
        address = served_origin() + urlsplit(link).path
        closing = _("If you did not ask for this, ignore this message.")
        post_mail(email, subject, f"{opening}\n\n{address}\n\n{closing}\n")


def _letter(kind: str, context: dict[str, Any]) -> tuple[str, str, str]:
    """Its subject, its opening and its link."""
    if kind == "password_reset_key":
        opening = _("Open this link to choose a new password. It works once, for an hour.")
        return _("A new password for Tento"), opening, context["password_reset_url"]
    if kind == "account_already_exists":
        opening = _(
            "This address was signed up before, so the password that was just typed does not "
            "count. Sign in with the earlier one, or choose another here:"
        )
        return _("Your account on Tento"), opening, context["password_reset_url"]
    opening = _("Open this link to confirm your e-mail address. It works for three days.")
    return _("Confirm your e-mail address on Tento"), opening, context["activate_url"]
