"""The door: who has come and paid, the waiting list, and the public sign-up's settings."""

from django import forms
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from tournaments.formats.format import MAX_ENTRANTS
from tournaments.queries.attendance import free_places
from tournaments.queries.journeys import find_entries
from tournaments.services.attendance import mark
from tournaments.services.tournaments import change_settings
from tournaments.web.access import Visit, organizer_page
from tournaments.web.forms import MoneyField, number_in
from tournaments.web.organizer.entries import place_given_to
from tournaments.web.organizer.settings_form import SettingsForm
from tournaments.web.questions import ask

ENTRIES_PER_PAGE = 100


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


@organizer_page
def signup(visit: Visit) -> HttpResponse:
    form = SignupSettingsForm(visit)
    address = visit.origin + reverse("signup", args=[visit.tournament.slug])
    return form.saved() or visit.render("organizer/signup.html", form=form, address=address)


@organizer_page
def desk(visit: Visit) -> HttpResponse:
    tournament, posted, asked = visit.tournament, visit.request.POST, visit.request.GET
    if "check_in" in posted:
        change_settings(tournament.id, visit.actor, check_in=posted["check_in"] == "yes")
        return visit.go_to("organizer-desk", saying=gettext("Saved."))
    if entry_id := number_in(posted, "entry"):
        marks = {n: posted[n] == "yes" for n in ("paid", "present", "waiting") if n in posted}
        is_late = tournament.published and marks.get("waiting") is False
        if is_late and "sure" not in posted:
            late = get_object_or_404(tournament.entries, id=entry_id)
            return ask(visit, "late_entry", {"sure": "1"}, entry=late)
        entry = mark(tournament.id, visit.actor, entry_id, **marks)
        back = visit.go_to(
            "organizer-desk",
            saying=gettext("Saved: {name}.").format(name=entry.name)
            + (place_given_to(entry) if is_late else ""),
        )
        back["Location"] += f"?{asked.urlencode()}" + (
            "" if asked.get("q") else f"#entry-{entry.number}"
        )
        return back
    signed_up, typed = tournament.entries.signed_up(), asked.get("q", "")
    found = find_entries(signed_up, typed).order_by("folded_name")
    return visit.render(
        "organizer/desk.html",
        typed=typed,
        page=Paginator(found, ENTRIES_PER_PAGE).get_page(asked.get("page")),
        waiting=find_entries(tournament.entries.waiting_list(), typed)[:ENTRIES_PER_PAGE],
        free=free_places(tournament),
        total=signed_up.count(),
        present=signed_up.filter(present=True).count(),
        paid=signed_up.filter(paid=True).count(),
    )
