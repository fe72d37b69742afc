"""Where a stage's entries come from, in plain words."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from django import forms

from rules.game import Json
from tournaments.formats.graph import Graph
from tournaments.formats.knockouts.knockout import SingleElimination
from tournaments.formats.leagues.teams import TeamLeague
from tournaments.formats.sources import MAX_ENTRANTS, Source
from tournaments.queries.draws.titles import stage_titles
from tournaments.text.spelling import fold_name
from tournaments.text.wording import gettext as _
from tournaments.web.setup.plan_editor.diagram import runs_of

MAX_NAME = 60
MOST_MATCHES_BEFORE_LOSING = 12
_EVERYONE, _NAMED, _QUALIFIERS = "everyone", "named", "qualifiers"
DETAILS = ("category", "places", "losers_of_round")
"""Each is a way to choose, and the field that then says which."""


class PlacesField(forms.CharField):
    """As 3, 4 or 9-16, and as people say it: 3º e 4º, or 9 a 16."""

    def prepare_value(self, value: Any) -> Any:
        if not isinstance(value, list):
            return value
        return ", ".join(f"{a}-{b}" if a < b else str(a) for a, b in runs_of(value))

    def clean(self, value: Any) -> list[int] | None:
        typed = re.sub(r"(?<=[0-9])[ºª°o]", "", super().clean(value).lower())
        typed = re.sub(r" ?(?:[-–]|\b(?:ao?|até|to)\b) ?", "-", " ".join(typed.split()))
        places: set[int] = set()
        for part in {*re.split(r"[ ,;]+", typed)} - {"", "e", "and"}:
            found = re.fullmatch(r"([0-9]{1,4})(?:-([0-9]{1,4}))?", part)
            first, last = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
            if not 1 <= first <= last <= MAX_ENTRANTS:
                raise forms.ValidationError(_("Type the places, as 3, 4 or 9-16."))
            places.update(range(first, last + 1))
        return sorted(places) or None


def name_field(label: str, help_text: str = "", initial: str = "") -> forms.Field:
    return forms.RegexField(
        r"^[^\x00-\x1f]*$",
        label=label,
        help_text=help_text,
        initial=initial,
        max_length=MAX_NAME,
        required=False,
        strip=True,
    )


def source_fields(graph: Graph, number: int, categories: Sequence[str]) -> dict[str, forms.Field]:
    source = graph.sources[number]
    choices = dict(_choices(graph, number, categories))
    fields: dict[str, forms.Field] = {
        "source": forms.ChoiceField(
            label=_("Who plays it"), choices=choices, initial=_answer(source), required=False
        ),
        "category": name_field(_("The new category's name")),
        "places": PlacesField(
            label=_("Which places"),
            help_text=_("Of each group, or of the one table. As 3, 4 or 9-16."),
            initial=source.places,
            required=False,
        ),
        "losers_of_round": forms.IntegerField(
            label=_("In which of their matches"),
            help_text=_("1 is whoever loses their first match. A bye does not count."),
            initial=source.losers_of_round or 1,
            min_value=1,
            max_value=MOST_MATCHES_BEFORE_LOSING,
            required=False,
        ),
    }
    offered = {"source", *(answer.partition(":")[0] for answer in choices)}
    return {name: field for name, field in fields.items() if name in offered}


def answers_needing(detail: str, number: int) -> list[str]:
    return [detail, *(f"{detail}:{earlier}" for earlier in range(1, number))]


def missing_detail(typed: Json) -> str | None:
    way = typed.get("source", "").partition(":")[0]
    return way if way in DETAILS and way in typed and not typed[way] else None


def source_in(typed: Json) -> Source | None:
    """None if the form did not say."""
    way, _colon, which = typed["source"].partition(":")
    if way == _NAMED:
        return Source(category=which)
    if not way:
        return None
    detail = {way: typed[way]} if way in DETAILS else {}
    return Source(stage=int(which) if which else None, **detail)


def _answer(source: Source) -> str:
    if source.stage is None:
        return f"{_NAMED}:{source.category}" if source.category else _EVERYONE
    way = next((each for each in DETAILS if getattr(source, each)), _QUALIFIERS)
    return f"{way}:{source.stage}"


def _choices(graph: Graph, number: int, categories: Sequence[str]) -> Iterator[tuple[str, str]]:
    """What can work, and whatever it has now."""
    own, titles = graph.sources[number], stage_titles(graph)
    yield _EVERYONE, _("Everyone who signed up")
    names = [*categories, *graph.categories, *filter(None, [own.category])]
    for name in {fold_name(name): name for name in names}.values():
        yield f"{_NAMED}:{name}", _("The category {name}").format(name=name)
    yield "category", _("A new category")
    for earlier in range(1, number):
        stage = graph[earlier]
        is_teams = isinstance(stage, TeamLeague)
        ways = [
            (_QUALIFIERS, _("Whoever goes on from: {stage}"), not is_teams),
            ("places", _("Some places of: {stage}"), bool(stage.columns) and not is_teams),
            (
                "losers_of_round",
                _("Whoever loses in: {stage}"),
                isinstance(stage, SingleElimination),
            ),
        ]
        for way, label, can_work in ways:
            if can_work or f"{way}:{earlier}" == _answer(own):
                yield f"{way}:{earlier}", label.format(stage=titles[earlier])
