"""A tournament's list of stages, checked when it is made."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import ValidationError

from rules.game import Json, Ruleset
from rules.phrases import Phrase, phrase
from rules.refusal import Refusal, malformed
from rules.terms import Terms
from tournaments.formats.double import DoubleElimination
from tournaments.formats.format import Format, impossible
from tournaments.formats.groups import RoundRobin
from tournaments.formats.knockout import SingleElimination
from tournaments.formats.swiss import Swiss
from tournaments.formats.tables import Tables

MAX_STAGES = 8
FORMATS: dict[str, type[Format]] = {
    "single-elimination": SingleElimination,
    "double-elimination": DoubleElimination,
    "round-robin": RoundRobin,
    "swiss": Swiss,
    "tables": Tables,
}


@dataclass(frozen=True, slots=True)
class NamedPlan:
    title: Phrase
    summary: Phrase
    stages: Sequence[Json]


_KNOCKOUT = {"format": "single-elimination", "third_place": True}
_NAMED_PLANS = {
    "knockout": NamedPlan(
        phrase("Knockout"), phrase("Lose and you are out. The quickest."), [_KNOCKOUT]
    ),
    "groups": NamedPlan(
        phrase("Groups + knockout"),
        phrase("Groups of about 4, and the best 2 of each go on."),
        [{"format": "round-robin", "groups": None, "advance": 2}, _KNOCKOUT],
    ),
    "swiss": NamedPlan(
        phrase("Swiss + knockout"),
        phrase("Everyone plays every round, against their equals. The best 8 go on."),
        [{"format": "swiss", "advance": 8}, _KNOCKOUT],
    ),
    "double": NamedPlan(
        phrase("Double elimination"),
        phrase("It takes two defeats to be out."),
        [{"format": "double-elimination"}],
    ),
    "league": NamedPlan(
        phrase("League"), phrase("One table. Good for few duplas."), [{"format": "round-robin"}]
    ),
}


def usual_stage(name: str) -> Json:
    """That format as the named plans have it, to start editing from."""
    stages = (stage for plan in _NAMED_PLANS.values() for stage in plan.stages)
    return next((stage for stage in stages if stage["format"] == name), {"format": name})


def formats_for(ruleset: Ruleset) -> dict[str, type[Format]]:
    return {name: each for name, each in FORMATS.items() if each().most_sides <= ruleset.most_sides}  # type: ignore[call-arg]


def named_plans(ruleset: Ruleset) -> dict[str, NamedPlan]:
    """The likeliest first."""
    if "tables" not in formats_for(ruleset):
        return _NAMED_PLANS
    advance = ruleset.usual_advance or 1
    tables = {
        "tables": NamedPlan(
            phrase("Tables, down to a final one"),
            phrase("Tables of up to 5. Going on from each: {n}.", n=advance),
            [{"format": "tables", "advance": advance}],
        ),
        "table-rounds": NamedPlan(
            phrase("Tables, by placing points"),
            phrase("Three rounds at tables of up to 5, mixing the opponents."),
            [{"format": "tables", "rounds": 3}],
        ),
    }
    return tables | _NAMED_PLANS if ruleset.usual_advance else _NAMED_PLANS | tables


def read_stage(raw: object) -> Format:
    name = raw.get("format") if isinstance(raw, dict) else None
    if not isinstance(name, str) or name not in FORMATS:
        raise impossible(
            phrase("A stage needs a “format”, one of: {known}.", known=", ".join(FORMATS))
        )
    try:
        return FORMATS[name].model_validate(raw)
    except ValidationError as error:
        raise malformed("invalid_plan", error) from error


def read_plan(ruleset: Ruleset, raw_stages: Sequence[object]) -> list[Format]:
    if not 1 <= len(raw_stages) <= MAX_STAGES:
        raise impossible(phrase("A tournament has from 1 to {n} stages.", n=MAX_STAGES))
    stages = [read_stage(raw) for raw in raw_stages]
    for stage in stages:
        for overrides in ({}, *stage.round_options.values()):
            size = Terms.of(
                ruleset, stage.options | overrides | {"sides": stage.most_sides}
            ).first_game.size
            if size.seats != size.sides * ruleset.side_size:
                raise impossible(
                    phrase("An entry has {n} players in this game.", n=ruleset.side_size)
                )
    check_plan(stages, None)
    return stages


def check_plan(stages: Sequence[Format], count: int | None, first_number: int = 1) -> None:
    """`count` entrants go into the first of these stages, or an unknown number."""
    for index, stage in enumerate(stages):
        is_last = index == len(stages) - 1
        try:
            stage.check(count, is_last=is_last)
            if not is_last and stage.advance is None:
                raise impossible(phrase("Say how many go on to the next stage."))
            count = stage.going_on(count)
            if not is_last and count is not None and count < 2:
                raise impossible(phrase("At least two duplas must go on to the next stage."))
        except Refusal as refusal:
            reason = phrase("Stage {n}: {reason}", n=first_number + index, reason=refusal.reason)
            raise impossible(reason) from refusal
