"""A tournament's own copy of a ruleset."""

from rules.game import Json, Options, Ruleset
from rules.phrases import phrase, quote
from rules.refusal import Refusal
from rules.terms import Terms

_OF_A_STAGE = Options.model_fields.keys() - {"target", "side_size"}


def with_house_rules(ruleset: Ruleset, options: Json) -> Ruleset:
    """Every match starts from these options, so each record still replays on its own."""
    if misplaced := sorted(options.keys() & _OF_A_STAGE):
        reason = phrase(
            "{option} is set for a stage, and is no house rule.", option=quote(misplaced[0])
        )
        raise Refusal("invalid_options", None, reason)
    labels = {rule.option: rule.question for rule in ruleset.house_rules}
    checked = Terms.of(ruleset, options, labels).options
    defaults = ruleset.defaults | checked.model_dump(mode="json", include={*options})
    size = checked.side_size or ruleset.side_size
    return ruleset.model_copy(update={"defaults": defaults, "side_size": size})
