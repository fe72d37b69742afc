"""A list passed around in a chat: numbered lines, under a title, among remarks."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from rules.phrases import phrase, quote
from rules.refusal import Refusal
from tournaments.lists.headers import read_header
from tournaments.lists.lineups import PHONE, read_lineup
from tournaments.lists.listing import Fault, Listed, Listing, Row
from tournaments.spelling import fold_name

_COPIED_FROM = re.compile(r"^(?:\[[0-9/.,: ]{8,24}\]|[0-9/]{8,10},? [0-9:]{5} -) [^:]{1,60}: ")
_KEYCAPS = re.compile(r"^((?:[0-9]\ufe0f?\u20e3)+)")
_NUMBER = re.compile(
    r"(?:(?:dupla|equipe|trio)\s*|#)?[0-9]{1,4}(?![0-9]|[/:.][0-9])"
    r"(?P<mark>\s*[.)\]:ºª°–—-][\s.)–—-]*)?(?(mark)|(?:\s+|$))",
    re.IGNORECASE,
)
_PAID = re.compile(r"[\s–-]*\(?\b(?:pago|pg|pagou)\b\)?\.?$", re.IGNORECASE)
_UNPAID = re.compile(
    r"[\s–-]*\(?\b(?:(?:ainda )?n[aã]o (?:pago|pg|pagou)"
    r"|(?:falta|vai|a) pagar|devendo|pendente)\b\)?\.?$",
    re.IGNORECASE,
)
_CONFIRMED = re.compile(r"[\s–-]+\(?(?:ok|confirmad[oa]s?)\)?\.?$", re.IGNORECASE)
_TITLE = re.compile(r"\b(?:torneio|campeonato|lista|inscri\w+|copa|tournament)\b")
_WAITING = re.compile(
    r"(?:(?:lista|fila|duplas?) )?(?:de |na |em )?"
    r"(?:espera|reservas?|suplentes|waiting list)[\W0-9]*"
)


@dataclass(frozen=True, slots=True)
class _Line:
    row: Row
    text: str
    """Without emoji, bullets and the marks for bold and italics."""
    is_bold: bool
    is_struck: bool

    @property
    def number(self) -> re.Match[str] | None:
        return _NUMBER.match(self.text)


def read_chat(rows: Sequence[Row], size: int) -> Listing:
    lines = [line for line in map(_line_of, rows) if line.text]
    marks = [bool(number["mark"]) for line in lines if (number := line.number)]
    # Alone among unnumbered lines, the 007 of "007 - Tião e Vânia" is a name.
    plain = sum(not line.number and _is_lineup(line, max(size, 2)) for line in lines)
    is_numbered = len(marks) > plain and (len(marks) > 1 or size > 1 or len(lines) == 1)
    listing, waiting = Listing(), False
    for line in lines:
        number = line.number if is_numbered else None
        if number and not number["mark"] and sum(marks) * 2 > len(marks):
            number = None  # "12 de março", in a list of "1.", "2."
        text = line.text[number.end() :] if number else line.text
        has_begun = bool(listing.entries or listing.faults)
        if not any(map(str.isalnum, text)):
            continue
        if not number and _WAITING.fullmatch(fold_name(text)):
            waiting = True
        elif line.is_struck or (not has_begun and _is_title(line, bool(number), is_numbered, size)):
            listing.skipped.append(line.row)
        elif is_numbered and not number:
            _take_remark(listing, line, size)
        else:
            _take_entry(listing, line.row.line, text, size, waiting)
    return listing


def _line_of(row: Row) -> _Line:
    typed = _COPIED_FROM.sub("", " ".join(row.filled)[:500])
    typed = _KEYCAPS.sub(lambda keys: "".join(filter(str.isdigit, keys[1])) + ". ", typed)
    typed = typed.replace("🔟", "10. ")
    kept = (c for c in typed if c == "°" or unicodedata.category(c) not in ("So", "Sk", "Cf", "Me"))
    bare = "".join(kept).replace("\ufe0f", "").strip()
    text = " ".join(re.sub(r"[*~]|\b_|_\b", "", bare).split()).lstrip("-–—•·> ")
    return _Line(row, text, bool(re.fullmatch(r"\*.+\*", bare)), bool(re.search(r"~.+~$", bare)))


def _is_lineup(line: _Line, size: int) -> bool:
    try:
        read_lineup(line.text, size)
    except Refusal:
        return False
    return True


def _is_title(line: _Line, has_number: bool, is_numbered: bool, size: int) -> bool:
    says_so = bool(_TITLE.search(fold_name(line.text)))
    if has_number:  # "1º Torneio de Truco"
        return says_so and (size == 1 or not _is_lineup(line, size))
    if is_numbered or line.text.endswith(":") or read_header([line.text]):
        return True
    if size > 1 and re.search(r":| [-–] |\(", line.text):  # "Copa e Cozinha: João e Zé"
        return not _is_lineup(line, size) or (says_so and not read_lineup(line.text, size)[0])
    return says_so or line.is_bold or not _is_lineup(line, size)


def _take_remark(listing: Listing, line: _Line, size: int) -> None:
    if size == 1 or not _is_lineup(line, size):
        listing.skipped.append(line.row)
        return
    reason = phrase(
        "{text} has no number, unlike the other lines. Number it, or delete it if it is a remark.",
        text=quote(line.text),
    )
    listing.faults.append(Fault(line.row.line, reason))


def _take_entry(listing: Listing, line: int, text: str, size: int, waiting: bool) -> None:
    contact = " ".join(phone.strip() for phone in PHONE.findall(text))
    text = re.sub(r"\(\s*\)", "", PHONE.sub("", text)).strip(" ,;:–-")
    text, paid = _PAID.subn("", _UNPAID.sub("", _CONFIRMED.sub("", text)))
    try:
        name, players = read_lineup(text.strip(" ,;–-"), size)
    except Refusal as refusal:
        listing.faults.append(Fault(line, refusal.reason))
    else:
        listing.entries.append(
            Listed(line, players, name, contact=contact, paid=bool(paid), waiting=waiting)
        )
