"""The page on which an organizer adds, changes and removes categories."""

from collections import Counter
from collections.abc import Iterator
from urllib.parse import urlencode

from django import forms
from django.http import HttpResponse

from tournaments.formats.categories import Category, category_called
from tournaments.formats.sources import MAX_ENTRANTS
from tournaments.queries.draws.first_stages import FirstStages
from tournaments.services.setup.categories import remove_category, save_category
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext, ngettext
from tournaments.text.wording import gettext_lazy as _
from tournaments.web.access import organizer_action, organizer_form_page
from tournaments.web.components.basics import Button, Link, Notice, spell_entries
from tournaments.web.editing_form import EditingForm
from tournaments.web.entries.category_labels import terms_of
from tournaments.web.entries.edited_list import EditedListPage, EditedRow
from tournaments.web.forms import MoneyField
from tournaments.web.visit import Visit


class CategoryForm(EditingForm):
    name = forms.CharField(
        label=_("Name"), help_text=_("As Feminino, or Veteranos."), max_length=60
    )
    cap = forms.IntegerField(
        label=_("Number of places"),
        help_text=_("Later sign-ups go on a waiting list. Empty: no limit."),
        required=False,
        min_value=2,
        max_value=MAX_ENTRANTS,
    )
    fee = MoneyField(
        label=_("Fee per dupla, in reais"),
        help_text=_("Empty: the tournament's. 0: no fee."),
        keeps_zero=True,
    )
    min_age = forms.IntegerField(
        label=_("Minimum age"),
        help_text=_("On the tournament's day. The sign-up then asks for dates of birth."),
        required=False,
        min_value=1,
        max_value=120,
    )


@organizer_form_page
def categories(visit: Visit) -> HttpResponse:
    """With `?name=`, the form is that category's, and otherwise a new one's."""
    tournament, name = visit.tournament, visit.request.GET.get("name", "")
    edited = category_called(name, tournament.category_list)
    if name and not edited and not visit.sent:
        return visit.go_to("organizer-categories")
    form = CategoryForm(visit.sent, initial=edited.model_dump() if edited else {"name": name})
    if form.is_valid():
        with form.explaining():
            typed = form.cleaned_data
            changes = {key: value for key, value in typed.items() if value != form.initial.get(key)}
            save_category(tournament.id, visit.actor, name, changes)
            return visit.go_to("organizer-categories", saying=gettext("Saved."))
    held = Counter(tournament.entries.listed().values_list("category", flat=True))
    page = EditedListPage(
        heading=gettext("Categories"),
        introduction=gettext("Each with its own places, fee or minimum age."),
        notices=[*_notices(visit)],
        rows=[_row(visit, each, held[each.name]) for each in tournament.category_list],
        form_heading=edited.name if edited else gettext("New category"),
        form=form,
        is_editing=bool(name),
        removal=_removal(visit, edited) if edited else None,
        own_url=visit.url("organizer-categories"),
    )
    return visit.show(page)


@organizer_action(on="organizer-categories")
def remove(visit: Visit) -> HttpResponse:
    name = visit.request.POST.get("category", "")
    remove_category(visit.tournament.id, visit.actor, name)
    return visit.go_to(
        "organizer-categories", saying=gettext("{name} was removed.").format(name=name)
    )


def _row(visit: Visit, category: Category, entries: int) -> EditedRow:
    cap = category.cap and ngettext("{n} place", "{n} places", category.cap).format(n=category.cap)
    return EditedRow(
        title=category.name,
        detail=dotted(spell_entries(entries), cap, *terms_of(visit.tournament, category)),
        url=f"{visit.url('organizer-categories')}?{urlencode({'name': category.name})}",
    )


def _removal(visit: Visit, category: Category) -> Button:
    url = visit.url("organizer-remove-category")
    return Button(gettext("Remove the category"), url, "btn--alert", "category", category.name)


def _notices(visit: Visit) -> Iterator[Notice]:
    tournament, first_stages = visit.tournament, FirstStages(visit.tournament)
    link = Link(gettext("Change the format"), visit.url("organizer-plan"))
    if tournament.has_several_categories and not tournament.is_divided:
        said = gettext("For now all categories play in one draw. The format can give each its own.")
        yield Notice(said, link=link)
    elif names := [
        each.name for each in tournament.category_list if not first_stages.line_for(each.name)
    ]:
        yield Notice(
            gettext("No stage takes {names} yet.").format(names=", ".join(names)), link=link
        )
