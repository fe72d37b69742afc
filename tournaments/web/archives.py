"""Opening a tournament's backup."""

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _

from tournaments.services.archives import import_archive
from tournaments.web.access import actor_of
from tournaments.web.forms import Form


class ArchiveForm(Form):
    file = forms.FileField(
        label=_("The backup's file"), widget=forms.FileInput({"accept": ".json"})
    )


@login_required
def archives(request: HttpRequest) -> HttpResponse:
    form = ArchiveForm(request.POST or None, request.FILES or None)
    if form.is_valid():
        with form.explaining():
            tournament = import_archive(actor_of(request), form.cleaned_data["file"].read())
            messages.success(request, _("The tournament is as it was when the backup was made."))
            return redirect("dashboard", tournament.slug)
    return render(request, "organizer/archives.html", {"form": form})
