"""On a server: the code that is typed on a laptop."""

from dataclasses import dataclass
from typing import ClassVar

from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from tournaments.installation.addresses import origin_of
from tournaments.models import Pairing
from tournaments.queries.mirror.status import current_code
from tournaments.services.mirror.pairing import make_a_code_to_publish
from tournaments.text.wording import gettext as _
from tournaments.web.accounts.access import account_page, action_on
from tournaments.web.components.basics import hour
from tournaments.web.frame import Page, show


@dataclass(frozen=True, slots=True)
class CodePanel:
    steps: str
    action: str
    address: str
    code: str
    """Empty until one is asked for."""
    good_until: str


def code_panel(request: HttpRequest, pairing: Pairing | None, action: str, steps: str) -> CodePanel:
    code = f"{pairing.code[:4]} {pairing.code[4:]}" if pairing else ""
    return CodePanel(
        steps,
        action,
        origin_of(request).removeprefix("https://"),
        code,
        hour(pairing.expires_at) if pairing else "",
    )


@dataclass(frozen=True)
class AccountCodePage(Page):
    template: ClassVar[str] = "mirror/account_code.html"
    panel: CodePanel


@account_page
def account_code(request: HttpRequest, user: User) -> HttpResponse:
    steps = _(
        "On the laptop, open the tournament's dashboard, choose “Put it on the internet”, and type "
        "this address and this code."
    )
    panel = code_panel(request, current_code(account=user), reverse("make-account-code"), steps)
    return show(request, AccountCodePage(panel))


def _make_account_code(request: HttpRequest, user: User) -> HttpResponse:
    make_a_code_to_publish(user.id)
    return redirect("account-code")


make_account_code = action_on("account-code", _make_account_code)
