"""A tournament's list of stages, checked when it is made."""

from collections.abc import Sequence

from pydantic import ValidationError

from rules.game import Ruleset
from rules.phrases import phrase
from rules.refusal import Refusal, malformed
from rules.terms import Terms
from tournaments.formats.format import Format
from tournaments.formats.knockout import SingleElimination

FORMATS: dict[str, type[Format]] = {"single-elimination": SingleElimination}


def read_stage(raw: object) -> Format:
    name = raw.get("format") if isinstance(raw, dict) else None
    if not isinstance(name, str) or name not in FORMATS:
        reason = phrase("A stage needs a “format”, one of: {known}.", known=", ".join(FORMATS))
        raise Refusal("invalid_plan", None, reason)
    try:
        return FORMATS[name].model_validate(raw)
    except ValidationError as error:
        raise malformed("invalid_plan", error) from error


def read_plan(ruleset: Ruleset, raw_stages: Sequence[object]) -> list[Format]:
    stages = [read_stage(raw) for raw in raw_stages]
    if len(stages) != 1:
        raise Refusal("invalid_plan", None, phrase("A tournament has one stage."))
    for stage in stages:
        for overrides in ({}, *stage.round_options.values()):
            Terms.of(ruleset, stage.options | overrides)
    return stages
