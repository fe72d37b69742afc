"""Names, as people type them."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import takewhile

_FORMS_OF_ADDRESS = re.compile(
    r"seu|seo|s[ro]|sra|srta|senhora?|d|dona?|dom|dra?|doutora?|prof|profa|professora?|ti[oa]|"
    r"vo|vovo|nh[oa]|sinha|compadre|comadre|padre|pe|frei|pastora?|pra?|irmao?|mestre|"
    r"cabo|sargento|sgt|tenente|capitao|major|coronel|cel|vereadora?|[oa]"
)


def tidy(name: str) -> str:
    """One line of visible text, without the marks that pasting from a chat brings along."""
    spaced = " ".join(unicodedata.normalize("NFC", name).replace("\u2019", "'").split())
    joiner = "\u200d"  # part of some emoji
    visible = (
        c for c in spaced if c == joiner or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    )
    return " ".join("".join(c for c in visible if c not in "\ufffe\uffff").split())  # no XML


def without_accents(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))


def fold_name(name: str) -> str:
    """The form in which names are compared: " JOÃO  Silva" is "joao silva"."""
    return " ".join(without_accents(name.casefold()).split())


def first_name(name: str) -> str:
    """With its form of address, which alone names nobody: "Seu Zé" of "Seu Zé da Silva"."""
    words = name.split()
    titles = takewhile(lambda word: _FORMS_OF_ADDRESS.fullmatch(fold_name(word).strip(".")), words)
    return " ".join(words[: len([*titles]) + 1])


def name_from_players(players: Sequence[str]) -> str:
    """In Portuguese whoever types it, as it is stored and printed for the whole hall."""
    return " e ".join(filter(None, [", ".join(players[:-1]), *players[-1:]]))
