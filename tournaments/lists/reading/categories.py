"""The category of each row: from its cell, from a heading above it, or from the organizer."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from rules.phrases import phrase
from tournaments.lists.listing import (
    NO_CATEGORY,
    CategoryReading,
    Choices,
    Column,
    Listed,
    Listing,
    Row,
    Standing,
)
from tournaments.lists.reading.headers import column_titled
from tournaments.lists.reading.marks import without_marks
from tournaments.lists.reading.sayings import meaning_of
from tournaments.text.spelling import fold_name

_MOST_SPELLINGS_ASKED = 20
_LONGEST_HEADING = 100
_AROUND_A_NAME = {"categoria", "category", "cat", "dupla", "duplas", "trio", "trios", "naipe"}
_ANNOUNCED = re.compile(r"(?i)\W*categoria\b\W+(?P<name>\w.*?)\W*")


class CategoryNames:
    """Tells a category by its name, in any gender or number: "Duplas femininas" is Feminino."""

    def __init__(self, names: Sequence[str]) -> None:
        self._by_name = {fold_name(name): name for name in names}
        times = Counter(map(_stems, names))
        self._by_stems = {_stems(n): n for n in names if _stems(n) and times[_stems(n)] == 1}

    def find(self, text: str) -> str | None:
        if not self._by_name or len(text) > _LONGEST_HEADING:
            return None
        return self._by_name.get(fold_name(text)) or self._by_stems.get(_stems(text))


class ListSection(NamedTuple):
    heading: Row
    category: str
    is_only_a_heading: bool


def split_off_headings(
    rows: Sequence[Row], choices: Choices
) -> tuple[list[Row], list[ListSection]]:
    """Of "Lista de espera - Feminino", the first part stays among the rows."""
    if not choices.categories:
        return [*rows], []
    names, kept, sections = CategoryNames(choices.categories), [], []
    alone = [row for row in rows if len(row.filled) == 1]
    is_a_form = any(_label_in(row) is Column.PLAYER for row in alone[:100])
    for row in rows:
        may_head = len(row.filled) == 1 and not row.is_hidden and len(row.text) <= _LONGEST_HEADING
        if not may_head or (is_a_form and _label_in(row)):  # a filled-in line is one entry's own
            kept.append(row)
            continue
        category, rest = _heading_in(row.text, names)
        if category:
            sections.append(ListSection(row, category, is_only_a_heading=not rest))
        if rest:
            kept.append(row._replace(cells=[rest]) if category else row)
    return kept, sections


def settle_categories(
    listing: Listing, sections: Sequence[ListSection], choices: Choices, size: int
) -> None:
    """A spelling that is no category stays as it is, to be asked about."""
    lines = [section.heading.line for section in sections]
    names, chosen = CategoryNames(choices.categories), choices.category_spellings
    unknown: Counter[str] = Counter()
    for n, row in enumerate(listing.rows):
        above = bisect(lines, row.line)
        typed = row.category or (sections[above - 1].category if above else "")
        category, spelling = names.find(typed), typed or NO_CATEGORY
        if category is None:
            unknown[spelling] += row.standing is not Standing.LEFT_OUT
            meant = chosen.get(spelling, "")
            category = (names.find(meant) if choices.categories else meant) or typed
        if category != row.category:
            listing.rows[n] = replace(row, category=category)
    if choices.categories:
        listing.categories = [
            CategoryReading(spelling, count, names.find(chosen.get(spelling, "")) or "")
            for spelling, count in (+unknown).most_common(_MOST_SPELLINGS_ASKED)
        ]
    elif (+unknown).keys() - {NO_CATEGORY}:
        said = phrase("This tournament has no categories yet, so these all go into one draw.")
        listing.assumptions.append(said)
    listing.rows += [_left_out(each, size) for each in sections if each.is_only_a_heading]
    listing.rows.sort(key=lambda row: row.line)


def _left_out(section: ListSection, size: int) -> Listed:
    return Listed(
        section.heading.line,
        section.heading.text,
        [""] * size,
        standing=Standing.LEFT_OUT,
        explanation=phrase("A heading, which counts for the lines under it."),
    )


def _heading_in(text: str, names: CategoryNames) -> tuple[str, str]:
    """Its category, if it has one, and what else it says."""
    plain = without_marks(text)
    if category := names.find(plain):
        return category, ""
    words = plain.split()
    for cut in range(1, len(words)):
        first, last = " ".join(words[:cut]), " ".join(words[cut:])
        for name, rest in ((first, last), (last, first)):
            if (category := names.find(name)) and (
                meaning_of(rest) or re.fullmatch(r"\(.*\)\W*", rest)
            ):
                return category, rest.strip(" ()*_-–") if meaning_of(rest) else ""
    announced = _ANNOUNCED.fullmatch(plain)
    return (announced["name"], "") if announced else ("", text)


def _label_in(row: Row) -> Column | None:
    label, colon, _value = row.text.partition(":")
    return column_titled(label) if colon else None


def _stems(text: str) -> tuple[str, ...]:
    words = re.findall(r"[^\W_]+|\+", fold_name(text))
    return tuple(re.sub(r"(?<=\w{3})[oa]?s?$", "", w) for w in words if w not in _AROUND_A_NAME)
