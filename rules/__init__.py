"""The games' rules, in pure Python: cards, events, infractions and one package per game."""

from rules.catalogue import find_ruleset, newest_rulesets
from rules.game import Ruleset
from rules.refusal import Refusal

__all__ = ["Refusal", "Ruleset", "find_ruleset", "newest_rulesets"]
