"""Who did what."""

from dataclasses import dataclass
from typing import ClassVar

from django import forms
from django.core.paginator import Paginator
from django.http import HttpResponse

from tournaments.queries.accounts.activity import Activity, activity_in, described
from tournaments.services.accounts.staff import OFFICIALS
from tournaments.text.wording import gettext as _
from tournaments.web.access import organizer_page
from tournaments.web.components.basics import Pager, day_and_hour, pager_for
from tournaments.web.forms import Form
from tournaments.web.frame import Page
from tournaments.web.visit import Visit

ROWS_PER_PAGE = 50


class FilterForm(Form):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit.request.GET)
        people = visit.tournament.staff.filter(role__in=OFFICIALS).values_list("id", "name")
        self.fields["author"] = forms.TypedChoiceField(
            label=_("Person"),
            choices=[("", _("Everyone")), *people],
            coerce=int,
            empty_value=None,
            required=False,
        )
        self.fields["no_records"] = forms.BooleanField(
            label=_("Leave out the score sheets"), required=False
        )


@dataclass(frozen=True, slots=True)
class ActivityRow:
    time: str
    done: Activity


@dataclass(frozen=True)
class ActivityPage(Page):
    template: ClassVar[str] = "accounts/activity.html"
    form: FilterForm
    rows: list[ActivityRow]
    pager: Pager | None


@organizer_page
def activity(visit: Visit) -> HttpResponse:
    form = FilterForm(visit)
    chosen = form.cleaned_data if form.is_valid() else {}
    found = activity_in(
        visit.tournament, author=chosen.get("author"), with_records=not chosen.get("no_records")
    )
    page = Paginator(found, ROWS_PER_PAGE).get_page(visit.request.GET.get("page"))
    rows = [
        ActivityRow(day_and_hour(each.at), each) for each in described(visit.tournament, [*page])
    ]
    return visit.show(ActivityPage(form, rows, pager_for(visit.request, page)))
