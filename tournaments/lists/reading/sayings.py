"""The words with which people say that an entry has paid, has not, has left or waits."""

import re

from tournaments.lists.listing import Meaning
from tournaments.text.spelling import fold_name

_PAID = "pag[oa]s?|pg|pgt?o|pagou|pagaram|paguei|pagamos|quitad[oa]s?|quitou|acertad[oa]s?|paid"
_FEE = "pix|pagamentos?|pgto|comprovante|taxa|inscricao|deposito|transferencia"
_DONE = "ok|feit[oa]|enviad[oa]|confirmad[oa]|realizad[oa]|efetuad[oa]|recebid[oa]"
_LATER = "n[ao] (?:hora|dia(?! [0-9])|local|entrada|evento)|depois|amanha|la"
_WEEKDAYS = "segunda|terca|quarta|quinta|sexta|sabado|domingo"
_LEFT = "desisti(?:u|ram|mos)?|cancelad[oa]s?|cancel(?:ou|aram)|sai(?:u|ram)"
_MAYBE = "talvez|acho que|parece que|a confirmar"
METHOD = "pix|dinheiro|din|cartao|debito|credito|especie|transferencia|ted"
PART = "metade|meia|meio|parcial(?:mente)?|parte|1/2|50%"

# The first that is found decides, so "não pago" is never taken for "pago".
_SAYINGS = {
    Meaning.GONE: f"(?<!nao )(?:{_LEFT})|desistencias?|desistentes?|fora(?! [a-z])|withdr[ae]wn?"
    f"|nao (?:vai|vao|vem|pode|podem)(?: mais| poder| ir| vir| jogar)*(?! (?:pagar|{_PAID}))",
    Meaning.UNPAID: f"(?:n|nao|faltam?|faltando|sem|aguardando|not)(?: foi| esta| ta| fez| o)* "
    f"(?:{_PAID}|pagar|{_FEE})|(?:vai|vao|vou|vamos|ira|a) (?:pagar|fazer|acertar)"
    f"|(?:pag[oa]|pagam|pagar|pagamento|pg|{METHOD}) (?:{_LATER})|pagar(?:a|ao|ei)?"
    f"|paga (?:{_WEEKDAYS})|devendo|devem?|devedores|pendentes?|em aberto|unpaid",
    Meaning.WAITING: "espera|waiting(?: list)?|reservas?|suplentes?|aguardando vaga",
    Meaning.PAID: f"{_PAID}|(?:{_FEE}) (?:{_DONE})|(?:fez|fiz|mandou|enviou) o pix",
    Meaning.NOTHING: r"ok|confirmad[oa]s?|confirmou|presentes?|presenca|inscrit[oa]s|r\$ ?[0-9.,]+"
    rf"|[0-9.,]+ reais|{METHOD}|{PART}|(?:vai |vao )?chega[mr]?|atrasad[oa]s?"
    f"|nao (?:{_LEFT})|{_MAYBE}|[0-9]{{1,4}},(?:00|50)",
}
_FOUND = {meaning: re.compile(rf"(?<!\w)(?:{words})(?!\w)") for meaning, words in _SAYINGS.items()}
_ANY = re.compile(rf"(?<!\w)(?:{'|'.join(_SAYINGS.values())})(?!\w)")
_OPENING = re.compile(rf"(?:(?:ja|ainda|esta|(?:lista|fila) de|na|em) )?{_ANY.pattern}")
# What may stand around those words: when, how much, by what means, and what joins them.
_DETAIL = re.compile(
    rf"[0-9$%/.,:h-]+|r\$?|reais|{_WEEKDAYS}|hoje|ontem|dia|hora|{_FEE}|{_DONE}|via|por|pelo|com"
    "|n[oa]|em|e|[oa]s?|d[aeo]|ja|ainda|esta|estao|foi|sim|tudo|total|integral|ambos|dois|duas|cada"
    "|lista|fila|duplas?|jogadores|equipes|quem|que|mais|so|apenas"
)
# Truco's own saying, and so a common name for a dupla.
_NO_NOTE = re.compile(r"\bpag\w+ (?:pra|para) ver\b")


def meaning_within(text: str) -> Meaning | None:
    """Of a sentence that is known to be about entries, as a legend is."""
    words = _words(text)
    return next((meaning for meaning, saying in _FOUND.items() if saying.search(words)), None)


def meaning_of(text: str) -> Meaning | None:
    """Of a text that says nothing else: "pago 12/03" has one, and "Quem Perde Paga" has none."""
    words = _words(text)
    return meaning_within(text) if _ANY.search(words) and is_detail(_ANY.sub("", words)) else None


def opens_a_note(text: str) -> bool:
    words = _words(text)
    return bool(_OPENING.match(words)) and not _NO_NOTE.search(words)


def is_detail(text: str) -> bool:
    return all(_DETAIL.fullmatch(word) for word in _words(text).split())


def is_unsure(text: str) -> bool:
    """As "pago?" or "talvez desista"."""
    return "?" in text or bool(re.search(rf"\b(?:{_MAYBE})\b", _words(text)))


def is_partial(text: str) -> bool:
    return bool(
        re.search(rf"(?<![\w/])(?:{PART}|so|apenas|only|falta(?! pagar))(?![\w/])", _words(text))
    )


def _words(text: str) -> str:
    return " ".join(re.findall(r"[a-z0-9$]+(?:[/.,:][0-9]+)*%?", fold_name(text)))
