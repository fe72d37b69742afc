"""What people add to a line besides its names: a phone, "pago", "desistiu", a reserve."""

import re
from dataclasses import dataclass, field

PHONE = re.compile(
    r"(?<![\w+])(?:\+?55\s?)?(?:\(?[0-9]{2}\)?[\s-]?9?|9)[\s.]?[0-9]{4}[-. ]?[0-9]{4}\b"
)
_MEANINGS = {
    "unpaid": r"(?:ainda )?(?:n|n[aã]o|falta|vai|a) (?:pago|pg|pagou|pagar)\b[^()]*"
    r"|devendo|pendente",
    "paid": r"(?:j[aá] )?(?:pagos?|pagas?|pg|pagou)(?: (?:no |em )?(?:pix|dinheiro))?|pix ok",
    "gone": r"desistiu|desistiram|desist[eê]ncia|cancelad[oa]|cancelou|saiu"
    r"|n[aã]o (?:vai|v[aã]o|vem)",
    "waiting": r"(?:(?:lista|fila|duplas?) )?(?:de |na |em )?espera|waiting list"
    r"|reservas|suplentes",
    "nothing": r"ok|confirmad[oa]s?|R\$ ?[0-9.,]+",
}
_AT_THE_END = {
    meaning: re.compile(rf"[\s,–-]+\(?(?:{words})\)?[.!]*$", re.IGNORECASE)
    for meaning, words in _MEANINGS.items()
}
_RESERVE = re.compile(r"[\s,–-]+\(?(?:reserva|suplente):? ([^()]+)\)?", re.IGNORECASE)


@dataclass(slots=True)
class Remarks:
    meanings: set[str] = field(default_factory=set)
    contact: str = ""
    reserves: list[str] = field(default_factory=list)


def meaning_of(text: str) -> str | None:
    """Of a heading such as "Pagos (12):", or of a cell that says nothing else."""
    bare = text.strip(" :()0123456789!.")
    return next((m for m, words in _MEANINGS.items() if re.fullmatch(words, bare, re.I)), None)


def peel(text: str) -> tuple[str, Remarks]:
    remarks = Remarks(contact=" ".join(phone.strip() for phone in PHONE.findall(text)))
    text = re.sub(r"\(\s*\)", "", PHONE.sub("", text)).strip(" ,;:–-")
    while meaning := next((m for m, end in _AT_THE_END.items() if end.search(text)), None):
        remarks.meanings.add(meaning)
        text = _AT_THE_END[meaning].sub("", text)
    remarks.reserves = [name.strip() for name in _RESERVE.findall(text)]
    return _RESERVE.sub("", text).strip(" ,;–-"), remarks
