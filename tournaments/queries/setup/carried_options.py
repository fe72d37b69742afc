"""How matches are played, carried from one plan of stages into another."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.game import Json
from tournaments.formats.format import Format
from tournaments.formats.graph import Graph
from tournaments.formats.knockouts.bracket import Bracket
from tournaments.formats.leagues.ranked import Ranked
from tournaments.formats.plans import read_stage
from tournaments.queries.draws.titles import stage_title
from tournaments.text.wording import gettext as _


@dataclass(frozen=True, slots=True)
class CarriedPlan:
    stages: list[Format]
    left_behind: list[Format]
    """The old stages whose round options have no stage like theirs to go to."""


def carry_options(old: Sequence[Format], new: Sequence[Json]) -> CarriedPlan:
    """Each new stage plays as the old one most like it did or, with none, as its first did."""
    was, plan = Graph(old), Graph([*map(read_stage, new)])
    stages = [
        read_stage(plan[number].model_dump(mode="json") | _carried(was, plan, number))
        for number in plan.sources
    ]
    kept = [(_kind_of(each), each.round_options) for each in stages]
    lost = [each for each in old if (_kind_of(each), each.round_options) not in kept]
    return CarriedPlan(stages, [each for each in lost if each.round_options])


def _carried(was: Graph, plan: Graph, number: int) -> Json:
    """A longer final for the main title is not one for a consolation cup too."""
    opening = was.opening_for(plan.category_of(number))
    line = was.starting_at(opening) if opening else [*was.sources]
    alike = [each for each in line if _kind_of(was[each]) == _kind_of(plan[number])]
    if not alike:
        return {"options": was[line[0]].options}
    peers = [each for each in alike if _is_main(was, each) == _is_main(plan, number)]
    # The latest, so that a final stays the final.
    model = was[max(peers or alike, key=lambda each: (bool(was[each].round_options), each))]
    return {"options": model.options, "round_options": model.round_options if peers else {}}


def _is_main(graph: Graph, number: int) -> bool:
    """Whether it is on the way to its category's first title."""
    return all(graph.sources[each].takes_winners for each in graph.leading_to(number)[1:])


def spell_left_behind(stages: Sequence[Format]) -> str:
    said = _("What you set round by round in “{stages}” has no place in this format, and is lost.")
    return said.format(stages=" + ".join(map(stage_title, stages))) if stages else ""


def _kind_of(stage: Format) -> str:
    if isinstance(stage, Bracket):
        return "bracket"
    return "standings" if isinstance(stage, Ranked) else stage.format
