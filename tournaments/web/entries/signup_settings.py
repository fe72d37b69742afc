"""The settings of the public sign-up, and of its Pix code."""

from dataclasses import dataclass
from typing import ClassVar

from django import forms
from django.http import HttpResponse

from tournaments.formats.sources import MAX_ENTRANTS
from tournaments.text.wording import gettext
from tournaments.text.wording import gettext_lazy as _
from tournaments.web.access import organizer_form_page
from tournaments.web.components.basics import Notice
from tournaments.web.components.pix import Pix, pix_for
from tournaments.web.components.printing import hall_only_notice
from tournaments.web.components.sharing import whatsapp_url
from tournaments.web.forms import MoneyField
from tournaments.web.frame import Page
from tournaments.web.setup.settings_form import SettingsForm
from tournaments.web.visit import Visit


class SignupSettingsForm(SettingsForm):
    signup_open = forms.BooleanField(label=_("Take sign-ups by the public form"), required=False)
    details = forms.CharField(
        label=_("When and where"), help_text=_("For the form and the poster."), required=False
    )
    signup_cap = forms.IntegerField(
        label=_("Number of places"),
        help_text=_("Later sign-ups go on a waiting list. Empty: no limit."),
        required=False,
        min_value=2,
        max_value=MAX_ENTRANTS,
    )
    entry_fee = MoneyField(label=_("Fee per dupla, in reais"))
    pix_key = forms.CharField(
        label=_("Pix key"),
        help_text=_("Each dupla's page shows its QR code. You tick who has paid."),
        required=False,
    )
    pix_name = forms.CharField(label=_("Who receives the Pix"), required=False)
    pix_city = forms.CharField(label=_("Their city"), required=False)


@dataclass(frozen=True)
class SignupSettingsPage(Page):
    template: ClassVar[str] = "entries/signup_settings.html"
    form: SignupSettingsForm
    address: str
    """Empty while the form takes nobody."""
    whatsapp_url: str
    notice: Notice | None
    pix: Pix | None
    has_a_bad_key: bool
    categories: str
    questions: str


@organizer_form_page
def signup_settings(visit: Visit) -> HttpResponse:
    tournament, form = visit.tournament, SignupSettingsForm(visit.tournament, visit.sent)
    if form.is_saved_by(visit.actor):
        return visit.go_to("organizer-signup", saying=gettext("Saved."))
    notice = hall_only_notice(visit) if tournament.takes_signups else None
    if tournament.signup_open and not tournament.awaits_a_first_draw:
        notice = Notice(gettext("The form closed when the draw was published."))
    fees = [tournament.fee_for(each.name) for each in tournament.category_list]
    fee = next(filter(None, fees or [tournament.fee_for("")]), None)
    pix = pix_for(tournament, fee)
    address = visit.origin + visit.url("signup")
    page = SignupSettingsPage(
        form=form,
        address=address if tournament.takes_signups else "",
        whatsapp_url=whatsapp_url(f"{tournament.name}\n{address}"),
        notice=notice,
        pix=pix,
        has_a_bad_key=bool(tournament.pix_key and fee and not pix),
        categories=", ".join(each.name for each in tournament.category_list),
        questions="; ".join(each.label for each in tournament.question_list),
    )
    return visit.show(page)
