"""Where each stage's entries come from and go to, in words."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from tournaments.formats.format import Format
from tournaments.formats.graph import Graph
from tournaments.formats.knockouts.bracket import Bracket, odd_part
from tournaments.formats.leagues.groups import RoundRobin
from tournaments.queries.draws.titles import stage_titles
from tournaments.text.wording import gettext as _


def names_its_stages(graph: Graph) -> bool:
    """In a plain list of stages, "the next one" says it all."""
    return not graph.is_a_chain or any(stage.name for stage in graph.stages)


def destination_names(graph: Graph, number: int) -> dict[int, str]:
    """Of that stage's followers, the best first. None where they would tell nothing."""
    followers = graph.followers_of(number)
    if len(followers) < 2 and not any(graph[each].name for each in followers):
        return {}
    titles = stage_titles(graph)
    in_order = sorted(followers, key=lambda each: min(graph.places_taken_by(each), default=0))
    return {each: graph[each].name or titles[each] for each in in_order}


def where_they_go(graph: Graph, number: int) -> Iterator[str]:
    """A sentence for each stage that takes from that one, unless the plan makes it plain."""
    stage = graph[number]
    stops_short = isinstance(stage, Bracket) and odd_part(stage.advance or 1) > 1
    titles = stage_titles(graph) if stops_short or names_its_stages(graph) else {}
    for follower in graph.followers_of(number) if titles else ():
        said = _("To {stage}: {who}.")
        yield said.format(stage=titles[follower], who=_who_is_taken(graph, follower))


def where_they_come_from(graph: Graph, number: int) -> str:
    source = graph.sources[number]
    if source.category:
        return _("It is played by the duplas of the category {name}.").format(name=source.category)
    if source.stage is None:
        return _("It is played by everyone who signed up.")
    said = _("From {stage} come: {who}.")
    return said.format(stage=stage_titles(graph)[source.stage], who=_who_is_taken(graph, number))


def _who_is_taken(graph: Graph, number: int) -> str:
    source = graph.sources[number]
    before = graph[source.stage or 0]
    if source.losers_of_round == 1:
        return _("those who lose their first match, byes aside")
    if source.losers_of_round:
        said = _("those who lose their match number {n}, byes aside")
        return said.format(n=source.losers_of_round)
    if not source.places and not before.columns:
        return _("the {n} who are left at the end").format(n=before.advance)
    taken = source.places or range(1, (before.advance or 0) + 1)
    places = spell_the_rest(before, taken) or spell_places(taken)
    if not isinstance(before, RoundRobin) or before.groups == 1:
        return _("{places} in the standings").format(places=places)
    if before.best_runners_up and not source.places:
        said = _("{places} of each group, and the best {n} of the next placed")
        return said.format(places=places, n=before.best_runners_up)
    return _("{places} of each group").format(places=places)


def spell_the_rest(stage: Format, places: Sequence[int]) -> str:
    """Empty unless they are all from some place down."""
    return _("place {n} onwards").format(n=places[0]) if stage.are_all_the_rest(places) else ""


def spell_places(places: Sequence[int]) -> str:
    """As "1º, 2º" or "1º, 5º–8º"."""
    spelt = []
    for _offset, found in groupby(enumerate(places), lambda each: each[1] - each[0]):
        run = [f"{place}º" for _index, place in found]
        spelt += run if len(run) < 3 else [f"{run[0]}–{run[-1]}"]
    return ", ".join(spelt)
