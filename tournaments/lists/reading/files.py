"""A file's bytes as lines of text, and the limits that every kind of file keeps."""

import re
from collections.abc import Callable

from rules.phrases import phrase
from rules.refusal import Refusal

MAX_BYTES = 5 * 1024 * 1024
MAX_ROWS = 20_000
MAX_COLUMNS = 60

Progress = Callable[[int, int], None]
"""Told how much is done, and of how much."""


def lines_of(data: bytes) -> list[str]:
    from bs4 import UnicodeDammit  # here, as it takes much memory

    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup
    if text is None or "\0" in text or data.startswith(b"%PDF"):
        raise unreadable()
    return re.split(r"\r\n|\r|\n", text.rstrip())


def too_large() -> Refusal:
    reason = phrase("A list has at most 5 MB and 20,000 rows, also once unzipped.")
    return Refusal("too_large", None, reason)


def too_wide(line: int) -> Refusal:
    reason = phrase(
        "A list has at most {most} columns, and line {n} has more. Delete the needless ones.",
        most=MAX_COLUMNS,
        n=line,
    )
    return Refusal("too_large", None, reason)


def unreadable() -> Refusal:
    reason = phrase("That file is no list that Tento can read. Save it as .xlsx or .csv.")
    return Refusal("unreadable", None, reason)
