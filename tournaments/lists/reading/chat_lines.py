"""A chat's lines, without what the app and its formatting add: stamps, numbers, bullets, bold."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from tournaments.lists.listing import Row
from tournaments.lists.reading.lineups import read_lineup
from tournaments.lists.reading.marks import EMOJI, without_marks
from tournaments.lists.reading.notes import PHONE, peel
from tournaments.lists.reading.sayings import meaning_of
from tournaments.text.spelling import fold_name

_DATE = r"[0-9]{1,4}[/.-][0-9]{1,2}(?:[/.-][0-9]{2,4})?"
_TIME = r"[0-9]{1,2}[:h][0-9]{2}(?::[0-9]{2})?(?: ?[ap]\.? ?m\.?| da \w+)?"
_WHEN = rf"(?:{_DATE},? (?:às )?{_TIME}|{_TIME},? {_DATE})"
STAMP = re.compile(rf"(?i)^(?:\[(?:{_WHEN}|{_TIME})\]|{_WHEN} [-–]) (?P<sender>[^:]{{1,60}}: ?)?")
_EDITED = re.compile(r"(?i) ?<(?:mensagem editada|this message was edited)>")
_KEYCAPS = re.compile(r"(?:[0-9]\ufe0f?\u20e3)+")
_ARROW = re.compile("\\s*(?:[-=]+>+|>>+|[→⇒⇨➔➜➝➞➡➤⮕👉][\ufe0f\U0001f3fb-\U0001f3ff]?)\\s*")
_FORMATTING = re.compile(r"\*([^*]+)\*|\b_|_\b|`|[\ufe0f\u20e3]")
_STRUCK = re.compile(r"~+([^~]+)~+")
_BULLETS = "-–—•·> "
NUMBER = re.compile(
    r"(?:(?P<word>dupla|equipe|trio|time)\s*(?:n[º°o.]\s*)?|#|n[º°]\s*|\()?"
    r"(?P<figure>[0-9]{1,4})(?![0-9]|[/:.][0-9])"
    r"(?P<mark>\s*[.)\]:ºª°–—-][\s.)–—-]*(?:dupla\b[\s:–—-]*(?=$|(?<=[:–—-] )))?)?"
    r"(?(mark)|(?:\s+|$))",
    re.IGNORECASE,
)
_TITLE = re.compile(r"\b(?:torneio|campeonato|lista|inscri\w+|copa|tournament)\b")


@dataclass(frozen=True, slots=True)
class ChatLine:
    row: Row
    text: str
    """With its marks and notes, but not its number."""
    number: int | None = None
    follows_a_gap: bool = False
    is_message: bool = False
    """It was copied with the time and the name of whoever sent it."""
    has_sender: bool = False
    is_bold: bool = False
    struck: str = ""
    """What is struck out, which is not in `text`."""
    players: list[str] = field(default_factory=list)
    """Where each has a line of their own. `text` is then the entry's name."""
    category: str = ""
    """Where such lines also have a "Categoria:"."""

    @property
    def words(self) -> str:
        return without_marks(self.text)

    @property
    def is_note(self) -> bool:
        """It has no name in it: only such things as "Pago ✅", a mark or a phone."""
        if self.number is not None or self.players or self.struck:
            return False
        is_phone = PHONE.search(self.text) and not self.names(1)
        return not self.words or bool(is_phone or meaning_of(self.words))

    @property
    def sounds_like_a_title(self) -> bool:
        return bool(_TITLE.search(fold_name(self.text)))

    def names(self, size: int) -> str:
        return peel(self.words[:500], size, lambda _: False).text

    def is_lineup(self, size: int) -> bool:
        return bool(self.players or read_lineup(self.names(size), size))


def chat_lines(rows: Sequence[Row], size: int) -> list[ChatLine]:
    lines, last = [], 0
    for row in rows:
        lines.append(_line_of(row, follows_a_gap=row.line > last + 1))
        last = row.line
    return _numbered(lines, size)


def _line_of(row: Row, *, follows_a_gap: bool) -> ChatLine:
    typed = _EDITED.sub("", " ".join(row.filled))
    if stamp := STAMP.match(typed):
        typed = typed[stamp.end() :]
    typed = _KEYCAPS.sub(lambda keys: "".join(filter(str.isdigit, keys[0])) + ". ", typed)
    typed = _ARROW.sub(" - ", typed.replace("🔟", "10. "))
    is_bold = bool(re.fullmatch(r"\*.+\*", without_marks(typed)))
    typed = re.sub(r"^\* (?=[^=])", "", _FORMATTING.sub(lambda found: found[1] or "", typed))
    if row.is_struck or "\u0336" in typed:  # some keyboards strike each letter through
        typed = f"~{typed}~".replace("\u0336", "")
    return ChatLine(
        row,
        " ".join(typed.split()).lstrip(_BULLETS),
        follows_a_gap=follows_a_gap or bool(stamp),
        is_message=bool(stamp),
        has_sender=bool(stamp and stamp["sender"]),
        is_bold=is_bold,
    )


def _numbered(lines: Sequence[ChatLine], size: int) -> list[ChatLine]:
    """Each with its number taken out, if the list is numbered at all."""
    found = [NUMBER.match(line.text, _start_of_number(line.text)) for line in lines]
    if _number_players(lines, found, size):
        found = [number if number and number["word"] else None for number in found]
    numbers = [number for number in found if number]
    plain = (line for line, number in zip(lines, found, strict=True) if not number)
    # Alone among unnumbered lines, the 007 of "007 - Tião e Vânia" is a name.
    is_numbered = bool(numbers) and (
        all(number["word"] or number.end() == len(number.string) for number in numbers)
        or _count_up(numbers)
        or len(numbers) > sum(line.is_lineup(max(size, 2)) for line in plain)
    )
    is_numbered &= len(numbers) > 1 or size > 1 or len(lines) == 1
    are_punctuated = sum(bool(number["mark"]) for number in numbers) * 2 > len(numbers)
    numbered, previous = [], 0
    for line, number in zip(lines, found, strict=True):
        if number and are_punctuated and not number["mark"] and not _comes_next(number, previous):
            number = None  # "12 de março", in a list of "1.", "2."
        if number and is_numbered:
            previous = int(number["figure"])
            text = line.text[: number.start()] + line.text[number.end() :]
            line = replace(line, text=text.strip(), number=previous)
        numbered.append(_with_struck_apart(line) if "~" in line.text else line)
    return numbered


def _number_players(
    lines: Sequence[ChatLine], found: Sequence[re.Match[str] | None], size: int
) -> bool:
    """As in "Dupla 1", "1. Ana", "2. Zé": the figures start again under every entry."""
    bare = [(line, n) for line, n in zip(lines, found, strict=True) if n and not n["word"]]
    figures = [int(number["figure"]) for _line, number in bare]
    return (
        len(figures) >= size > 1
        and figures == [*range(1, size + 1)] * (len(figures) // size)
        and (len(figures) > size or any(number and number["word"] for number in found))
        and not any(replace(line, text=line.text[n.end() :]).is_lineup(size) for line, n in bare)
    )


def _start_of_number(text: str) -> int:
    """A mark or a strike may come before it, as in "✅ 1. Ana e Zé"."""
    lead = re.match(rf"(?:{EMOJI.pattern}|[\s~])*", text)
    return lead.end() if lead else 0


def _count_up(numbers: Sequence[re.Match[str]]) -> bool:
    return [int(number["figure"]) for number in numbers[:2]] == [1, 2]


def _comes_next(number: re.Match[str], previous: int) -> bool:
    """A forgotten dot: the number follows on, and no sentence follows it."""
    rest = number.string[number.end() :]
    return previous > 0 and int(number["figure"]) == previous + 1 and not rest[:1].islower()


def _with_struck_apart(line: ChatLine) -> ChatLine:
    struck = " ".join(_STRUCK.findall(line.text)).strip()
    text = " ".join(_STRUCK.sub(" ", line.text).replace("~", "").split())
    return replace(line, text=text.lstrip(_BULLETS), struck=struck)
