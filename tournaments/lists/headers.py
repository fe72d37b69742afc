"""What a table's header says each column holds."""

import re
from collections import defaultdict
from collections.abc import Sequence
from enum import Enum, auto

from tournaments.spelling import fold_name


class Column(Enum):
    CONTACT = auto()
    RESERVE = auto()
    SEED = auto()
    PAID = auto()
    WAITING = auto()
    STATUS = auto()
    CLUB = auto()
    PLAYER = auto()
    NAME = auto()


Header = dict[Column, list[int]]
"""The positions of each kind of column, in the order of their numbers."""

_BY_ANY_WORD = {
    Column.CONTACT: "whatsapp|whats|wpp|telefones?|tel|fone|celular|contatos?|e ?mail|phone"
    "|contact",
    Column.RESERVE: "reservas?|suplentes?|reserves?",
    Column.SEED: "cabeca de chave|seed",
    Column.PAID: "pago|pagou|(?<!de )pagamento|paid",
    Column.WAITING: "espera|waiting",
    Column.STATUS: "situacao|status|obs|observac(?:ao|oes)",
    Column.CLUB: "clubes?|club|cidade|entidade|city",
}
_PLAYER = (
    "jogador(?:a|es|as)?|jog|atletas?|participantes?|integrantes?|membros?|inscritos?|players?"
    "|capitao|nomes|parceir[oa]|partner"
)
_TEAM = "duplas?|equipes?|times?|trios?|teams?|pairs?|entry"
_ORDINALS = {"primeiro": 1, "first": 1, "a": 1, "segundo": 2, "second": 2, "b": 2, "terceiro": 3}
_FILLER = (
    f"nome|name|completos?|full|d[aeo]s?|qual|e|o|s|of|the|seu|sua|[0-9]|{'|'.join(_ORDINALS)}"
)


def read_header(cells: Sequence[str]) -> Header | None:
    """None unless the row reads as a header."""
    found: dict[Column, list[tuple[int, int]]] = defaultdict(list)
    bare_names = []
    for position, cell in enumerate(cells):
        words = re.findall(r"[a-z]+|[0-9]+", _plain(cell))
        if column := _column_of(words):
            found[column].append((_order_of(words), position))
        elif {"nome", "name"} & {*words} and _are_all(words, _FILLER):
            bare_names.append((_order_of(words), position))
    # "Nome" is the entry's beside "Jogador 1" and "Jogador 2", but a player's beside "Parceiro".
    names_the_entry = len(bare_names) == 1 and Column.NAME not in found
    if names_the_entry and len(found.get(Column.PLAYER, ())) > 1:
        found[Column.NAME] = bare_names
    elif bare_names:
        found[Column.PLAYER] += bare_names
    if not found.keys() & {Column.PLAYER, Column.NAME}:
        return None
    return {column: [position for _, position in sorted(each)] for column, each in found.items()}


def _plain(cell: str) -> str:
    return re.sub(r"\(.*?\)", "", re.sub(r"^j(?= ?[0-9])", "jog", fold_name(cell[:100])))


def _column_of(words: list[str]) -> Column | None:
    for column, pattern in _BY_ANY_WORD.items():
        if re.search(rf"\b(?:{pattern})\b", " ".join(words)):
            return column
    # Every word must belong, or the dupla "Jogador Caro" would be taken for a header.
    if not _are_all(words, f"{_PLAYER}|{_TEAM}|{_FILLER}"):
        return None
    if any(re.fullmatch(_PLAYER, word) for word in words):
        return Column.PLAYER
    return Column.NAME if any(re.fullmatch(_TEAM, word) for word in words) else None


def _are_all(words: list[str], pattern: str) -> bool:
    return all(re.fullmatch(pattern, word) for word in words)


def _order_of(words: list[str]) -> int:
    numbers = [int(word) for word in words if word.isdigit()]
    numbers += [_ORDINALS[word] for word in words if word in _ORDINALS]
    return numbers[0] if numbers else 9 * any(word.startswith("par") for word in words)
