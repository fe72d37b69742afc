"""What a table's header says each column holds."""

import re
from collections.abc import Sequence

from tournaments.lists.listing import Column, Row
from tournaments.text.spelling import fold_name

_HEADER_WITHIN = 30
_PLAYER = (
    "jogador(?:a|es|as)?|jog|atletas?|participantes?|integrantes?|membros?|inscritos?|players?"
    "|capitao|nomes|parceir[oa]|companheir[oa]|partner|titular(?:es)?|competidor(?:a|es)?"
    "|componentes?"
)
_TEAM = "duplas?|equipes?|times?|trios?|teams?|pairs?|entry"
_NICKNAME = "apelidos?|nickname|nick|sobrenomes?"
_ORDINALS = {"primeiro": 1, "first": 1, "segundo": 2, "second": 2, "terceiro": 3}
_ORDINALS |= {"primeira": 1, "segunda": 2, "terceira": 3, "um": 1, "dois": 2, "a": 1, "b": 2}
_FILLER = (
    f"nome|name|completos?|full|d[aeo]s?|qual|quais|quem|e|ou|o|s|of|the|your|seu|sua|sera|0?[0-9]"
    f"|digite|informe|escreva|aqui|opcional|se|tiver|houver|{_NICKNAME}|{'|'.join(_ORDINALS)}"
)
_SOMETHING_ELSE = "mae|pai|responsavel|cpf|rg|camis\\w+|idade|nascimento|indic\\w+|comprovante"
# "Como será o pagamento?" asks how, and not whether.
_ABOUT_PAYING = (
    "formas?|metodos?|meios?|tipos?|modos?|modalidade|opcao|opcoes|prefer\\w+|pretende\\w*|sera"
    "|vai|vao|ira|pagar|pagara|chave|comprovante|ciente|concordo|aceit\\w+|prazo|method|quem"
    "|como(?!.* pagou)"
)
_BY_ANY_WORD = {
    Column.RESERVE: "reservas?|suplentes?|reserves?",
    Column.SEED: "cabeca de chave|seed",
    Column.CONTACT: "whatsapp|whats|wpp|telefones?|tel|fone|celular|contatos?|e ?mail"
    "|phone|contact",
    Column.PAID: "pag[oa]s?|pagou|pagaram|pagamento|pg|pgto|quitad[oa]|pix|paid|taxa",
    Column.WAITING: "espera|waiting",
    Column.STATUS: "situacao|status|obs|observac(?:ao|oes)",
    Column.CLUB: "clubes?|club|cidade|municipios?|entidade|city",
    Column.CATEGORY: "categorias?|category",
}


def find_header(rows: Sequence[Row]) -> int | None:
    """Its index: of the first rows, the one that names the most columns."""
    best, most = None, 0
    for index, row in enumerate(rows[:_HEADER_WITHIN]):
        columns = read_header(row.cells) if len(row.filled) > 1 else []
        named = [n for n, column in enumerate(columns) if column is not Column.NOTHING]
        # In "Dupla 1; João; Zé", one name that looks like a heading makes no header.
        is_a_name = len(named) == 1 and re.search(r"(?i) (?:[0-9]+|[a-z])$", row.cells[named[0]])
        if {Column.PLAYER, Column.NAME} & {*columns} and len(named) > most and not is_a_name:
            best, most = index, len(named)
    return best


def read_header(titles: Sequence[str]) -> list[Column]:
    columns = [column_titled(title) or Column.NOTHING for title in titles]
    players = [n for n, column in enumerate(columns) if column is Column.PLAYER]
    # "Apelido do jogador 1" is a player's column only where there is none for their name.
    nicknames = [n for n in players if _is_only_a_nickname(titles[n])]
    for n in nicknames if len(nicknames) < len(players) else ():
        columns[n] = Column.NOTHING
        players.remove(n)
    # "Nome" is the entry's beside "Jogador 1" and "Jogador 2", but a player's beside "Parceiro".
    bare = [n for n in players if not _has(_words(titles[n]), _PLAYER)]
    if len(bare) == 1 and len(players) > 2 and Column.NAME not in columns:
        columns[bare[0]] = Column.NAME
    return columns


def column_titled(title: str) -> Column | None:
    words = _words(title)
    found = next((each for each, pattern in _BY_ANY_WORD.items() if _has(words, pattern)), None)
    asks_for_a_name = _has(words, "nomes?|name|apelido") and not _has(words, _SOMETHING_ELSE)
    if found is Column.PAID and _has(words, _ABOUT_PAYING):
        return None
    if found and not (found is Column.CONTACT and _has(words, f"nome.* e .*(?:{_PLAYER})")):
        return found
    # With no "nome" every word must belong, or the dupla "Jogador Caro" would be a header.
    belongs = all(re.fullmatch(f"{_PLAYER}|{_TEAM}|{_FILLER}", word) for word in words.split())
    if not belongs and not asks_for_a_name:
        return None
    if _has(words, f"{_PLAYER}|quem .*(?:{_TEAM})"):
        return Column.PLAYER
    if _has(words, _TEAM):
        return Column.NAME
    return Column.PLAYER if belongs and asks_for_a_name else None


def may_be_a_club(title: str) -> bool:
    """An "equipe" is one entry in some lists, and a club of several in others."""
    return column_titled(title) is Column.NAME and _has(_words(title), "equipes?|teams?")


def order_of(title: str) -> int:
    """Among the players' columns: "Jogador 2" comes after "Jogador 1", and a partner last."""
    words = _words(title).split()
    numbers = [int(word) for word in words if word.isdigit()]
    numbers += [_ORDINALS[word] for word in words if word in _ORDINALS and word != "a"]
    return numbers[0] if numbers else 9 * _has(" ".join(words), f"par\\w+|companheir.|{_TEAM}")


def is_about_one_player(title: str) -> bool:
    return _has(_words(title), f"{_PLAYER}|[0-9]")


def _is_only_a_nickname(title: str) -> bool:
    return _has(_words(title), _NICKNAME) and not _has(_words(title), "nomes?|name")


def _words(title: str) -> str:
    plain = re.sub(r"^j(?= ?[0-9])", "jog", fold_name(title[:200]))
    return " ".join(re.findall(r"[a-z]+|[0-9]+", re.sub(r"\(.*?\)", "", plain)))


def _has(words: str, pattern: str) -> bool:
    return bool(re.search(rf"\b(?:{pattern})\b", words))
