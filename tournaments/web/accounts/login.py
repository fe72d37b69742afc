"""The organizers' accounts and login, and the choice of language."""

from typing import Any

from allauth.account.utils import perform_login
from django import forms
from django.conf import settings
from django.contrib.auth import login
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.models import User
from django.contrib.auth.password_validation import validate_password
from django.contrib.auth.views import LoginView, redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.crypto import constant_time_compare
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tournaments.queries.accounts.organizers import account_signing_in_as, has_yet_to_confirm
from tournaments.queries.accounts.roles import organized_by
from tournaments.services.accounts import organizers
from tournaments.text.wording import gettext
from tournaments.text.wording import gettext_lazy as _
from tournaments.web.access import actor_of
from tournaments.web.accounts.adapter import BACKEND
from tournaments.web.components.basics import Link
from tournaments.web.form_page import FormPage
from tournaments.web.forms import Form
from tournaments.web.frame import show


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
        name = self.fields["username"]
        name.label = _("Your name")
        if settings.EMAIL_URL:
            name.label, name.help_text = "E-mail", _("Or your name, if the account has no e-mail.")
            wrong = _("That e-mail and password do not match.")
            self.error_messages = {**self.error_messages, "invalid_login": wrong}

    def clean_username(self) -> str:
        typed: str = self.cleaned_data["username"]
        account = account_signing_in_as(typed)
        return account.username if account else typed.lower()

    def clean(self) -> dict[str, Any]:
        try:
            return super().clean()
        except forms.ValidationError:
            self._say_if_suspended()
            raise

    def _say_if_suspended(self) -> None:
        """Only to someone who knows its password."""
        suspended = User.objects.filter(username=self.cleaned_data["username"], is_active=False)
        if any(user.check_password(self.cleaned_data["password"]) for user in suspended):
            raise forms.ValidationError(_("Whoever runs this server has suspended the account."))


@never_cache
def setup(request: HttpRequest, token: str) -> HttpResponse:
    if not constant_time_compare(token, organizers.setup_token()):
        raise Http404
    if not organizers.needs_first_organizer():
        return redirect("login")
    form = AccountForm(request.POST or None)
    if form.is_valid():
        with form.explaining():
            typed = form.cleaned_data
            user = organizers.create_first_organizer(typed["name"], typed["password"])
            login(request, user, BACKEND)
            return redirect("new-tournament")
    return show(request, _account_page(form))


@never_cache
def new_account(request: HttpRequest) -> HttpResponse:
    """For someone who organizes through a link."""
    actor = actor_of(request)
    if not organized_by(actor).exists():
        return redirect_to_login(request.path)
    if settings.OPEN_SIGNUP:
        return redirect("account_signup")
    form = AccountForm(request.POST or None)
    if form.is_valid():
        with form.explaining():
            user = organizers.create_account(
                actor, form.cleaned_data["name"], form.cleaned_data["password"]
            )
            login(request, user, BACKEND)
            return redirect("home")
    return show(request, _account_page(form))


def _account_page(form: AccountForm) -> FormPage:
    introduction = gettext("Create the organizer's account. Referees and players need none.")
    return FormPage(gettext("Welcome to Tento"), introduction, form, gettext("Create the account"))


class LogIn(LoginView):
    form_class = LoginForm

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        user = form.get_user()
        if has_yet_to_confirm(user):  # allauth sends the link again, and signs in once it is opened
            response: HttpResponse = perform_login(self.request, user)
            return response
        return super().form_valid(form)

    def render_to_response(self, context: dict[str, Any], **kwargs: Any) -> HttpResponse:
        forgotten = "account_reset_password" if settings.EMAIL_URL else "forgotten"
        links = [Link(gettext("I forgot my password"), reverse(forgotten))]
        if organizers.is_signup_open():
            links.append(Link(gettext("Create the account"), reverse("account_signup")))
        page = FormPage(
            gettext("Sign in as organizer"),
            gettext("Referees come in by the link that the organizer gives them."),
            context["form"],
            gettext("Sign in"),
            links,
        )
        return show(self.request, page)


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
