"""A way back in that needs no e-mail. `by_mail.py` has the other."""

from dataclasses import dataclass
from typing import Any, ClassVar

from django.conf import settings
from django.contrib.auth.forms import SetPasswordForm
from django.contrib.auth.models import User
from django.contrib.auth.views import PasswordResetConfirmView
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache

from tournaments.installation.addresses import client_address, served_origin
from tournaments.services.accounts.organizers import password_path
from tournaments.services.rate_limits import PASSWORD_LINKS
from tournaments.text.wording import gettext as _
from tournaments.web.accounts.adapter import BACKEND
from tournaments.web.forms import Form
from tournaments.web.frame import Page, show


class ChoosingAPassword(Form):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["new_password1"].help_text = _("At least 8 characters.")
        self.fields["new_password2"].help_text = ""


class NewPasswordForm(ChoosingAPassword, SetPasswordForm):  # type: ignore[type-arg]
    pass


new_password = PasswordResetConfirmView.as_view(
    template_name="accounts/new_password.html",
    form_class=NewPasswordForm,
    post_reset_login=True,
    post_reset_login_backend=BACKEND,
    success_url="/",
)


@dataclass(frozen=True)
class ForgottenPasswordPage(Page):
    template: ClassVar[str] = "accounts/forgotten.html"
    form: Form
    is_on_a_server: bool
    is_link_shown: bool


@never_cache
def forgotten(request: HttpRequest) -> HttpResponse:
    """On a laptop, the proof of being its organizer is seeing the window that runs Tento."""
    form = Form(request.POST if request.method == "POST" else None)
    if form.is_valid() and not settings.PUBLIC_URL:
        with form.explaining():
            PASSWORD_LINKS.spend(client_address(request))
            for user in User.objects.filter(is_active=True, signup=None):
                said = _("A new password for {name} (this link works once, for an hour):")
                link = served_origin() + password_path(user)
                print(f"\n{said.format(name=user.username)}\n  {link}", flush=True)
    return show(request, ForgottenPasswordPage(form, bool(settings.PUBLIC_URL), form.is_valid()))
