"""A list in columns, with or without a header."""

import re
from collections.abc import Sequence

from rules.phrases import phrase, quote
from rules.refusal import Refusal
from tournaments.lists.headers import Column, Header, read_header
from tournaments.lists.lineups import read_lineup, refuse_placeholders, split_players
from tournaments.lists.listing import Fault, Listed, Listing, Row
from tournaments.lists.remarks import PHONE, meaning_of
from tournaments.spelling import fold_name

_HEADER_WITHIN = 30
_TOTAL = re.compile(r"tota(?:l|is)\b(?:[\W0-9]|\b(?:de|r|duplas?|inscri\w+|jogadores)\b)*")
_YES = {"sim", "s", "x", "ok", "pago", "pg", "pix", "yes", "y", "true", "verdadeiro", "1", "✅"}


def find_header(rows: Sequence[Row]) -> tuple[int, Header] | None:
    """Its index: of the first rows, the one that names the most columns."""
    best, most = None, 0
    for index, row in enumerate(rows[:_HEADER_WITHIN]):
        header = read_header(row.cells) if len(row.filled) > 1 else None
        if header and (named := sum(map(len, header.values()))) > most:
            best, most = (index, header), named
    # In "Dupla 1; João; Zé", one name that looks like a heading makes no header.
    if best and most == 1:
        heading = fold_name(rows[best[0]].cells[min(best[1].values())[0]])
        return None if re.search(r" (?:[0-9]+|[a-z])$", heading) else best
    return best


def read_table(rows: Sequence[Row], size: int) -> Listing:
    listing = Listing()
    if found := find_header(rows):
        start, header = found[0] + 1, found[1]
        listing.skipped += rows[: found[0]]
        heading = rows[found[0]].cells
        known = {position for positions in header.values() for position in positions}
        if ignored := [title for n, title in enumerate(heading) if title and n not in known]:
            listing.assumption = phrase("Columns left out: {titles}.", titles=ignored)
    else:
        start = next(index for index, row in enumerate(rows) if len(row.filled) > 1)
        listing.skipped += rows[:start]
        header, heading = _assumed_header(listing, rows[start:], size), []
    section = None
    for row in _one_row_each(rows[start:], header, size):
        if row.cells == heading:
            continue
        if len(row.filled) == 1 and meaning_of(row.filled[0]):
            section = meaning_of(row.filled[0])
            continue
        statuses = [cell for n in header.get(Column.STATUS, ()) for cell in row.cells[n : n + 1]]
        said = {section, *map(meaning_of, statuses)}
        if row.is_struck or "gone" in said or _TOTAL.fullmatch(fold_name(" ".join(row.filled))):
            listing.skipped.append(row)
            continue
        try:
            listing.entries += _entries_in(row, header, size, said)
        except Refusal as refusal:
            listing.faults.append(Fault(row.line, refusal.reason))
    return listing


def _assumed_header(listing: Listing, rows: Sequence[Row], size: int) -> Header:
    width = max(len(row.cells) for row in rows)
    names, phones = [], []
    for position in range(width):
        cells = [row.cells[position] for row in rows if row.cells[position : position + 1] > [""]]
        if cells and all(PHONE.fullmatch(cell) for cell in cells):
            phones.append(position)
        elif any(any(map(str.isalpha, cell)) for cell in cells):
            names.append(position)
    if len(names) == size or len(names) == 1:
        return {Column.PLAYER: names, Column.CONTACT: phones}
    if len(names) == size + 1 > 2:
        listing.assumption = phrase("With no header, the first column was read as the name.")
        return {Column.NAME: names[:1], Column.PLAYER: names[1:], Column.CONTACT: phones}
    reason = phrase(
        "Tento cannot tell what each column holds. Put a header above them, as: {example}.",
        example=phrase("Dupla; Player 1; Player 2") if size > 1 else phrase("Player; Club"),
    )
    raise Refusal("no_header", None, reason)


def _one_row_each(rows: Sequence[Row], header: Header, size: int) -> Sequence[Row]:
    """Where each player has a row, under the entry's name, join them into the first."""
    if size == 1 or Column.NAME not in header or len(header.get(Column.PLAYER, ())) != 1:
        return rows
    name, player = header[Column.NAME][0], header[Column.PLAYER][0]
    joined: list[Row] = []
    for row in rows:
        cells = row.cells + [""] * (max(name, player) + 1)
        last = joined[-1].cells if joined else None
        is_partial = last and last[player] and not split_players(last[player], size)
        if last and is_partial and cells[player] and cells[name] in ("", last[name]):
            last[player] += f" / {cells[player]}"
        else:
            joined.append(row._replace(cells=cells))
    return joined


def _entries_in(row: Row, header: Header, size: int, said: set[str | None]) -> list[Listed]:
    def cells(column: Column) -> list[str]:
        held = (
            row.cells[position] for position in header.get(column, ()) if position < len(row.cells)
        )
        return [_unguarded(cell) for cell in held if cell.strip("-–")]

    name, players = next(iter(cells(Column.NAME)), ""), cells(Column.PLAYER)
    if not name and not players:
        return []
    if size == 1:
        name, lineups = "", [[player] for player in players or [name]]
    elif len(header.get(Column.PLAYER, ())) < 2:
        written = players[0] if players else name
        if Column.PLAYER in header and (split := split_players(written, size)) and players:
            lineups = [split]
        else:
            before, split, after = read_lineup(written, size)
            name, lineups = before or after, [split]
    elif len(players) == size:
        lineups = [players]
    else:
        reason = phrase(
            "This row has {found} of the players' columns filled, and it takes {n}.",
            found=len(players),
            n=size,
        )
        raise Refusal("ambiguous", None, reason)
    refuse_placeholders(players)
    return [
        Listed(
            row.line,
            lineup,
            name,
            club=next(iter(cells(Column.CLUB)), ""),
            reserves=[
                r.strip()
                for cell in cells(Column.RESERVE)
                for r in re.split(r"[,/;]", cell)
                if r.strip()
            ],
            contact=" · ".join(cells(Column.CONTACT)),
            seed=_seed(cells(Column.SEED)),
            paid="paid" in said or any(map(_says_paid, cells(Column.PAID))),
            waiting="waiting" in said
            or any(fold_name(cell) in _YES for cell in cells(Column.WAITING)),
        )
        for lineup in lineups
    ]


def _unguarded(cell: str) -> str:
    """Without the apostrophe that keeps a spreadsheet from taking it for a formula."""
    return re.sub(r"^'(?=[=+@-])", "", cell)


def _says_paid(cell: str) -> bool:
    is_amount_or_date = re.fullmatch(
        r"(?:R\$)?\s*[0-9.,/: -]*[1-9][0-9.,/: -]*", cell, re.IGNORECASE
    )
    return bool(is_amount_or_date) or fold_name(cell) in _YES | {"dinheiro", "pagou", "cartao"}


def _seed(cells: list[str]) -> int | None:
    if not cells or fold_name(cells[0]) in ("nao", "n", "no"):
        return None
    if number := re.fullmatch(r"([0-9]{1,4})(?:[.,]0+|[ºª°])?", cells[0]):
        return int(number[1])
    reason = phrase("A seed is a number, such as 1, and not {text}.", text=quote(cells[0]))
    raise Refusal("ambiguous", None, reason)
