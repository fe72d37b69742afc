"""A form whose fields are some of a tournament's settings."""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from tournaments.services.tournaments import change_settings
from tournaments.web.access import Visit
from tournaments.web.forms import Form


class SettingsForm(Form):
    def __init__(self, visit: Visit, button: str = "") -> None:
        """`button` names the one that sends it, on a page with several forms."""
        is_sent = visit.is_post and (not button or button in visit.request.POST)
        self.visit = visit
        self.stored: dict[str, Any] = vars(visit.tournament) | {
            "tables": visit.tournament.table_count
        }
        super().__init__(visit.request.POST if is_sent else None, initial=self.stored)

    def saved(self) -> HttpResponse | None:
        """Only what differs, so that the log says what was changed."""
        if not self.is_valid():
            return None
        visit = self.visit
        changes = {name: v for name, v in self.cleaned_data.items() if v != self.stored[name]}
        with self.explaining():
            if changes:
                change_settings(visit.tournament.id, visit.actor, **changes)
            messages.success(visit.request, _("Saved."))
            return redirect(visit.request.path)
        return None
