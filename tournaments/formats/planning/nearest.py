"""The plan that can be played, and is nearest to one that cannot."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rules.game import Json
from rules.phrases import Phrase, phrase
from rules.refusal import Refusal
from scoring.standings import Criterion
from tournaments.formats.format import Format
from tournaments.formats.graph import Counts, Graph
from tournaments.formats.plans import ImpossiblePlan, check_plan, read_stage

_SMALL_FIGURES = 64
_MOST_STAGES_CHECKED = 2000
"""Past this the search gives up, since a write may be waiting for it."""
_PLAINEST = "single-elimination"


@dataclass(frozen=True, slots=True)
class Nearest:
    stages: Sequence[Format]
    counts: Counts
    changes: Sequence[Phrase] = ()

    @property
    def described(self) -> Phrase:
        return phrase("The nearest plan that works: {changes}.", changes=[*self.changes])


def nearest_to(refused: ImpossiblePlan) -> Nearest | None:
    """One fault at a time, each by the smallest change that gets past it."""
    plan, number = Nearest(refused.stages, refused.counts), refused.number
    tries = iter(range(_MOST_STAGES_CHECKED // len(plan.stages)))
    while number:
        mendings = (each for _try, each in zip(tries, _mendings(plan, number), strict=False))
        tried = ((each, _first_fault(each)) for each in mendings)
        better = next((each for each in tried if _is_progress(plan, number, *each)), None)
        if better is None:
            return None
        plan, number = better
    return plan


def _first_fault(plan: Nearest) -> int:
    try:
        check_plan(plan.stages, plan.counts)
    except ImpossiblePlan as refused:
        return refused.number
    return 0


def _is_progress(plan: Nearest, number: int, mended: Nearest, fault: int) -> bool:
    return not fault or fault > number or len(mended.stages) < len(plan.stages)


def _mendings(plan: Nearest, number: int) -> Iterator[Nearest]:
    """From the gentlest to the most drastic."""
    graph = Graph(plan.stages)
    before = graph.sources[number].stage or number
    yield from _with(plan, number, _without_extras(graph, number))
    yield from _with(plan, number, _other_figures(graph[number], plan.counts))
    if before < number:
        yield from _with(plan, number, _other_places(graph, number))
        yield from _with(plan, before, _without_extras(graph, before))
        yield from _with(plan, before, _other_figures(graph[before], plan.counts))
    for follower in reversed(graph.followers_of(number)):
        yield from _dropping(plan, follower)
    yield from _dropping(plan, number)
    stage = graph[number].model_dump(mode="json", include={"name", "source", "options"})
    if graph[number].format != _PLAINEST:
        stages = [*plan.stages]
        stages[number - 1] = read_stage(stage | {"format": _PLAINEST})
        said = phrase("stage {n} as a knockout", n=number)
        yield Nearest(stages, plan.counts, [*plan.changes, said])


def _with(plan: Nearest, number: int, changes: Iterator[tuple[Json, Phrase]]) -> Iterator[Nearest]:
    stage = plan.stages[number - 1].model_dump(mode="json")
    for change, said in changes:
        if change.keys() <= stage.keys() and stage | change != stage:
            stages = [*plan.stages]
            try:
                stages[number - 1] = read_stage(stage | change)
            except Refusal:
                continue
            said = phrase("stage {n} {change}", n=number, change=said)
            yield Nearest(stages, plan.counts, [*plan.changes, said])


def _without_extras(graph: Graph, number: int) -> Iterator[tuple[Json, Phrase]]:
    if not graph.sends_qualifiers(number):
        yield {"advance": None}, phrase("played to a champion")
    yield {"best_runners_up": 0}, phrase("with no extra places")
    yield {"repechage": None}, phrase("with no repescagem")
    for unfit in (Criterion.BUCHHOLZ, Criterion.PLAYOFF):
        kept = [each.value for each in getattr(graph[number], "tiebreaks", ()) if each is not unfit]
        yield {"tiebreaks": kept}, phrase("without {criterion}", criterion=unfit.label)
    if graph[number].format == "tables":
        yield {"rounds": 3}, phrase("with {n} rounds", n=3)


def _other_figures(stage: Format, counts: Counts) -> Iterator[tuple[Json, Phrase]]:
    figures = {*range(1, _SMALL_FIGURES), *(2**n for n in range(12))}
    figures |= {each for n in counts.values() for each in (n, n - 1, n // 2, n // 4) if each > 0}
    now = stage.model_dump()
    tried = [
        (abs(figure - (now[option] or 0)) / (now[option] or 1), order, figure, option)
        for order, option in enumerate(("groups", "advance"))
        for figure in (figures if option in now else ())
    ]
    for _distance, _order, figure, option in sorted(tried):
        if option == "advance":
            yield {option: figure}, phrase("with {n} going on", n=figure)
        elif figure == 1:
            yield {option: figure}, phrase("with one group")
        else:
            yield {option: figure}, phrase("with {n} groups", n=figure)


def _other_places(graph: Graph, number: int) -> Iterator[tuple[Json, Phrase]]:
    source = graph.sources[number]
    if not source.places or source.stage is None:
        return
    taken = {place for each in graph.siblings_of(number) for place in graph.places_taken_by(each)}
    free = [n for n in range(1, len(taken) + len(source.places) + 1) if n not in taken]
    for places in ([place for place in source.places if place not in taken], free):
        if places := places[: len(source.places)]:
            change = {"from": {"stage": source.stage, "places": places}}
            several = phrase("taking the places {places}", places=places)
            yield change, several if places[1:] else phrase("taking place {n}", n=places[0])


def _dropping(plan: Nearest, number: int) -> Iterator[Nearest]:
    """Without that stage, and those that depend on it."""
    graph = Graph(plan.stages)
    kept = [each for each in graph.sources if each not in graph.starting_at(number)]
    if kept:
        counts = {kept.index(n) + 1: count for n, count in plan.counts.items() if n in kept}
        said = phrase("without stage {n}", n=number)
        yield Nearest(graph.rearranged(kept), counts, [*plan.changes, said])
