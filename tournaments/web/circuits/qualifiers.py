"""The organizer of a final brings in the best of its qualifiers, after a preview."""

import re
from dataclasses import dataclass
from typing import ClassVar

from django import forms
from django.http import HttpResponse

from tournaments.formats.sources import MAX_ENTRANTS
from tournaments.queries.accounts.roles import organized_by
from tournaments.services.entries.qualifiers import Qualifying, enter_qualified, read_qualifiers
from tournaments.services.problems import Problem
from tournaments.text.wording import gettext, ngettext
from tournaments.text.wording import gettext_lazy as _
from tournaments.web.access import organizer_action, organizer_form_page
from tournaments.web.circuits.qualifiers_preview import Preview, preview_of
from tournaments.web.forms import Form, LinesField, numbers_in
from tournaments.web.frame import Page
from tournaments.web.visit import Visit


class QualifiersForm(Form):
    own = forms.MultipleChoiceField(
        label=_("Your qualifiers"), required=False, widget=forms.CheckboxSelectMultiple
    )
    others = LinesField(
        label=_("Other organizers' qualifiers"),
        help_text=_(
            "Paste each one's public link on a line. They are taken in this order, after those "
            "ticked above."
        ),
        max_length=40_000,
    )
    top = forms.IntegerField(
        label=_("How many go on from each"),
        help_text=_("In a qualifier with categories, that many from each category."),
        min_value=1,
        max_value=MAX_ENTRANTS,
    )

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit.sent)
        self._visit, final = visit, visit.tournament
        self._own = {
            each.slug: f"{each.name} · {each.date:%d/%m/%Y}"
            for each in organized_by(visit.actor).order_by("date", "id")
            if each != final and each.ruleset.side_size == final.ruleset.side_size
        }
        own = self.fields["own"]
        assert isinstance(own, forms.MultipleChoiceField)
        own.choices = [*self._own.items()]
        sent = final.entries.exclude(qualified_as="").values_list("qualified_as", flat=True)
        before = [*dict.fromkeys(each.partition(":")[0] for each in sent)]
        others = [slug for slug in before if slug not in self._own]
        self.initial = {"own": before, "others": others}
        if not self._own:
            del self.fields["own"]

    def read(self) -> Qualifying | None:
        """None if it is not valid, and it then says why."""
        if not self.is_valid():
            return None
        pasted = [_slug_in(line) for line in self.cleaned_data["others"] if line.strip()]
        ticked = {*self.cleaned_data.get("own", ())} - {*pasted}
        slugs = [*(each for each in self._own if each in ticked), *pasted]
        if not slugs:
            self.add_error(None, gettext("Choose at least one qualifier."))
            return None
        visit = self._visit
        with self.explaining():
            read = read_qualifiers(visit.tournament, visit.actor, slugs, self.cleaned_data["top"])
            # A pick may be left over from a qualifier that has just been unticked.
            return read.with_picks(numbers_in(visit.request.POST, "picks"))
        return None


def _slug_in(line: str) -> str:
    """Of a link to any of its pages, or the address alone."""
    found = re.search(r"/[to]/([\w-]+)", line)
    return found[1] if found else line.strip(" \t/")


@dataclass(frozen=True)
class QualifiersPage(Page):
    template: ClassVar[str] = "circuits/qualifiers.html"
    form: QualifiersForm
    preview: Preview | None


@organizer_form_page
def preview(visit: Visit) -> HttpResponse:
    form = QualifiersForm(visit)
    return _show(visit, form, form.read())


@organizer_action(on="organizer-qualifiers")
def save(visit: Visit) -> HttpResponse:
    form = QualifiersForm(visit)
    if qualifying := form.read():
        with form.explaining():
            added = enter_qualified(
                visit.tournament.id,
                visit.actor,
                qualifying,
                namesakes=True,  # the preview named them
                seen=visit.request.POST.get("seen", ""),
                consent=visit.consent,
            )
            said = ngettext("{n} dupla was signed up.", "{n} duplas were signed up.", len(added))
            said = said.format(n=len(added)) if added else gettext("Everyone is in already.")
            return visit.go_to("organizer-entries", saying=said)
    return _show(visit, form, qualifying)


def _show(visit: Visit, form: QualifiersForm, qualifying: Qualifying | None) -> HttpResponse:
    shown = None
    if qualifying:
        try:
            shown = preview_of(visit.tournament, qualifying)
        except Problem as problem:
            if not form.errors:  # or saving has just said the same
                form.explain(problem)
    return visit.show(QualifiersPage(form, shown))
