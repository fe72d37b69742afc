"""A list passed around in a chat: numbered lines, under a title, among remarks."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace

from rules.phrases import phrase, quote
from rules.refusal import Refusal
from tournaments.lists.headers import read_header
from tournaments.lists.lineups import read_lineup, refuse_placeholders
from tournaments.lists.listing import Fault, Listed, Listing, Row
from tournaments.lists.remarks import meaning_of, peel
from tournaments.spelling import fold_name

_COPIED_FROM = re.compile(r"^(?:\[[0-9/.,: ]{8,24}\]|[0-9/]{8,10},? [0-9:]{5} -) [^:]{1,60}: ")
_KEYCAPS = re.compile(r"^((?:[0-9]\ufe0f?\u20e3)+)")
_NUMBER = re.compile(
    r"(?:(?:dupla|equipe|trio)\s*|#)?(?P<figure>[0-9]{1,4})(?![0-9]|[/:.][0-9])"
    r"(?P<mark>\s*[.)\]:ºª°–—-][\s.)–—-]*)?(?(mark)|(?:\s+|$))",
    re.IGNORECASE,
)
_TITLE = re.compile(r"\b(?:torneio|campeonato|lista|inscri\w+|copa|tournament)\b")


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
    listing, heading, trailing = Listing(), None, dict[int, str]()
    are_marked, previous = sum(marks) * 2 > len(marks), 0
    for line in lines:
        number = line.number if is_numbered else None
        if number and are_marked and not number["mark"] and not _comes_next(number, previous):
            number = None  # "12 de março", in a list of "1.", "2."
        previous = int(number["figure"]) if number else previous
        text = line.text[number.end() :] if number else line.text
        has_begun = bool(listing.entries or listing.faults)
        if not any(map(str.isalnum, text)):
            continue
        if not number and meaning_of(text):
            heading = meaning_of(text)
        elif line.is_struck or (not has_begun and _is_title(line, bool(number), is_numbered, size)):
            listing.skipped.append(line.row)
        elif is_numbered and not number:
            _take_remark(listing, line, size)
        else:
            trailing[line.row.line] = _take_entry(listing, line.row, text, size, heading)
    _settle_what_follows(listing, trailing)
    return listing


def _line_of(row: Row) -> _Line:
    typed = _COPIED_FROM.sub("", " ".join(row.filled)[:500])
    typed = _KEYCAPS.sub(lambda keys: "".join(filter(str.isdigit, keys[1])) + ". ", typed)
    typed = typed.replace("🔟", "10. ")
    kept = (c for c in typed if c == "°" or unicodedata.category(c) not in ("So", "Sk", "Cf", "Me"))
    bare = "".join(kept).replace("\ufe0f", "").strip()
    text = " ".join(re.sub(r"[*~]|\b_|_\b", "", bare).split()).lstrip("-–—•·> ")
    return _Line(
        row,
        text,
        bool(re.fullmatch(r"\*.+\*", bare)),
        row.is_struck or bool(re.search(r"~.+~$", bare)),
    )


def _comes_next(number: re.Match[str], previous: int) -> bool:
    """A forgotten dot: the number follows on, and a name follows it."""
    rest = number.string[number.end() :]
    return previous > 0 and int(number["figure"]) == previous + 1 and rest[:1].isupper()


def _is_lineup(line: _Line, size: int) -> bool:
    try:
        read_lineup(peel(line.text)[0], size)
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
        return not _is_lineup(line, size) or (
            says_so and not read_lineup(peel(line.text)[0], size).name
        )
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


def _take_entry(listing: Listing, row: Row, text: str, size: int, heading: str | None) -> str:
    """Gives what follows the players."""
    text, remarks = peel(text)
    said = remarks.meanings | {heading}
    if "gone" in said:
        listing.skipped.append(row)
        return ""
    try:
        name, players, after = read_lineup(text, size)
        refuse_placeholders(players)
    except Refusal as refusal:
        listing.faults.append(Fault(row.line, refusal.reason))
        return ""
    paid, waiting = "paid" in said and "unpaid" not in said, "waiting" in said
    listing.entries.append(
        Listed(row.line, players, name, "", remarks.reserves, remarks.contact, None, paid, waiting)
    )
    return after


def _settle_what_follows(listing: Listing, trailing: dict[int, str]) -> None:
    """In lower case it is a remark. Otherwise it is a name, unless the list shows it is a club."""
    proper = {line: text for line, text in trailing.items() if text and not text[0].islower()}
    listing.skipped += [Row(n, [text]) for n, text in trailing.items() if text and n not in proper]
    are_clubs = len({*proper.values()}) < len(proper) or any(
        entry.name for entry in listing.entries if entry.line in proper
    )
    for n, entry in enumerate(listing.entries):
        if text := proper.get(entry.line):
            listing.entries[n] = (
                replace(entry, club=text) if are_clubs else replace(entry, name=text)
            )
    if proper:
        example = quote(next(iter(proper.values())))
        listing.assumption = (
            phrase("What follows the players, as {text}, was read as the club.", text=example)
            if are_clubs
            else phrase("What follows the players, as {text}, was read as the name.", text=example)
        )
