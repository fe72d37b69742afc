"""Taking an account's data away, and closing it."""

from dataclasses import dataclass
from typing import ClassVar

from django import forms
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.models import User
from django.http import FileResponse, HttpRequest, HttpResponse, HttpResponseBase, QueryDict
from django.shortcuts import redirect
from django.utils import timezone
from django.views.decorators.http import require_GET

from tournaments.queries.privacy.accounts import Holdings, has_matches_to_play, holdings_of
from tournaments.services.privacy.closure import close_account, key_of, obstacle_to_closing
from tournaments.services.privacy.exports import export_account
from tournaments.text.wording import gettext
from tournaments.text.wording import gettext_lazy as _
from tournaments.web.accounts.access import account_page
from tournaments.web.components.basics import Notice
from tournaments.web.forms import Form
from tournaments.web.frame import Page, show

_KEEP, _ERASE = "keep", "erase"


@require_GET
@account_page
def export(request: HttpRequest, user: User) -> HttpResponseBase:
    file = export_account(user)
    return FileResponse(file, as_attachment=True, filename=f"tento-{timezone.localdate()}.zip")


class ClosureForm(Form):
    results = forms.ChoiceField(
        label=_("What becomes of the published tournaments that only you organize"),
        choices=[
            (_KEEP, _("Leave the results up, with no contacts, Pix or private links")),
            (_ERASE, _("Erase them wholly, results included")),
        ],
        widget=forms.RadioSelect,
    )
    password = forms.CharField(
        label=_("Your password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, sent: QueryDict | None, holdings: Holdings) -> None:
        super().__init__(sent)
        if not holdings.published:
            del self.fields["results"]


@dataclass(frozen=True, slots=True)
class Fate:
    heading: str
    names: list[str]


@dataclass(frozen=True)
class ClosurePage(Page):
    template: ClassVar[str] = "privacy/closure.html"
    obstacle: Notice | None
    fates: list[Fate]
    form: ClosureForm
    seen: str


@account_page
def closure(request: HttpRequest, user: User) -> HttpResponse:
    holdings = holdings_of(user)
    form = ClosureForm(request.POST if request.method == "POST" else None, holdings)
    if form.is_valid():
        with form.explaining():
            close_account(
                user,
                form.cleaned_data["password"],
                keeps_results=form.cleaned_data.get("results") != _ERASE,
                seen=request.POST.get("seen", ""),
            )
            logout(request)
            messages.success(request, gettext("Your account was closed."))
            return redirect("home")
    obstacle = obstacle_to_closing(user)
    notice = Notice(obstacle.message, icon="alert") if obstacle else None
    return show(request, ClosurePage(notice, _fates(holdings), form, key_of(holdings)))


def _fates(holdings: Holdings) -> list[Fate]:
    goes_on = gettext("{tournament}, with {organizer}")
    with_entries = gettext("{tournament} (sign-ups: {n})")
    in_play = [each for each in holdings.published if has_matches_to_play(each)]
    fates = [
        Fate(
            gettext("These go on with another organizer, and keep their Pix and contacts"),
            [goes_on.format(tournament=each, organizer=heir) for each, heir in holdings.shared],
        ),
        Fate(
            gettext("These are erased with their sign-ups, as they have no draw or are in the bin"),
            [
                with_entries.format(tournament=each, n=each.entries.count())
                for each in holdings.unpublished
            ],
        ),
        Fate(gettext("These circuits are erased"), [each.name for each in holdings.circuits]),
        Fate(
            gettext("These are published, and only you organize them"),
            [each.name for each in holdings.published if each not in in_play],
        ),
        Fate(
            gettext(
                "These have matches still to play, and stop for good: every referee's and "
                "player's link stops working. To let one go on, invite another organizer first"
            ),
            [each.name for each in in_play],
        ),
    ]
    return [fate for fate in fates if fate.names]
