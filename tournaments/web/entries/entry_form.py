"""One entry's form, for the organizer and for the public sign-up."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from django import forms
from django.http import QueryDict

from tournaments.formats.categories import Category
from tournaments.models import Entry, Tournament
from tournaments.queries.draws.first_stages import FirstStages
from tournaments.queries.entries.capacity import Capacity
from tournaments.queries.entries.categories import has_begun_for, open_categories
from tournaments.queries.entries.waiting_list import obstacles_to_signing_up
from tournaments.queries.money.fees import charges_a_fee
from tournaments.services.entries.details import EntryDetails, details_of
from tournaments.services.entries.signups import AlreadySignedUp
from tournaments.services.problems import Problem
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _
from tournaments.web.editing_form import EditingForm
from tournaments.web.entries.category_labels import places_left, terms_of
from tournaments.web.entries.private_fields import PrivateFields, birth_field_name
from tournaments.web.forms import MoneyField, RadioList

Saved = TypeVar("Saved")


class EntryForm(EditingForm):
    def __init__(
        self,
        tournament: Tournament,
        *args: Any,
        entry: Entry | None = None,
        category: str = "",
        is_public: bool = False,
    ) -> None:
        """`category` is the one that a new entry starts with."""
        super().__init__(*args)
        self.size = tournament.ruleset.side_size
        self.namesake_question = ""
        known = details_of(entry) if entry else EntryDetails([""] * self.size, category=category)
        self._category, self._is_editing = known.category, entry is not None
        self._fee = known.fee
        offered = open_categories(tournament) if is_public else tournament.category_list
        self._private = PrivateFields(tournament, entry, offered, is_public=is_public)
        if is_public and tournament.has_several_categories:
            self.fields["category"] = _public_category_field(tournament, offered, category)
        elif offered and not is_public:
            self.fields["category"] = _category_field(offered, known.category, is_new=not entry)
        for position, player in enumerate(known.players):
            label = _("Player {n}").format(n=position + 1)
            self.fields[f"player_{position}"] = forms.CharField(label=label, initial=player)
        self.fields |= self._private.birth_fields()
        self.fields["name"] = forms.CharField(
            label=_("The dupla's name"),
            help_text=_("Optional. Without one, the players' names are used."),
            required=False,
            initial=known.name,
        )
        if self.size == 1:
            self.fields["player_0"].label = _("Name")
            self.fields["name"].widget = forms.HiddenInput()
        self.fields["club"] = forms.CharField(
            label=_("Club"),
            help_text=_("Optional. The draw keeps duplas of one club apart."),
            required=False,
            initial=known.club,
        )
        self.fields["reserves"] = forms.CharField(
            label=_("Reserves"),
            help_text=_("Optional. Separate them with commas."),
            required=False,
            initial=", ".join(known.reserves),
        )
        self.fields["contact"] = forms.CharField(
            label=_("Contact"),
            help_text=_("Only the organizers see it."),
            required=False,
            initial=known.contact,
        )
        if is_public:
            self.fields["contact"].label = "WhatsApp"
        else:
            has_begun = not tournament.awaits_a_first_draw or (
                entry is not None and has_begun_for(FirstStages(tournament), entry.category)
            )
            self.fields["seed"] = forms.IntegerField(
                label=_("Seed"),
                help_text=_("Optional. 1 is the favourite; byes go to the top seeds."),
                required=False,
                disabled=has_begun,
                initial=known.seed,
            )
            if charges_a_fee(tournament) or known.fee is not None:
                self.fields["fee"] = MoneyField(
                    label=_("Its own fee, in reais"),
                    help_text=_("Empty: the usual fee. 0: it pays nothing."),
                    keeps_zero=True,
                    initial=known.fee,
                )
        self.fields |= self._private.answer_fields()
        # On a phone, the keyboard would hide the choice that comes first.
        self.focus(None if is_public and "category" in self.fields else "player_0")

    def full_clean(self) -> None:
        """A page that was opened before a field existed leaves what is stored in it."""
        if self._is_editing and isinstance(self.data, QueryDict):
            self.data = self.data.copy()
            for name in self.fields.keys() - {*self.data}:
                self.data.setdefault(f"shown-{name}", "[]")
        super().full_clean()

    def explain(self, problem: Problem) -> None:
        field = birth_field_name(problem.details.get("player"))
        if field in self.fields:
            self.add_error(field, problem.message)
        else:
            super().explain(problem)

    def saved_by(self, save: Callable[[EntryDetails], Saved]) -> Saved | None:
        if not self.is_valid():
            return None
        typed = self.cleaned_data
        players = [typed[f"player_{position}"] for position in range(self.size)]
        reserves = [name for name in typed["reserves"].split(",") if name.strip()]
        try:
            return save(
                EntryDetails(
                    players,
                    typed["name"],
                    typed.get("seed"),
                    typed["club"],
                    reserves,
                    "namesakes" in self.data,
                    typed["contact"],
                    typed.get("category", self._category),
                    self._private.birth_dates_in(typed),
                    self._private.answers_in(typed),
                    fee=typed.get("fee", self._fee),
                )
            )
        except AlreadySignedUp:
            raise  # it is no fault in the form, and has a page of its own
        except Problem as problem:
            if problem.code == "player_repeated":
                self.namesake_question = problem.message
                self.focus(None)
            else:
                self.explain(problem)
        return None


def _category_field(offered: Sequence[Category], own: str, *, is_new: bool) -> forms.Field:
    names = [*dict.fromkeys([*(each.name for each in offered), *filter(None, [own])])]
    return forms.ChoiceField(
        label=_("Category"),
        choices=[("", "–"), *((name, name) for name in names)],
        required=False,
        initial=names[0] if is_new and len(names) == 1 else own,
    )


def _public_category_field(
    tournament: Tournament, offered: Sequence[Category], chosen: str
) -> forms.Field:
    places = Capacity(tournament)
    obstacles = obstacles_to_signing_up(tournament, [each.name for each in offered])

    def label(category: Category) -> str:
        must_wait = obstacles[category.name] is not None
        room = places_left(places.free_in(category.name)).rstrip(".") if category.cap else ""
        return dotted(
            category.name, *terms_of(tournament, category), _("waiting list") if must_wait else room
        )

    closed = _("The sign-up for that category is closed. Talk to the organizer.")
    return forms.ChoiceField(
        label=_("Category"),
        choices=[(each.name, label(each)) for each in offered],
        initial=chosen,
        error_messages={"invalid_choice": closed},
        widget=RadioList,
    )
