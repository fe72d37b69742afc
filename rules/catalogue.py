"""Every ruleset that Tento ships, in every released version."""

from rules.game import Json, Ruleset
from rules.phrases import phrase, quote
from rules.refusal import Refusal
from rules.truco.paulista import PAULISTA

RULESETS: tuple[Ruleset, ...] = (PAULISTA,)


def find_ruleset(name: str, version: int | None = None) -> Ruleset:
    """That version of a ruleset, or its newest."""
    found = [r for r in RULESETS if r.name == name and version in (None, r.version)]
    if not found:
        known = ", ".join(f"{ruleset.name} v{ruleset.version}" for ruleset in RULESETS)
        asked = quote(name) + (f" v{version}" if version is not None else "")
        reason = phrase("There is no ruleset {name}. Tento has: {known}.", name=asked, known=known)
        raise Refusal("unknown_ruleset", None, reason)
    return max(found, key=lambda ruleset: ruleset.version)


def thaw_ruleset(frozen: Json) -> Ruleset:
    """Read back the copy that a tournament keeps."""
    model = next(type(ruleset) for ruleset in RULESETS if ruleset.game == frozen["game"])
    return model.model_validate(frozen)
