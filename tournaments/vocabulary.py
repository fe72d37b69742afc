"""Screens are written in Truco's words. This rewords them for a tournament of another game.

Each Portuguese word has its stand-in's gender, so the sentence around it still agrees.
"""

import copy
import re
from collections.abc import Callable
from functools import cache
from typing import Any

from django.utils import translation
from django.utils.translation import trans_real

from rules.game import Ruleset

_ENTRIES = {"en": {1: "player", 3: "team"}, "pt-br": {1: "pessoa", 3: "equipe"}}
_PLAIN_WORDS = {
    "en": {"tento": "point", "pé": "dealer"},
    "pt-br": {"tento": "ponto", "pé": "carteador", "queda": "partida"},
}


def speak_of(ruleset: Ruleset) -> None:
    """Until the enclosing `translation.override` ends."""
    words = _catalogue(
        translation.get_language(), ruleset.side_size, ruleset.speaks_truco, ruleset.unit.text
    )
    trans_real._active.value = words  # type: ignore[attr-defined]  # Django activates only by name


@cache
def _catalogue(language: str, side_size: int, speaks_truco: bool, unit: str) -> object:
    plain: Any = trans_real.translation(language)
    words = {} if speaks_truco else dict(_PLAIN_WORDS[language])
    if side_size in _ENTRIES[language]:
        words["dupla"] = _ENTRIES[language][side_size]
    if not words:
        return plain
    reword, reworded = _rewording(words), copy.copy(plain)
    ours: Any = trans_real.translation("pt-br")

    def gettext(message: str) -> str:
        said = plain.gettext(unit if message == "tentos" else message)
        return reword(said) if message in ours._catalog else str(said)  # a user's own title stays

    reworded.gettext = gettext
    reworded.ngettext = lambda *forms: reword(plain.ngettext(*forms))
    return reworded


def _rewording(words: dict[str, str]) -> Callable[[str], str]:
    # Not the product's name, a placeholder, or "dupla eliminação".
    pattern = re.compile(
        rf"(?<!{{)(?<!%\()\b(?!Tento\b)((?i:{'|'.join(words)}))(s?)\b(?! eliminação)"
    )

    def replacement(found: re.Match[str]) -> str:
        word = words[found[1].lower()] + found[2]
        return word.capitalize() if found[1].istitle() else word

    return cache(lambda text: pattern.sub(replacement, text))
