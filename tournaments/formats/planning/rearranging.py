"""Moving and removing a plan's stages, so that the others keep their entries."""

from tournaments.formats.format import Format
from tournaments.formats.graph import Graph
from tournaments.formats.sources import Source


def may_move_up(graph: Graph, number: int) -> bool:
    """Not above the stage that it takes from, unless the two are links of a plain chain."""
    if number not in graph.sources or number == 1:
        return False
    source = graph.sources[number]
    is_a_link = source.takes_qualifiers and graph.followers_of(number - 1) == [number]
    return source.stage != number - 1 or is_a_link


def moved_up(graph: Graph, number: int) -> list[Format]:
    if not may_move_up(graph, number):
        return [*graph.stages]
    order = [*graph.sources]
    order.insert(number - 2, order.pop(number - 1))
    if graph.sources[number].stage != number - 1:
        return graph.rearranged(order)
    # Two links change places, so each takes whatever the other took.
    return [_taking(graph[was], graph[now].source) for now, was in enumerate(order, 1)]


def without(graph: Graph, number: int) -> list[Format]:
    """Its first follower takes its place, and the other followers then take from that one."""
    kept = [each for each in graph.sources if each != number]
    if not kept or number not in graph.sources:
        return [*graph.stages]
    stages, followers = [*graph.stages], graph.followers_of(number)
    for each in followers:
        from_the_heir = graph.sources[each].model_copy(update={"stage": followers[0]})
        source = graph.sources[number] if each == followers[0] else from_the_heir
        stages[each - 1] = _taking(graph[each], source)
    return Graph(stages).rearranged(kept)


def _taking(stage: Format, source: Source | None) -> Format:
    return stage.model_copy(update={"source": source})
