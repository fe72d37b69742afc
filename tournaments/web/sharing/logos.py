"""The organizer's page of logos."""

from dataclasses import dataclass
from typing import ClassVar

from django import forms
from django.conf import settings
from django.http import HttpResponse

from tournaments.documents.pictures.logos import MOST_MEGAPIXELS
from tournaments.services.sharing.logos import add_logo, remove_logo
from tournaments.text.wording import gettext
from tournaments.text.wording import gettext_lazy as _
from tournaments.web.access import organizer_action, organizer_form_page
from tournaments.web.forms import Form, RadioList
from tournaments.web.frame import Page
from tournaments.web.sharing.branding import Branding, branding_of
from tournaments.web.visit import Visit

_EVENT, _SPONSOR = "event", "sponsor"


class LogoForm(Form):
    whose = forms.ChoiceField(label=_("Whose is it?"), widget=RadioList)
    name = forms.CharField(
        label=_("The sponsor's name"),
        help_text=_("It is read out to those who cannot see the picture."),
        required=False,
    )
    file = forms.FileField(
        label=_("The picture"),
        widget=forms.FileInput({"accept": "image/png,image/jpeg,image/webp"}),
    )

    def __init__(self, visit: Visit, *, has_a_logo: bool) -> None:
        initial = {"whose": _SPONSOR if has_a_logo else _EVENT}
        super().__init__(visit.sent, visit.request.FILES or None, initial=initial)
        own = _("The event's, in place of the present one") if has_a_logo else _("The event's")
        whose = self.fields["whose"]
        assert isinstance(whose, forms.ChoiceField)
        whose.choices = [(_EVENT, own), (_SPONSOR, _("A sponsor's"))]
        self.fields["file"].help_text = gettext(
            "PNG, JPEG or WebP, of up to {megabytes} MB and {megapixels} megapixels."
        ).format(megabytes=settings.LOGO_MEGABYTES, megapixels=MOST_MEGAPIXELS)
        too_large = gettext("At most {n} MB can be sent here.").format(n=settings.LOGO_MEGABYTES)
        self.fields["file"].widget.attrs |= {
            "data-most-bytes": str(settings.LOGO_MEGABYTES * 2**20),
            "data-too-large": too_large,
        }


@dataclass(frozen=True)
class LogosPage(Page):
    template: ClassVar[str] = "sharing/logos.html"
    branding: Branding
    form: LogoForm


@organizer_form_page
def logos(visit: Visit) -> HttpResponse:
    branding = branding_of(visit.tournament)
    form = LogoForm(visit, has_a_logo=branding.logo is not None)
    if form.is_valid():
        typed = form.cleaned_data
        with form.explaining():
            add_logo(
                visit.tournament,
                visit.actor,
                typed["file"].read(),
                is_sponsors=typed["whose"] == _SPONSOR,
                name=typed["name"],
            )
            return visit.go_to("organizer-logos", saying=gettext("The logo was saved."))
    return visit.show(LogosPage(branding, form))


@organizer_action(on="organizer-logos")
def remove(visit: Visit, logo_id: int) -> HttpResponse:
    remove_logo(visit.tournament.id, visit.actor, visit.consent, logo_id)
    return visit.go_to("organizer-logos", saying=gettext("The logo was removed."))
