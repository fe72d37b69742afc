"""Taking off the names what people write around them: a phone, "pago", "desistiu", a reserve."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from tournaments.lists.reading.lineups import DASH, split_players
from tournaments.lists.reading.sayings import is_detail, meaning_of, meaning_within, opens_a_note

PHONE = re.compile(
    r"(?<![\w+])(?:\+?55\s?)?(?:\(?[0-9]{2}\)?[\s-]?9?|9)[\s.]?[0-9]{4}[-. ]?[0-9]{4}\b"
)
_PHONE_LABEL = re.compile(r"(?i)\b(?:tel|fone|telefone|cel|celular|whats\w*|contato)\b[.:\s]*\0")
_RESERVE = re.compile(r"[\s,–-]+\(?(?:reserva|suplente):? (?![(–-])([^()]+)\)?", re.IGNORECASE)
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_BETWEEN_PARTS = re.compile(rf"({DASH}|:(?![0-9]))")
_BEFORE_A_PARTNER = re.compile(r"\s*(?:[/&+,]|(?:e|com|x)\s)\s*(?P<rest>\w.*)", re.IGNORECASE)
_PUNCTUATION = " ,;:/|=–—-"


@dataclass(slots=True)
class Peeled:
    text: str
    notes: list[str] = field(default_factory=list)
    contact: str = ""
    reserves: list[str] = field(default_factory=list)


def peel(text: str, size: int, is_mark: Callable[[str], bool], *, is_name: bool = False) -> Peeled:
    """`text` holds `size` players and perhaps the entry's name or, with `is_name`, only that."""
    peeled = Peeled("", contact=" ".join(phone.strip() for phone in PHONE.findall(text)))
    text = _PHONE_LABEL.sub("", PHONE.sub("\0", text)).replace("\0", "")

    def is_note(words: str) -> bool:
        return is_mark(words.strip()) or _reads_as_a_note(words)

    if "(" in text or "[" in text or meaning_within(text):
        peeled.reserves = [name.strip() for name in _RESERVE.findall(text)]
        text = _without_bracketed_notes(_RESERVE.sub(" ", text), peeled.notes, is_note)
        text = _without_notes_set_apart(text, peeled.notes, is_note)
        text = _without_last_words(text, peeled.notes, size, is_name=is_name)
    peeled.text = " ".join(text.split())
    # An entry may well call itself "=Os Iguais=", so only what a note left behind goes.
    if not is_name or peeled.notes or peeled.contact or peeled.reserves:
        peeled.text = peeled.text.strip(_PUNCTUATION)
    return peeled


def _reads_as_a_note(text: str) -> bool:
    """It says nothing else, or it opens as one and goes on as a sentence, unlike "Saiu do Bar"."""
    if meaning_of(text) or (text.islower() and meaning_of(text.partition(",")[0])):
        return True
    first, *others = text.split() or [""]
    goes_on_in_lower_case = first.islower() or not any(word[0].isupper() for word in others)
    return opens_a_note(text) and goes_on_in_lower_case and not split_players(text.title(), 2)


def _without_bracketed_notes(text: str, notes: list[str], is_note: Callable[[str], bool]) -> str:
    def stand_in(found: re.Match[str]) -> str:
        inside, before, after = found[1].strip(), text[: found.start()], text[found.end() :]
        partner = _BEFORE_A_PARTNER.match(after)
        # As in "Ana (pago) e Zé", it is about one player, and is peeled from that name later.
        is_one_players = partner and before.strip() and not is_note(partner["rest"])
        if inside and (is_one_players or not (is_note(inside) or (notes and is_detail(inside)))):
            return found[0]
        notes.extend(filter(None, [inside]))
        follows_a_name = re.search(r"[A-ZÀ-Ú]\w* *$", before)
        return " - " if follows_a_name and not partner and re.match(r" *[^\W\d]", after) else " "

    return _BRACKETS.sub(stand_in, text)


def _without_notes_set_apart(text: str, notes: list[str], is_note: Callable[[str], bool]) -> str:
    first, *rest = _BETWEEN_PARTS.split(text)
    kept, follows_a_note = "", False
    for separator, part in zip(["", *rest[::2]], [first, *rest[1::2]], strict=True):
        if not part.strip():
            continue
        follows_a_note = is_note(part) or (follows_a_note and bool(kept) and is_detail(part))
        if follows_a_note:
            notes.append(part.strip())
        else:
            kept += separator + part if kept else part
    return kept


def _without_last_words(text: str, notes: list[str], size: int, *, is_name: bool) -> str:
    last_part = _BETWEEN_PARTS.split(text)[-1]
    for gap in re.finditer(r"(?<=[\w.)])[\s,;/|=–—-]+(?=\w)", last_part):
        before, ending = last_part[: gap.start()], last_part[gap.end() :]
        if before.count("(") > before.count(")"):
            continue
        is_in_lower_case = ending[0].islower() and not before.islower()
        if not opens_a_note(ending) or not (meaning_of(ending) or is_in_lower_case):
            continue
        # A name may end as a note does, as "Tá Pago". There only a change of case tells them apart.
        ends_the_name = is_name or (last_part != text and not split_players(before, size))
        is_in_capitals = ending.isupper() and not before.isupper()
        if not ends_the_name or is_in_capitals or (is_in_lower_case and ending != "paga"):
            notes.append(ending)
            return text.removesuffix(last_part) + before
    return text
