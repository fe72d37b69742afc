"""Screens are written in Truco's words. This rewords them for a tournament of another game."""

import copy
import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from django.utils import translation
from django.utils.translation import trans_real

from rules.game import Ruleset

_ENTRIES = {
    ("en", 1): {"dupla": "player"},
    ("en", 3): {"dupla": "team"},
    ("pt-br", 3): {"dupla": "equipe"},
    ("pt-br", 1): {"dupla": "jogador", "duplas": "jogadores", "campeã": "campeão"}
    | {
        f"{stem}a": f"{stem}o"
        for stem in (
            "inscrit",
            "reinscrit",
            "classificad",
            "desclassificad",
            "invict",
            "separad",
            "parelh",
        )
    },
}
_MASCULINE = {"a": "o", "à": "ao", "uma": "um", "duas": "dois", "sua": "seu", "só": "só"}
_MASCULINE |= {f"{stem}a": f"{stem}e" for stem in ("est", "dest", "ess")}
_MASCULINE |= {
    f"{stem}a": f"{stem}o" for stem in ("d", "n", "outr", "mesm", "quant", "tod", "pouc")
}
"""The words that agree with "dupla" from before it. A lone "jogador" is masculine."""
_DUPLA_PHRASE = re.compile(rf"(?i)(?:\b(?:{'|'.join(_MASCULINE)})s? )+(?=duplas?\b(?! eliminação))")
# Not the product's name, a placeholder, or "dupla eliminação".
_WORD = re.compile(r"(?<!{)(?<!%\()\b(?!Tento\b)\w+\b(?! eliminação)")


def speak_of(ruleset: Ruleset) -> None:
    """Until the enclosing `translation.override` ends."""
    language = translation.get_language()
    words = {**ruleset.words.get(language, {}), **_ENTRIES.get((language, ruleset.side_size), {})}
    catalogue = _catalogue(language, frozenset(words.items()), ruleset.unit.text)
    trans_real._active.value = catalogue  # type: ignore[attr-defined]  # Django activates by name


@cache
def _catalogue(language: str, pairs: frozenset[tuple[str, str]], unit: str) -> object:
    plain: Any = trans_real.translation(language)
    if not pairs:
        return plain
    words, reworded = dict(pairs), copy.copy(plain)
    ours: Any = trans_real.translation("pt-br")

    @cache
    def reword(text: str) -> str:
        if words.get("dupla") == "jogador":
            text = _DUPLA_PHRASE.sub(lambda found: _swapped(found[0], _MASCULINE), text)
        return _swapped(text, words)

    def gettext(message: str) -> str:
        said = plain.gettext(unit if message == "tentos" else message)
        return reword(said) if message in ours._catalog else str(said)  # a user's own title stays

    reworded.gettext = gettext
    reworded.ngettext = lambda *forms: reword(plain.ngettext(*forms))
    return reworded


def _swapped(text: str, words: Mapping[str, str]) -> str:
    def stand_in(found: re.Match[str]) -> str:
        word, one = found[0].lower(), found[0].lower().removesuffix("s")
        new = words.get(word) or (words[one] + "s" if one in words else None)
        return found[0] if new is None else new.capitalize() if found[0].istitle() else new

    return _WORD.sub(stand_in, text)
