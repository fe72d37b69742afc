"""Ways in: accounts, the login, private links and the language."""

from typing import Any

from django import forms
from django.conf import settings
from django.contrib.auth import login
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.password_validation import validate_password
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.crypto import constant_time_compare
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tournaments.queries.roles import home_of, organized_by, staff_by_token
from tournaments.services import accounts
from tournaments.services.problems import NotFound
from tournaments.web.access import actor_of, hold_link
from tournaments.web.errors import problem_page
from tournaments.web.forms import Form

BACKEND = "django.contrib.auth.backends.ModelBackend"


class AccountForm(Form):
    name = forms.CharField(
        label=_("Your name"),
        help_text=_("You will sign in with it."),
        widget=forms.TextInput({"autofocus": True, "autocomplete": "username"}),
    )
    password = forms.CharField(
        label=_("Password"),
        help_text=_("At least 8 characters."),
        strip=False,
        validators=[validate_password],
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )
    password_again = forms.CharField(
        label=_("The password again"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )

    def clean_password_again(self) -> str:
        again: str = self.cleaned_data["password_again"]
        if again != self.data.get("password"):
            raise forms.ValidationError(_("The two passwords differ."))
        return again


class LoginForm(Form, AuthenticationForm):
    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": _("That name and password do not match."),
    }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].label = _("Your name")

    def clean_username(self) -> str:
        typed: str = self.cleaned_data["username"]
        account = accounts.account_named(typed)
        return account.username if account else typed


@never_cache
def setup(request: HttpRequest, token: str) -> HttpResponse:
    if not constant_time_compare(token, accounts.setup_token()):
        raise Http404
    if not accounts.needs_first_organizer():
        return redirect("login")
    form = AccountForm(request.POST or None)
    if form.is_valid():
        with form.explaining():
            typed = form.cleaned_data
            user = accounts.create_first_organizer(typed["name"], typed["password"])
            login(request, user, BACKEND)
            return redirect("new-tournament")
    return render(request, "accounts/setup.html", {"form": form})


@never_cache
def new_account(request: HttpRequest) -> HttpResponse:
    actor = actor_of(request)
    if actor.user_id or not organized_by(actor).exists():
        return redirect("login")
    form = AccountForm(request.POST or None)
    if form.is_valid():
        with form.explaining():
            user = accounts.create_account(
                actor, form.cleaned_data["name"], form.cleaned_data["password"]
            )
            login(request, user, BACKEND)
            return redirect("home")
    return render(request, "accounts/setup.html", {"form": form})


@never_cache
def join(request: HttpRequest, token: str) -> HttpResponse:
    """A GET only greets, since chat apps fetch links to preview them."""
    staff = staff_by_token(token)
    if staff is None:
        message = _("This link is no longer valid. Ask the organizer for a new one.")
        return problem_page(request, NotFound("not_found", str(message)))
    actor = actor_of(request)
    if staff.id not in actor.link_ids:
        if request.method != "POST":
            return render(request, "accounts/join.html", {"invited": staff})
        hold_link(request, staff)
        if actor.user_id:
            accounts.keep_posts(actor.user_id, [staff.id])
    return redirect(home_of(staff))


@require_safe
def choose_language(request: HttpRequest, language: str) -> HttpResponse:
    """A link and no form, as public pages hold no CSRF token."""
    if language not in dict(settings.LANGUAGES):
        raise Http404
    back = request.GET.get("next", "")
    is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    response = redirect(back if is_ours else "/")
    response.set_cookie(
        settings.LANGUAGE_COOKIE_NAME, language, settings.LANGUAGE_COOKIE_AGE, samesite="Lax"
    )
    return response
