"""The account's own page: its address, its password, what it has used, and its API tokens."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import ClassVar

from allauth.account.models import EmailAddress
from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.formats import date_format
from django.views.decorators.cache import never_cache
from rest_framework.authtoken.models import Token

from tournaments.queries.accounts.organizers import name_of
from tournaments.services.accounts import allowances, api_tokens
from tournaments.text.wording import gettext as _
from tournaments.text.wording import gettext_lazy
from tournaments.web.accounts.access import account_action
from tournaments.web.accounts.login import new_account
from tournaments.web.components.basics import Link
from tournaments.web.confirmation import consent_in
from tournaments.web.forms import Form
from tournaments.web.frame import Page, show
from tournaments.web.mirror.whereabouts import is_a_server


class TokenForm(Form):
    name = forms.CharField(label=gettext_lazy("What the new token is for"))


@dataclass(frozen=True, slots=True)
class ShownToken:
    name: str
    made: str
    revocation_url: str


@dataclass(frozen=True)
class AccountPage(Page):
    template: ClassVar[str] = "accounts/account.html"
    name: str
    address: str
    awaited_address: str
    links: list[Link]
    limits: list[str]
    tokens: list[ShownToken]
    token_form: TokenForm
    new_token: str


@never_cache
def account(request: HttpRequest) -> HttpResponse:
    if not isinstance(request.user, User):
        return new_account(request)
    return show(request, _page(request.user, TokenForm()))


@account_action
def make_token(request: HttpRequest, user: User) -> HttpResponse:
    form = TokenForm(request.POST)
    if form.is_valid():
        with form.explaining():
            token = api_tokens.make_api_token(user, form.cleaned_data["name"])
            return show(request, _page(user, TokenForm(), token))
    return show(request, _page(user, form))


@account_action
def revoke_token(request: HttpRequest, user: User, number: int) -> HttpResponse:
    api_tokens.revoke_api_token(user, number, consent_in(request))
    messages.success(request, _("The token no longer works."))
    return redirect("account")


@account_action
def revoke_printed_token(request: HttpRequest, user: User) -> HttpResponse:
    api_tokens.revoke_printed_token(user, consent_in(request))
    messages.success(request, _("The token no longer works."))
    return redirect("account")


def _page(user: User, token_form: TokenForm, new_token: str = "") -> AccountPage:
    addresses = dict(EmailAddress.objects.filter(user=user).values_list("verified", "email"))
    return AccountPage(
        name=name_of(user),
        address=addresses.get(True, ""),
        awaited_address=addresses.get(False, ""),
        links=[*_links(user, has_address=True in addresses)],
        limits=[*_limits(user)] if allowances.is_limited(user.id) else [],
        tokens=[*_tokens(user)],
        token_form=token_form,
        new_token=new_token,
    )


def _links(user: User, *, has_address: bool) -> Iterator[Link]:
    if user.is_superuser:
        yield Link(_("Run this server"), reverse("server"))
    if hasattr(user, "signup"):  # any other signs in with its name
        yield Link(_("Change the name"), reverse("account-name"))
    if settings.EMAIL_URL:
        label = _("Change the e-mail address") if has_address else _("Add an e-mail address")
        yield Link(label, reverse("account_email"))
    yield Link(_("Change the password"), reverse("account_change_password"))
    if is_a_server():
        yield Link(_("Connect a laptop"), reverse("account-code"))
    yield Link(_("Download my data"), reverse("account-export"))
    yield Link(_("Close my account"), reverse("account-closure"))


def _limits(user: User) -> Iterator[str]:
    yield _("Tournaments, with those in the bin: {used} of {most}.").format(
        used=allowances.tournaments_used_by(user.id), most=settings.MOST_TOURNAMENTS
    )
    yield _("Entries, over all of them: {used} of {most}.").format(
        used=allowances.entries_used_by(user.id), most=settings.MOST_ENTRIES
    )
    yield _("Lists and backups sent in an hour: at most {most}.").format(most=settings.MOST_UPLOADS)
    yield _("Long lists and documents under way: at most {most}.").format(most=settings.MOST_JOBS)


def _tokens(user: User) -> Iterator[ShownToken]:
    def day(moment: datetime) -> str:
        return date_format(timezone.localtime(moment), "SHORT_DATE_FORMAT")

    for printed in Token.objects.filter(user=user):
        yield ShownToken("tento token", day(printed.created), reverse("revoke-printed-token"))
    for token in user.api_tokens.all():
        yield ShownToken(
            token.name, day(token.created_at), reverse("revoke-token", args=[token.id])
        )
