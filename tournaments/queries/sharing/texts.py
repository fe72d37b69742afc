"""A bulletin as text to paste in WhatsApp, where asterisks make a line bold."""

from collections.abc import Iterator, Sequence

from tournaments.models import Tournament
from tournaments.queries.draws.result_text import medal
from tournaments.queries.sharing.bulletins import (
    Bulletin,
    Invitation,
    Name,
    Pairing,
    Standing,
    Step,
    TableBulletin,
)
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _

MOST_ROWS = 128
"""More would not fit in one message."""


def text_of(tournament: Tournament, bulletin: Bulletin, address: str) -> str:
    heading = [f"🏆 *{tournament.name}*", dotted(bulletin.title, bulletin.subtitle)]
    passages = [heading, *_passages(bulletin), [address]]
    return "\n\n".join(filter(None, ("\n".join(lines) for lines in passages)))


def _passages(bulletin: Bulletin) -> Iterator[Sequence[str]]:
    if isinstance(bulletin, Invitation):
        yield [f"📅 {dotted(bulletin.day, bulletin.place)}", *bulletin.facts]
        yield bulletin.prizes
        return
    room = MOST_ROWS
    for block in bulletin.blocks:
        if room > 0:
            heading = [f"*{block.title}*"] if block.title else []
            yield [*heading, *(_line(row, block.columns) for row in block.rows[:room])]
        room -= len(block.rows)
    if room < 0:
        yield [_("{listed} and {n} more").format(listed="…", n=-room)]
    yield [bulletin.legend if isinstance(bulletin, TableBulletin) else bulletin.note]


def _line(row: Standing | Pairing | Step, columns: Sequence[str]) -> str:
    if isinstance(row, Step):
        return dotted(f"{medal(row.place)} {_named(row.name)}", row.prize)
    if isinstance(row, Standing):
        counts = ", ".join(map(" ".join, zip(columns, row.figures, strict=True)))
        return f"{row.position} {_named(row.name)}{' ✅' * row.goes_on}: {counts}"
    names = [f"*{_named(s.name)}*" if s.is_winner else _named(s.name) for s in row.sides]
    figures = [side.figure for side in row.sides]
    if len(names) == 2:
        sides = " ".join(filter(None, [names[0], figures[0], "×", figures[1], names[1]]))
    else:
        sides = ", ".join(" ".join(each).strip() for each in zip(figures, names, strict=True))
    return f"{row.where}: {sides}" if row.where else sides


def _named(name: Name) -> str:
    return f"{name.text} ({name.detail})" if name.detail else name.text
