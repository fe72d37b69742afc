"""Signing up, confirming an address and resetting a password: django-allauth, on Tento's pages."""

from dataclasses import dataclass, field
from typing import Any, ClassVar

from allauth.account import forms as allauth_forms
from allauth.account import views as allauth_views
from django import forms
from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_safe

from tournaments.queries.accounts.organizers import has_yet_to_confirm
from tournaments.services.accounts.organizers import release_address
from tournaments.services.problems import NotAllowed
from tournaments.services.typed_text import NAME_LENGTH
from tournaments.text.spelling import tidy
from tournaments.text.wording import gettext as _
from tournaments.web.components.basics import Link
from tournaments.web.errors import problem_page
from tournaments.web.form_page import FormPage
from tournaments.web.forms import Form
from tournaments.web.frame import show
from tournaments.web.privacy.notice import who_keeps_the_data


class _InOurWords(Form):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        labels = {
            "email": "E-mail",
            "password1": _("Password"),
            "password2": _("The password again"),
        }
        for name, each in self.fields.items():
            each.label = labels.get(name, each.label)
            each.help_text = _("At least 8 characters.") if name == "password1" else ""
            each.widget.attrs.pop("placeholder", None)


class SignupForm(_InOurWords, allauth_forms.SignupForm):  # type: ignore[misc]
    field_order = ["first_name", "email", "password1"]
    first_name = forms.CharField(
        max_length=NAME_LENGTH, widget=forms.TextInput({"autocomplete": "name", "autofocus": True})
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["first_name"].label = _("Your name")

    def clean_first_name(self) -> str:
        if name := tidy(self.cleaned_data["first_name"]):
            return name
        raise forms.ValidationError(_("A name cannot be empty."))

    def validate_unique_email(self, value: str) -> Any:
        release_address(value)
        return super().validate_unique_email(value)

    def try_save(self, request: HttpRequest) -> Any:
        if self.account_already_exists:  # or a quick answer would give that away
            make_password(self.cleaned_data["password1"])
        return super().try_save(request)


class ResetForm(_InOurWords, allauth_forms.ResetPasswordForm):  # type: ignore[misc]
    users: list[User]

    def clean_email(self) -> str:
        """An address that an account has added, and may have mistyped, resets nothing yet."""
        typed: str = super().clean_email()
        self.users = [user for user in self.users if user.email == typed.lower()]
        return typed


class NewPasswordForm(_InOurWords, allauth_forms.ResetPasswordKeyForm):  # type: ignore[misc]
    pass


@dataclass(frozen=True)
class SignupPage(FormPage):
    template: ClassVar[str] = "accounts/signup.html"
    keeper: str = field(default_factory=who_keeps_the_data)


class Signup(allauth_views.SignupView):  # type: ignore[misc]
    form_class = SignupForm

    def render_to_response(self, context: dict[str, Any]) -> HttpResponse:
        page = SignupPage(
            _("Organize a tournament"),
            _("Create the organizer's account. Referees and players need none."),
            context["form"],
            _("Create the account"),
            [Link(_("I have an account"), reverse("login"))],
        )
        return show(self.request, page)

    def closed(self) -> HttpResponse:
        message = _("This Tento takes no new accounts. Ask whoever runs it for one.")
        return problem_page(self.request, NotAllowed("signup_closed", message))


class ConfirmAddress(allauth_views.ConfirmEmailView):  # type: ignore[misc]
    """A GET only greets, since mail servers fetch links to check them."""

    def post(self, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            response: HttpResponse = super().post(*args, **kwargs)
        except Http404:  # a second tap
            return redirect(self.request.path)
        return response

    def render_to_response(self, context: dict[str, Any]) -> HttpResponse:
        heading = _("Confirm your e-mail address")
        if context["can_confirm"]:
            return show(self.request, FormPage(heading, context["email"], Form(), _("Confirm")))
        said = _(
            "This link was used already, or has expired. Sign in: if the address still needs "
            "confirming, you get a new link."
        )
        return show(self.request, FormPage(heading, said, links=[_to_sign_in()]))


class AskForReset(allauth_views.PasswordResetView):  # type: ignore[misc]
    form_class = ResetForm

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if not settings.EMAIL_URL:
            return redirect("forgotten")
        return super().dispatch(request, *args, **kwargs)

    def render_to_response(self, context: dict[str, Any]) -> HttpResponse:
        page = FormPage(
            _("I forgot my password"),
            _("Type your account's e-mail address, and a link for a new password goes there."),
            context["form"],
            _("Send the link"),
            [Link(_("My account has no e-mail"), reverse("forgotten"))],
        )
        return show(self.request, page)


class Reset(allauth_views.PasswordResetFromKeyView):  # type: ignore[misc]
    form_class = NewPasswordForm
    success_url = "/"

    def form_valid(self, form: NewPasswordForm) -> Any:
        if has_yet_to_confirm(self.reset_user):  # the link went to its one address
            self.reset_user.emailaddress_set.get().set_verified()
        return super().form_valid(form)

    def render_to_response(self, context: dict[str, Any]) -> HttpResponse:
        heading = _("A new password")
        if not context.get("token_fail"):
            page = FormPage(heading, self.reset_user.email, context["form"], _("Save"))
            return show(self.request, page)
        again = Link(_("I forgot my password"), reverse("account_reset_password"))
        said = _("This link was used already, or has expired.")
        return show(self.request, FormPage(heading, said, links=[again]))


@require_safe
def confirmation_sent(request: HttpRequest) -> HttpResponse:
    said = _(
        "A message is on its way to the address that you typed. Open its link to go on. If it does "
        "not come in a few minutes, look in the spam folder, or sign in to get another."
    )
    return show(request, FormPage(_("Check your e-mail"), said, links=[_to_sign_in()]))


@require_safe
def reset_sent(request: HttpRequest) -> HttpResponse:
    said = _(
        "If that address has an account, a link for a new password is on its way. Look in the "
        "spam folder too."
    )
    return show(request, FormPage(_("Check your e-mail"), said, links=[_to_sign_in()]))


def suspended(request: HttpRequest) -> HttpResponse:
    message = _("Whoever runs this server has suspended the account.")
    return problem_page(request, NotAllowed("suspended", message))


def _to_sign_in() -> Link:
    return Link(_("Sign in"), reverse("login"))
