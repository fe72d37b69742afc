"""A tournament's stages, read and checked when they are planned."""

from collections.abc import Sequence

from rules.game import Ruleset
from rules.phrases import Phrase, phrase
from rules.refusal import Refusal, read_as
from rules.terms import Terms
from tournaments.formats.format import Format, impossible, with_overrides
from tournaments.formats.graph import Counts, Graph
from tournaments.formats.knockouts.double import DoubleElimination
from tournaments.formats.knockouts.hat import KnockoutFromAHat
from tournaments.formats.knockouts.knockout import SingleElimination
from tournaments.formats.leagues.groups import RoundRobin
from tournaments.formats.leagues.swiss import Swiss
from tournaments.formats.leagues.teams import TeamLeague
from tournaments.formats.tables import Tables

MAX_STAGES = 32
FORMATS: dict[str, type[Format]] = {
    "single-elimination": SingleElimination,
    "double-elimination": DoubleElimination,
    "round-robin": RoundRobin,
    "swiss": Swiss,
    "tables": Tables,
}
_VARIANTS: dict[type[Format], tuple[str, type[Format]]] = {
    SingleElimination: ("redraw", KnockoutFromAHat),
    RoundRobin: ("teams", TeamLeague),
}
"""The option that makes a format another class."""


class ImpossiblePlan(Refusal):
    """It reads, but cannot be played."""

    def __init__(self, stages: Sequence[Format], counts: Counts, number: int, why: Phrase) -> None:
        super().__init__("invalid_plan", None, phrase("Stage {n}: {reason}", n=number, reason=why))
        self.stages, self.counts, self.number = stages, counts, number


def formats_for(ruleset: Ruleset) -> dict[str, type[Format]]:
    return {name: each for name, each in FORMATS.items() if each().most_sides <= ruleset.most_sides}  # type: ignore[call-arg]


def read_stage(raw: object) -> Format:
    name = raw.get("format") if isinstance(raw, dict) else None
    if not isinstance(raw, dict) or not isinstance(name, str) or name not in FORMATS:
        raise impossible(
            phrase("A stage needs a “format”, one of: {known}.", known=", ".join(FORMATS))
        )
    kind = FORMATS[name]
    if kind in _VARIANTS and raw.get(_VARIANTS[kind][0]):
        kind = _VARIANTS[kind][1]
    return read_as(kind, raw, "invalid_plan")


def read_plan(ruleset: Ruleset, raw_stages: Sequence[object]) -> list[Format]:
    if not 1 <= len(raw_stages) <= MAX_STAGES:
        raise impossible(phrase("A tournament has from 1 to {n} stages.", n=MAX_STAGES))
    stages = [read_stage(raw) for raw in raw_stages]
    for stage in stages:
        _check_match_options(ruleset, stage)
    check_plan(stages, {})
    return stages


def check_plan(stages: Sequence[Format], known: Counts) -> None:
    """`known` says how many entries go into some of the stages."""
    graph = Graph(stages)
    number = 0
    try:
        for number in graph.sources:
            _check_source(graph, number)
        counts = graph.counts_from(known)
        for number in graph.sources:
            _check_stage(graph, number, counts)
    except Refusal as refusal:
        raise ImpossiblePlan(stages, known, number, refusal.reason) from refusal


def _check_match_options(ruleset: Ruleset, stage: Format) -> None:
    for overrides in ({}, *stage.round_options.values()):
        options = with_overrides(stage.options, overrides) | {"sides": stage.most_sides}
        size = Terms.of(ruleset, options).first_game.size
        if size.seats != size.sides * ruleset.side_size:
            raise impossible(phrase("An entry has {n} players in this game.", n=ruleset.side_size))


def _check_source(graph: Graph, number: int) -> None:
    source = graph.sources[number]
    if source.stage is not None and source.stage >= number:
        raise impossible(phrase("A stage takes its duplas from an earlier one."))
    before = graph[source.stage] if source.stage else None
    if source.places and before and (not before.columns or isinstance(before, TeamLeague)):
        raise impossible(phrase("Places are taken from groups, a league or a Swiss stage."))
    if source.losers_of_round and (not isinstance(before, SingleElimination) or before.repechage):
        raise impossible(phrase("Losers are taken from a knockout that has no repescagem."))
    for earlier in range(1, number):
        if _share_an_entry(graph, earlier, number):
            raise impossible(phrase("It would take duplas that also play stage {n}.", n=earlier))


def _share_an_entry(graph: Graph, one: int, other: int) -> bool:
    first, second = graph.sources[one], graph.sources[other]
    if first.stage != second.stage:
        return False
    if first.stage is None:
        return first.admits(second.category or "") or second.admits(first.category or "")
    if first.losers_of_round or second.losers_of_round:
        return first.losers_of_round == second.losers_of_round
    return first == second or bool({*graph.places_taken_by(one)} & {*graph.places_taken_by(other)})


def _check_stage(graph: Graph, number: int, counts: Counts) -> None:
    stage, sends_qualifiers = graph[number], graph.sends_qualifiers(number)
    if graph.sources[number].stage is not None and counts.get(number, 2) < 2:
        raise impossible(phrase("At least two duplas must come into it."))
    stage.check(counts.get(number), is_last=not sends_qualifiers)
    if sends_qualifiers and stage.advance is None:
        raise impossible(phrase("Say how many go on to the next stage."))
    going_on = stage.going_on(counts.get(number))
    if sends_qualifiers and going_on is not None and going_on < 2:
        raise impossible(phrase("At least two duplas must go on to the next stage."))
