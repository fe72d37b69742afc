"""What a plan comes to before it is saved, or why it cannot be."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.game import Ruleset
from rules.refusal import Refusal
from tournaments.formats.format import Format
from tournaments.formats.graph import Counts, Graph, Turnout
from tournaments.formats.planning.planner import outlook_of
from tournaments.formats.plans import check_plan, read_stage
from tournaments.queries.draws.refused_plans import RefusedPlan, refused_plan
from tournaments.queries.draws.titles import duration
from tournaments.services.confirmation import key_for
from tournaments.text.wording import gettext as _
from tournaments.text.wording import ngettext
from tournaments.web.components.basics import Button, spell_entries
from tournaments.web.setup.plan_editor.diagram import Diagram, diagram_of

NEAREST = "nearest"
"""The button that adopts the nearest plan sends that plan's key under this name."""


@dataclass(frozen=True, slots=True)
class Outline:
    diagram: Diagram
    figures: str = ""
    obstacle: str = ""


@dataclass(frozen=True, slots=True)
class Obstacle:
    message: str
    nearest: Diagram | None
    buttons: list[Button]


def outline_of(
    ruleset: Ruleset,
    stages: Sequence[Format],
    turnout: Turnout,
    tables: int | None,
    rest: int = 0,
    *,
    is_a_season: bool = False,
) -> Outline:
    diagram, entries = diagram_of(Graph(stages), turnout), spell_entries(turnout.entries)
    try:
        outlook = outlook_of(ruleset, stages, turnout, tables, ruleset.minutes_per_game, rest)
    except Refusal as refusal:
        said = _("With {entries}, this cannot be played.").format(entries=entries)
        if refusal_of(stages, {}):
            said = _("This cannot be played.")
        return Outline(diagram, obstacle=f"{said} {refused_plan(refusal).message}")
    if not outlook.matches:
        return Outline(diagram, obstacle=_("That is too few duplas for these categories."))
    matches = ngettext("{n} match", "{n} matches", outlook.matches).format(n=outlook.matches)
    if is_a_season:
        if len(stages) == 1:
            count = max(each.number for each in stages[0].expected_rounds(turnout.entries))
            matches += ", " + ngettext("in {n} round", "in {n} rounds", count).format(n=count)
        return Outline(
            diagram, _("With {entries}: {matches}.").format(entries=entries, matches=matches)
        )
    figures = _("With {entries} and {tables}: {matches}, in about {time}.").format(
        entries=entries,
        tables=ngettext("{n} table", "{n} tables", tables).format(n=tables)
        if tables
        else _("tables for all"),
        matches=matches,
        time=duration(300 * max(1, round(outlook.minutes / 5))),
    )
    return Outline(diagram, figures)


def refusal_of(stages: Sequence[Format], counts: Counts) -> Refusal | None:
    try:
        check_plan(stages, counts)
    except Refusal as refusal:
        return refusal
    return None


def key_of_nearest(refused: RefusedPlan) -> str:
    """So that what is adopted is the plan that was shown, whatever was typed since."""
    return key_for(NEAREST, refused.nearest)


def obstacle_of(refused: RefusedPlan, turnout: Turnout, label: str, url: str) -> Obstacle:
    """`label` and `url` are of the button that adopts the nearest plan."""
    if refused.nearest is None:
        return Obstacle(refused.message, None, [])
    nearest = diagram_of(Graph([*map(read_stage, refused.nearest)]), turnout)
    adopt = Button(label, url, "btn--primary", NEAREST, key_of_nearest(refused))
    return Obstacle(refused.message, nearest, [adopt])
