"""Changing an account's name, address or password."""

from typing import Any

from allauth.account.forms import AddEmailForm
from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.forms import PasswordChangeForm
from django.contrib.auth.models import User
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import reverse

from tournaments.queries.accounts.organizers import name_of
from tournaments.services.accounts.organizers import rename_account
from tournaments.services.rate_limits import CREDENTIAL_CHANGES
from tournaments.text.wording import gettext as _
from tournaments.text.wording import gettext_lazy
from tournaments.web.accounts.access import account_page
from tournaments.web.accounts.passwords import ChoosingAPassword
from tournaments.web.components.basics import Link
from tournaments.web.form_page import FormPage
from tournaments.web.forms import Form
from tournaments.web.frame import show


class NameForm(Form):
    name = forms.CharField(label=gettext_lazy("Your name"))


class PasswordForm(ChoosingAPassword, PasswordChangeForm):
    pass


class AddressForm(Form, AddEmailForm):  # type: ignore[misc]
    """It asks for the password, since whoever holds the address can reset that."""

    password = forms.CharField(
        strip=False, widget=forms.PasswordInput({"autocomplete": "current-password"})
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["email"].label, self.fields["password"].label = "E-mail", _("Your password")
        self.fields["email"].widget.attrs.pop("placeholder", None)

    def clean_password(self) -> None:
        if not self.user.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError(_("That is not your password."))


@account_page
def change_name(request: HttpRequest, user: User) -> HttpResponse:
    form = NameForm(request.POST or None, initial={"name": name_of(user)})
    if form.is_valid():
        with form.explaining():
            rename_account(user, form.cleaned_data["name"])
            return redirect("account")
    introduction = _("It signs what you do in the tournaments that you create from now on.")
    return show(request, FormPage(_("Change the name"), introduction, form, _("Save"), _back()))


@account_page
def change_password(request: HttpRequest, user: User) -> HttpResponse:
    form = PasswordForm(user, _counted(request, user))
    if form.is_valid():
        update_session_auth_hash(request, form.save())
        messages.success(request, _("Your password was changed."))
        return redirect("account")
    introduction = _("Your other devices will be signed out. API tokens go on working.")
    return show(request, FormPage(_("Change the password"), introduction, form, _("Save"), _back()))


@account_page
def change_address(request: HttpRequest, user: User) -> HttpResponse:
    if not settings.EMAIL_URL:
        raise Http404
    form = AddressForm(user, _counted(request, user))
    if form.is_valid():
        form.save(request)
        return redirect("account")
    introduction = _("It counts once you have opened the link that is sent there.")
    return show(request, FormPage("E-mail", introduction, form, _("Send the link"), _back()))


def _counted(request: HttpRequest, user: User) -> QueryDict | None:
    """What was sent. Each try guesses at the password, and may send a mail."""
    if request.method != "POST":
        return None
    CREDENTIAL_CHANGES.spend(str(user.id))
    return request.POST


def _back() -> list[Link]:
    return [Link(_("Back"), reverse("account"))]
