"""A plan as boxes and arrows, and in a sentence."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from tournaments.formats.graph import Counts, Graph, Turnout
from tournaments.formats.leagues.groups import RoundRobin
from tournaments.formats.leagues.swiss import Swiss
from tournaments.formats.leagues.teams import USUAL_TEAM_SIZE, TeamLeague
from tournaments.queries.draws.onward import spell_the_rest
from tournaments.queries.draws.titles import format_title, stage_title
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _
from tournaments.text.wording import ngettext
from tournaments.web.components.basics import spell_entries


@dataclass(frozen=True, slots=True)
class Box:
    """One stage, under the arrow that says who comes into it."""

    takes: str
    title: str
    detail: str
    ends_a_title: bool
    followers: list["Box"]

    @property
    def width(self) -> int:
        """The most stages that stand side by side under it."""
        return sum(each.width for each in self.followers) or 1

    @property
    def forks(self) -> bool:
        return self.width > 1

    @property
    def has_many_followers(self) -> bool:
        """More than fit side by side on a phone."""
        return len(self.followers) > 1 and self.width > 2


@dataclass(frozen=True, slots=True)
class Diagram:
    openings: list[Box]
    sentence: str


def diagram_of(graph: Graph, turnout: Turnout) -> Diagram:
    counts = graph.counts_from({n: c for n, c in turnout.counts_in(graph).items() if c >= 2})

    def box(number: int) -> Box:
        return Box(
            takes=_who_comes(graph, number),
            title=stage_title(graph[number]),
            detail=_detail(graph, number, counts, turnout),
            ends_a_title=graph.ends_a_title(number),
            followers=[*map(box, graph.followers_of(number))],
        )

    return Diagram([*map(box, graph.openings)], _sentence(graph))


def runs_of(places: Sequence[int]) -> list[tuple[int, int]]:
    """The first and last of each. Only three places in a row, or more, make a run."""
    found = []
    for _gap, run in groupby(enumerate(places), lambda each: each[1] - each[0]):
        in_a_row = [place for _index, place in run]
        found += [(in_a_row[0], in_a_row[-1])] if len(in_a_row) > 2 else [(n, n) for n in in_a_row]
    return found


def _spell_places(places: Sequence[int]) -> str:
    one, run = _("place {n}"), _("places {first} to {last}")
    return _listed(
        [
            one.format(n=first) if first == last else run.format(first=first, last=last)
            for first, last in runs_of(places)
        ]
    )


def _who_comes(graph: Graph, number: int) -> str:
    source = graph.sources[number]
    if source.stage is None:
        return source.category or ""
    if source.losers_of_round == 1:
        return _("whoever loses their first match")
    if source.losers_of_round:
        return _("whoever loses their match no. {n}").format(n=source.losers_of_round)
    before = graph[source.stage]
    places = source.places or range(1, (before.advance or 0) + 1)
    if not places or not (source.places or before.columns):
        return _("whoever goes on")
    said = spell_the_rest(before, places) or _spell_places(places)
    if isinstance(before, RoundRobin) and before.groups != 1:
        said = _("{places} of each group").format(places=said)
        if before.best_runners_up and source.takes_qualifiers:
            said = _("{these}, and {n} more").format(these=said, n=before.best_runners_up)
    return said


def _detail(graph: Graph, number: int, counts: Counts, turnout: Turnout) -> str:
    stage, count = graph[number], counts.get(number, 0)
    kind = format_title(stage) if stage.name else ""
    if count < 2:
        return kind
    shape = ""
    if isinstance(stage, TeamLeague):
        is_known = 2 <= turnout.clubs <= count
        clubs = turnout.clubs if is_known else max(2, count // USUAL_TEAM_SIZE)
        teams = _("{n} clubs of {entries}").format(n=clubs, entries=spell_entries(count // clubs))
        return dotted(kind, teams)
    if isinstance(stage, RoundRobin) and stage.groups != 1:
        groups = stage.group_count(count)
        shape = ngettext("{n} group", "{n} groups", groups).format(n=groups)
    elif isinstance(stage, Swiss):
        rounds = stage.round_count(count)
        shape = ngettext("{n} round", "{n} rounds", rounds).format(n=rounds)
    return dotted(kind, *(each.replace(" ", "\u00a0") for each in (spell_entries(count), shape)))


def _sentence(graph: Graph) -> str:
    """Categories that are played alike are said together."""
    categories_by_route: dict[str, list[str]] = {}
    for number in graph.openings:
        categories_by_route.setdefault(_route(graph, number), []).append(graph.category_of(number))
    return " ".join(
        f"{_listed(categories)}: {route}." if any(categories) else f"{route}."
        for route, categories in categories_by_route.items()
    )


def _route(graph: Graph, number: int) -> str:
    route, closing = stage_title(graph[number]), graph.closing(number)
    if beside := [each for each in graph.followers_of(number) if each not in closing]:
        others = _listed([_route(graph, each) for each in beside])
        route = _("{stage}, with {others} beside it").format(stage=route, others=others)
    if closing:
        others = _listed([_route(graph, each) for each in closing])
        route = _("{stage}, then {others}").format(stage=route, others=others)
    return route


def _listed(names: Sequence[str]) -> str:
    if len(names) == 1:
        return names[0]
    return _("{some} and {last}").format(some=", ".join(names[:-1]), last=names[-1])
