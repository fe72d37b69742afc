"""A line such as "Pago ✅" may be a legend, a heading over many entries, or a note on one."""

import re
from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto

from tournaments.lists.listing import Meaning
from tournaments.lists.reading.chat_lines import ChatLine
from tournaments.lists.reading.marks import EMOJI, legend_in, marks_in
from tournaments.lists.reading.sayings import METHOD, meaning_of
from tournaments.text.spelling import fold_name

_ABOUT_MANY = re.compile(r"\b(?:[a-z]{3,}(?:[oae]s|ram)|faltam|vao|devem|quem|espera)\b")
_ABOUT_ONE = re.compile(rf"\$|[0-9]/[0-9]|\b(?:{METHOD})\b")


class Purpose(Enum):
    ENTRY = auto()
    LEGEND = auto()
    HEADING = auto()
    NOTE = auto()
    """On the entry above it."""
    OTHER = auto()


def purposes_of(lines: Sequence[ChatLine], size: int) -> list[Purpose]:
    is_numbered = any(line.number is not None for line in lines)
    purposes = [_at_first_sight(line, size, is_numbered=is_numbered) for line in lines]
    entries = [n for n, purpose in enumerate(purposes) if purpose is Purpose.ENTRY]
    notes = [n for n, purpose in enumerate(purposes) if purpose is Purpose.NOTE]
    if not entries or not notes:
        return purposes
    beside_names = {mark for n in entries for mark in marks_in(lines[n].row.text)}
    times_said = Counter(meaning_of(lines[n].words) for n in notes if n > entries[0])
    # A list in sections says each thing once, and has entries under every heading.
    is_in_sections = notes[0] < entries[0] and notes[-1] < entries[-1] and bool(times_said)
    is_in_sections &= max(times_said.values(), default=0) == 1
    is_in_sections &= not times_said[meaning_of(lines[notes[0]].words)]
    is_in_sections &= not beside_names & {*marks_in(lines[notes[0]].text)}
    for n in notes:
        line, follows_a_legend = lines[n], n > 0 and purposes[n - 1] is Purpose.LEGEND
        marks = {*marks_in(line.text)} if line.words else set()
        is_above_entries = purposes[n + 1 : n + 2] == [Purpose.ENTRY]
        if n < entries[0]:
            is_heading = not marks or (
                is_above_entries
                and not follows_a_legend
                and not marks & beside_names
                and (is_in_sections or line.words.endswith(":"))
            )
            if not is_heading:
                purposes[n] = Purpose.LEGEND
            else:
                purposes[n] = Purpose.HEADING if _can_head(line) else Purpose.OTHER
        elif n < entries[-1]:
            if _can_head(line) and (is_in_sections or _opens_a_section(line, lines[n + 1])):
                purposes[n] = Purpose.HEADING
        elif marks and (
            follows_a_legend
            or (line.follows_a_gap and times_said[meaning_of(line.words)] == 1)
            or (EMOJI.match(line.text) and marks & beside_names)
        ):
            purposes[n] = Purpose.LEGEND
    return purposes


def _at_first_sight(line: ChatLine, size: int, *, is_numbered: bool) -> Purpose:
    if line.number is not None or line.players or line.struck:
        return Purpose.ENTRY
    legend = legend_in(line.text)
    if legend and ("=" in line.text or len(legend) > 1):
        return Purpose.LEGEND
    if line.is_note:
        return Purpose.NOTE
    if legend and (is_numbered or size == 1 or not line.is_lineup(size)):
        return Purpose.LEGEND
    return Purpose.ENTRY if not is_numbered and line.is_lineup(size) else Purpose.OTHER


def _can_head(line: ChatLine) -> bool:
    return bool(meaning_of(line.words)) and not _ABOUT_ONE.search(fold_name(line.words))


def _opens_a_section(line: ChatLine, following: ChatLine) -> bool:
    return bool(
        line.words.endswith(":")
        or _ABOUT_MANY.search(fold_name(line.words))
        or meaning_of(line.words) is Meaning.WAITING
        or following.number == 1
        or (line.follows_a_gap and not following.follows_a_gap)
    )
