"""Every ruleset that Tento ships, in every released version."""

from rules.buraco import ruleset as buraco
from rules.cacheta import ruleset as cacheta
from rules.dorminhoco.ruleset import DORMINHOCO
from rules.game import Json, Ruleset
from rules.gauderio.ruleset import GAUDERIO
from rules.generic.ruleset import GENERIC
from rules.nap.ruleset import NAP
from rules.phrases import phrase, quote
from rules.refusal import Refusal
from rules.truco.paulista import PAULISTA
from rules.truco.variants import SECOND_VERSIONS, VARIANTS
from rules.uno.ruleset import UNO

RULESETS: tuple[Ruleset, ...] = (
    *(PAULISTA, *VARIANTS, *SECOND_VERSIONS, GAUDERIO),
    *(*buraco.RULESETS, *cacheta.RULESETS),
    *(NAP, UNO, DORMINHOCO, GENERIC),
)
DEFAULT = PAULISTA.name


def newest_rulesets() -> list[Ruleset]:
    return [*map(find_ruleset, dict.fromkeys(ruleset.name for ruleset in RULESETS))]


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
