"""Opening a tournament's backup."""

import base64
import zlib

from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from tournaments.services.confirmation import NeedsConfirmation
from tournaments.services.setup.archives import Arrival, open_archive
from tournaments.text.wording import gettext
from tournaments.text.wording import gettext_lazy as _
from tournaments.web.access import actor_of
from tournaments.web.confirmation import ask, consent_in
from tournaments.web.form_page import FormPage
from tournaments.web.forms import Form
from tournaments.web.frame import show

IS_A_COPY = _(
    "This is a copy, with its own address, links and codes. Cards and links that were already "
    "given out do not open it."
)
_SAID = {
    Arrival.NEW: _("The tournament is as it was when the backup was made."),
    Arrival.COPY: IS_A_COPY,
    Arrival.REPLACEMENT: _(
        "The address, links and codes now open this tournament. The earlier one is in the bin."
    ),
}


class ArchiveForm(Form):
    """A browser cannot send a file again, so a question's page carries it back, packed."""

    file = forms.FileField(
        label=_("The backup's file"), widget=forms.FileInput({"accept": ".json"})
    )

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request.POST or None, request.FILES or None)
        self.fields["file"].required = "packed" not in self.data

    def content(self) -> bytes:
        if file := self.cleaned_data["file"]:
            return bytes(file.read())
        try:
            packed = base64.urlsafe_b64decode(self.data["packed"])
            return zlib.decompressobj().decompress(packed, settings.BODY_LIMITS["archives"])
        except (ValueError, zlib.error):
            return b""  # which is refused as no archive


@login_required
def archives(request: HttpRequest) -> HttpResponse:
    form = ArchiveForm(request)
    if form.is_valid():
        content = form.content()
        try:
            with form.explaining():
                tournament, arrival = open_archive(actor_of(request), content, consent_in(request))
                messages.success(request, _SAID[arrival])
                return redirect("dashboard", tournament.slug)
        except NeedsConfirmation as needed:
            packed = base64.urlsafe_b64encode(zlib.compress(content)).decode()
            return ask(request, needed.question, reverse("archives"), packed=packed)
    introduction = gettext(
        "It becomes a tournament here, and the codes on its cards go on working. If it is here "
        "already, you choose between replacing it and making a copy."
    )
    return show(request, FormPage(gettext("Open a backup"), introduction, form, gettext("Open")))
