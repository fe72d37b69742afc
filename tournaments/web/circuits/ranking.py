"""A circuit's ranking, which is public."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tournaments.models import Circuit
from tournaments.queries.setup.circuit_scores import Scored
from tournaments.queries.setup.circuits import Ranked, Ranking, ranking_of
from tournaments.text.joining import dotted
from tournaments.text.spelling import fold_name
from tournaments.text.wording import gettext as _
from tournaments.text.wording import ngettext
from tournaments.web.circuits.namesakes import known_by
from tournaments.web.components.basics import Link, Notice, Tag, with_query
from tournaments.web.frame import Page, show

MOST_NAMES_IN_A_NOTICE = 5
_ENTRIES, _PLAYERS, _CLUBS = "entries", "players", "clubs"


@dataclass(frozen=True, slots=True)
class RankingRow:
    position: int
    name: str
    detail: str
    """Its club, and more where another row has the same name."""
    results: str
    points: int
    tag: Tag | None = None


@dataclass(frozen=True)
class RankingPage(Page):
    template: ClassVar[str] = "circuits/ranking.html"
    circuit: Circuit
    is_owner: bool
    assumption: Notice | None
    tabs: list[Link]
    categories: list[Link]
    rows: list[RankingRow]
    under_each_name: str
    tournaments: list[Link]
    notes: list[str]


@never_cache
@require_safe
def ranking(request: HttpRequest, name: str) -> HttpResponse:
    circuit = get_object_or_404(Circuit, slug=name)
    found, is_owner = ranking_of(circuit), circuit.owner_id == request.user.pk
    labels = _tab_labels(circuit, found)
    tab = next((each for each in labels if each in request.GET), next(iter(labels)))
    category = _chosen_category(request, found)
    if tab == _CLUBS:
        rows = [*map(_club_row, found.clubs)]
    else:
        ranked = found.players if tab == _PLAYERS else found.entries
        rows = [_row(each, found) for each in ranked if each.category == category]
    page = RankingPage(
        circuit=circuit,
        is_owner=is_owner,
        assumption=None if tab == _CLUBS else _assumption(circuit, found, is_owner=is_owner),
        tabs=[
            Link(label, with_query(request, **dict.fromkeys(labels) | {each: ""}), each == tab)
            for each, label in labels.items()
        ],
        categories=[
            Link(each or _("No category"), with_query(request, category=each), each == category)
            for each in found.categories
            if tab != _CLUBS and any(found.categories)
        ],
        rows=rows,
        under_each_name=_("Under each name, its points in:")
        if tab == _CLUBS
        else _("Under each name, its place in:"),
        tournaments=[
            Link(t.name, reverse("public-places", args=[t.slug])) for t in found.tournaments
        ],
        notes=[*_notes(circuit, tab)],
    )
    return show(request, page)


def _tab_labels(circuit: Circuit, found: Ranking) -> dict[str, str]:
    """Where everyone plays alone, the line-ups are the players."""
    sizes = {each.ruleset.side_size for each in found.tournaments}
    labels = {_ENTRIES: _("Duplas") if sizes <= {2} else _("The teams"), _PLAYERS: _("Players")}
    if sizes == {1} and circuit.by == Circuit.By.LINEUP:
        del labels[_ENTRIES]
    return labels | ({_CLUBS: _("Clubs")} if found.clubs else {})


def _chosen_category(request: HttpRequest, found: Ranking) -> str:
    first = next(iter(found.categories), "")
    asked = fold_name(request.GET.get("category", first))
    return next((each for each in found.categories if fold_name(each) == asked), first)


def _notes(circuit: Circuit, tab: str) -> Iterator[str]:
    if circuit.best:
        yield ngettext(
            "Only the best result counts. Those in brackets were dropped.",
            "Only the best {n} results count. Those in brackets were dropped.",
            circuit.best,
        ).format(n=circuit.best)
    if tab == _CLUBS:
        yield _(
            "A club adds up the points of its entries' places, or of as many as the tournament "
            "counts. In a league of teams it scores by its own place. Ties go to the better place."
        )
    elif tab == _ENTRIES and circuit.by == Circuit.By.NAME:
        yield _("A team is recognised by its name, whoever plays. Ties go to the better place.")
    else:
        yield _(
            "People are recognised by name, so spell it the same each time. Ties go to the better "
            "place."
        )


def _assumption(circuit: Circuit, found: Ranking, *, is_owner: bool) -> Notice | None:
    assumed = [each.spelled for each in found.names.values() if each.is_assumed]
    if not assumed:
        return None
    listed = ", ".join(assumed[:MOST_NAMES_IN_A_NOTICE])
    if more := len(assumed[MOST_NAMES_IN_A_NOTICE:]):
        listed += f" (+{more})"
    said = _(
        "Until the organizer confirms, this ranking assumes that players with the same name are "
        "one person: {names}."
    )
    link = Link(_("Answer now"), reverse("circuit-people", args=[circuit.slug]))
    return Notice(said.format(names=listed), icon="alert", link=link if is_owner else None)


def _row(ranked: Ranked, found: Ranking) -> RankingRow:
    first, *partners = ranked.players
    name = found.names[first.known_as]
    return RankingRow(
        position=ranked.position,
        name=ranked.name,
        detail=known_by(first) if name.is_shared and not partners else ranked.club,
        results=_results(ranked, [f"{place}º" if place else "–" for place in ranked.places]),
        points=ranked.points,
        tag=Tag(_("To be confirmed"), "tag--call") if name.is_assumed and not partners else None,
    )


def _club_row(club: Scored) -> RankingRow:
    results = _results(club, [str(score.points) if score else "–" for score in club.scores])
    return RankingRow(club.position, club.name, "", results, club.points)


def _results(row: Scored, in_each: list[str]) -> str:
    dropped = row.dropped
    return dotted(*(f"({each})" if n in dropped else each for n, each in enumerate(in_each)))
