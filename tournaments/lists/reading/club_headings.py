"""Where clubs compete, a chat's list often comes club by club, each under its name."""

from collections.abc import Sequence
from itertools import pairwise

from tournaments.lists.reading.chat_lines import ChatLine
from tournaments.lists.reading.chat_notes import Purpose
from tournaments.lists.reading.headers import column_titled


def club_headings(lines: Sequence[ChatLine], purposes: Sequence[Purpose]) -> dict[int, str]:
    """The clubs' names, by line. One heading alone is more likely the list's title."""
    # A heading such as "Pagos:" may stand between a club and its entries.
    kept = [pair for pair in zip(lines, purposes, strict=True) if pair[1] is not Purpose.HEADING]
    found = {
        line.row.line: line.words.rstrip(": ")
        for (line, purpose), (_next_line, following) in pairwise(kept)
        if purpose in (Purpose.OTHER, Purpose.ENTRY)
        and following is Purpose.ENTRY
        and _may_name_a_club(line)
    }
    return found if len(found) > 1 else {}


def _may_name_a_club(line: ChatLine) -> bool:
    """It has to stand out, or a remark or a lone player would pass for one."""
    if line.number is not None or line.players or line.struck or line.is_message:
        return False
    name = line.words.rstrip(": ")
    stands_out = line.is_bold or line.words.endswith(":")
    is_a_name = bool(name) and not {*name} & {*":!?"} and column_titled(name) is None
    return stands_out and is_a_name and not line.sounds_like_a_title
