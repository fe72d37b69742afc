"""Names, as people type them."""

import unicodedata
from collections.abc import Sequence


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


def name_from_players(players: Sequence[str]) -> str:
    """In Portuguese whoever types it, as it is stored and printed for the whole hall."""
    return " e ".join(filter(None, [", ".join(players[:-1]), players[-1]]))
