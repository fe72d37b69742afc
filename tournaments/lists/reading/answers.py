"""What a cell answers under a heading such as "Pago?"."""

import re
from dataclasses import replace

from rules.phrases import phrase, quote
from tournaments.lists.listing import Listed, Meaning
from tournaments.lists.reading.sayings import meaning_within
from tournaments.text.spelling import fold_name

_YES = re.compile(r"(?:sim|yes|ja)\b.*|s|x|y|ok|true|verdadeiro|1|feito|realizado|efetuado")
_NO = re.compile(r"(?:ainda )?(?:nao|no|n)\b(?! (?:pix|dinheiro)).*|false|falso|(?:r\$)?[\W0]*")
# An amount, a date, or a word that only a payment made gets.
_RECEIPT = re.compile(r"(?:r\$)?[0-9.,/: -]*[1-9][0-9.,/: -]*(?:reais)?|(?:confirm|receb)[ai]d[oa]")


def yes_or_no(cell: str) -> bool | None:
    answer = fold_name(cell).strip(" .!")
    return True if _YES.fullmatch(answer) else False if _NO.fullmatch(answer) else None


def payment_in(cell: str) -> Meaning | None:
    """None where the words do not tell, as "Pix" or "isento"."""
    meaning = meaning_within(cell)
    if meaning not in (None, Meaning.NOTHING):  # it outranks the "sim" of "Sim, vou pagar no dia"
        is_denied = meaning is Meaning.PAID and yes_or_no(cell) is False
        return Meaning.UNPAID if is_denied else meaning
    if (answer := yes_or_no(cell)) is not None:
        return Meaning.PAID if answer else Meaning.UNPAID
    return Meaning.PAID if _RECEIPT.fullmatch(fold_name(cell)) else None


def with_seed(listed: Listed, cell: str) -> Listed:
    if fold_name(cell) in ("", "nao", "n", "no"):
        return replace(listed, seed=None)
    if number := re.fullmatch(r"([0-9]{1,4})(?:[.,]0+|[ºª°])?", cell):
        return replace(listed, seed=int(number[1]))
    question = phrase("A seed is a number, such as 1, and not {text}.", text=quote(cell))
    return replace(listed, question=question)
