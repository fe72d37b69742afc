"""Entries that take several lines of a chat: "Dupla 1", and then a line for each player."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from tournaments.lists.listing import Column, Meaning, Row
from tournaments.lists.reading.answers import payment_in
from tournaments.lists.reading.chat_lines import NUMBER, ChatLine
from tournaments.lists.reading.headers import column_titled
from tournaments.lists.reading.marks import without_marks
from tournaments.lists.reading.sayings import meaning_of

_MOST_WORDS_IN_A_NAME = 7


def join_blocks(lines: Sequence[ChatLine], size: int) -> list[ChatLine]:
    """Each block becomes one line. Its notes follow it, as they would any other entry."""
    if size == 1:
        return [*lines]
    groups = [*_groups(lines, size)]
    joined = [_as_one_line(group, size) for group in groups]
    # Two short lines of a title look like a block too, so most of the list must be written so.
    blocks = sum(map(bool, joined))
    lone = (group for group, block in zip(groups, joined, strict=True) if not block)
    is_the_habit = blocks > sum(
        bool(line.text) and line.is_lineup(size) for group in lone for line in group
    )
    found: list[ChatLine] = []
    for group, block in zip(groups, joined, strict=True):
        if block and (is_the_habit or (block.players and not group[0].text)):
            found += [block, *(line for line in group if line.is_note)]
        else:
            found += group
    return found


def _groups(lines: Sequence[ChatLine], size: int) -> Iterator[list[ChatLine]]:
    """From one number to the next or, with no numbers, from one empty line to the next."""
    group: list[ChatLine] = []
    for line in lines:
        awaits_names = len(group) == 1 and group[0].number is not None and not group[0].text
        is_alone = len(group) == 1 and group[0].number is None and _is_heading(group[0])
        starts_anew = line.number is not None or (line.follows_a_gap and not awaits_names)
        if group and (starts_anew or is_alone or _repeats_a_label(line, group, size)):
            yield group
            group = []
        group.append(line)
    yield from filter(None, [group])


def _is_heading(line: ChatLine) -> bool:
    return line.is_note or (line.sounds_like_a_title and _label_of(line)[0] is None)


def _repeats_a_label(line: ChatLine, group: Sequence[ChatLine], size: int) -> bool:
    label = _label_of(line)[0]
    if label not in (Column.NAME, Column.PLAYER):
        return False
    earlier = sum(_label_of(each)[0] is label for each in group[-10:])
    return earlier >= (size if label is Column.PLAYER else 1)


def _label_of(line: ChatLine) -> tuple[Column | None, str]:
    """Of a line that was filled in like a form: "Jogador 1: Zé"."""
    label, colon, value = line.text.partition(":")
    column = column_titled(label) if colon else None
    return (column, value.strip()) if column else (None, line.text)


def _as_one_line(group: Sequence[ChatLine], size: int) -> ChatLine | None:
    written = [line for line in group if line.text and not line.is_note]
    if not 1 < len(group) < 12 or not written or any(line.struck for line in group):
        return None
    labels = [_label_of(line) for line in written]
    parts = [
        replace(line, text=_without_number(value) if line.number is None else value)
        for line, (label, value) in zip(written, labels, strict=True)
        if value and label in (None, Column.NAME, Column.PLAYER)
    ]
    if len(parts) in (size, size + 1) and all(_is_one_name(each, size) for each in parts[-size:]):
        players, title = [each.text for each in parts[-size:]], parts[:-size]
    elif len(parts) in (1, 2) and parts[-1].is_lineup(size) and parts[-1].row != group[0].row:
        players, title = [parts[-1].text], parts[:-1]
    else:
        return None
    # "Tico e Teco" may be a name, but not where it could as well be the first of two entries.
    is_labelled = labels[0][0] is Column.NAME or group[0].is_bold
    is_entry = title and title[0].is_lineup(size) and not is_labelled
    if is_entry and (len(players) == 1 or not group[0].follows_a_gap) and len(players) < size:
        return None
    if is_entry and group[0].number is not None and not all(map(str.istitle, players)):
        return None
    source = Row(group[0].row.line, [line.row.text for line in group if not line.is_note])
    name = title[0].text.rstrip(":") if title else ""
    notes = [f"({note})" for label, value in labels if (note := _as_a_note(label, value))]
    category = next((value for label, value in labels if label is Column.CATEGORY), "")
    text = " ".join([name, *notes]).strip()
    return replace(group[0], row=source, text=text, players=players, category=category)


def _as_a_note(label: Column | None, value: str) -> str:
    """The "sim" of "Pago: sim" says nothing once it stands alone."""
    if label is Column.PAID and payment_in(value) is Meaning.PAID:
        return "pago"
    is_understood = meaning_of(value) or not without_marks(value)
    return value if label in (Column.PAID, Column.STATUS) and is_understood else ""


def _without_number(text: str) -> str:
    number = NUMBER.match(text)
    return text[number.end() :] if number and number["mark"] else text


def _is_one_name(line: ChatLine, size: int) -> bool:
    name = line.names(1)
    is_prose = re.search(r"[:!?]|^[0-9]", name) or len(name.split()) > _MOST_WORDS_IN_A_NAME
    return bool(name) and not is_prose and not line.is_lineup(size)
