"""Settling what each column of a table holds: by its title, by its cells, or by choice."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import TypeVar

from rules.phrases import phrase, quote
from tournaments.lists.listing import Choices, Column, ColumnReading, Listing, Question, Row
from tournaments.lists.reading.answers import yes_or_no
from tournaments.lists.reading.categories import CategoryNames
from tournaments.lists.reading.headers import may_be_a_club, read_header
from tournaments.lists.reading.kept_columns import slots_of
from tournaments.lists.reading.lineups import read_lineup
from tournaments.lists.reading.marks import without_marks
from tournaments.lists.reading.notes import PHONE
from tournaments.lists.reading.sayings import METHOD, meaning_of
from tournaments.text.spelling import fold_name

_ROWS_LOOKED_AT = 200
_EXAMPLES = 2

Value = TypeVar("Value")


def settle_columns(
    titles: Sequence[str], rows: Sequence[Row], size: int, choices: Choices
) -> Listing:
    """A listing that has its columns, and what was assumed or must be asked about them."""
    width = max([len(titles), *(len(row.cells) for row in rows)])
    # Long lists are judged by their first rows, but a column with one late cell is still shown.
    cells = [[row.cells[n] for row in rows if row.cells[n : n + 1] > [""]] for n in range(width)]
    cells = [column[:_ROWS_LOOKED_AT] for column in cells]
    titled, listing = [*titles, *[""] * width][:width], Listing()
    told = _told_by_the_tournament(titled, cells, size, choices)
    told |= _club_called_a_team(listing, _without(told, titled, ""), rows, size, choices)
    other_cells: list[list[str]] = _without(told, cells, [])
    if titles:
        height = min(len(rows), _ROWS_LOOKED_AT)
        guessed = _by_titles(listing, _without(told, titled, ""), other_cells, height, size)
    else:
        guessed = _by_cells(listing, other_cells, size)
    guessed = [told.get(position, meaning) for position, meaning in enumerate(guessed)]
    is_chosen = False
    for position, meaning in enumerate(guessed):
        column = ColumnReading(position, titled[position], cells[position][:_EXAMPLES], meaning)
        chosen = choices.columns.get(column.key) or choices.columns.get(str(position + 1))
        is_chosen |= chosen is not None
        if column.title or column.examples:
            listing.columns.append(replace(column, meaning=chosen or meaning))
    if is_chosen:
        listing.assumptions, listing.questions = [], []
    meanings = [column.meaning for column in listing.columns]
    if not {Column.PLAYER, Column.NAME} & {*meanings}:
        reason = phrase(
            "Tento cannot tell what each column holds. Put a header above them, as: {example}.",
            example=phrase("Dupla; Player 1; Player 2") if size > 1 else phrase("Player; Club"),
        )
        listing.questions = [Question("no_header", reason)]
    if ignored := [c.title for c in listing.columns if c.title and c.meaning is Column.NOTHING]:
        listing.assumptions.append(phrase("Columns left out: {titles}.", titles=ignored))
    return listing


def _without(positions: Collection[int], values: Sequence[Value], blank: Value) -> list[Value]:
    return [blank if n in positions else value for n, value in enumerate(values)]


def _told_by_the_tournament(
    titles: Sequence[str], cells: Sequence[list[str]], size: int, choices: Choices
) -> dict[int, Column]:
    """A column that has only its categories, and one titled as one of its questions."""
    names, slots = CategoryNames(choices.categories), slots_of(choices.questions, size)
    told, known = {}, read_header(titles)
    for n, title in enumerate(titles):
        is_a_question = fold_name(title) in slots
        # A question may be called as another column is. In Tento's own export it comes later.
        if is_a_question and (known[n] is Column.NOTHING or title not in titles[n + 1 :]):
            told[n] = Column.ANSWER
        elif known[n] is Column.NOTHING and cells[n] and all(map(names.find, cells[n])):
            told[n] = Column.CATEGORY
    return told


def _club_called_a_team(
    listing: Listing, titles: Sequence[str], rows: Sequence[Row], size: int, choices: Choices
) -> dict[int, Column]:
    """An "Equipe" is the entry's own name only where nothing in the table says otherwise."""
    columns = read_header(titles)
    team = next((n for n, title in enumerate(titles) if may_be_a_club(title)), None)
    if team is None or columns[team] is not Column.NAME:
        return {}
    players = [n for n, column in enumerate(columns) if column is Column.PLAYER]
    lineups = defaultdict(set)
    for cells in ([*row.cells, *[""] * len(titles)] for row in rows if players):
        names = [cells[n] for n in players if cells[n]]
        if cells[team] and (len(names) >= size or (names and read_lineup(names[0], size))):
            lineups[fold_name(cells[team])].add(frozenset(map(fold_name, names)))
    has_another_name = Column.NAME in read_header(_without([team], titles, ""))
    follows_the_players = bool(lineups) and (size == 1 or team > max(players))
    is_shared = any(len(theirs) > 1 for theirs in lineups.values())
    is_only_a_name = fold_name(titles[team]).startswith("nome") or Column.CLUB in columns
    is_likely = follows_the_players or (bool(lineups) and choices.ranks_clubs)
    if not (has_another_name or is_shared or (is_likely and not is_only_a_name)):
        return {}
    said = phrase("The column {title} was read as the club.", title=quote(titles[team]))
    listing.assumptions.append(said)
    return {team: Column.CLUB}


def _by_titles(
    listing: Listing, titles: Sequence[str], cells: Sequence[list[str]], height: int, size: int
) -> list[Column]:
    columns = read_header(titles)
    for n, column in enumerate(columns):
        says_only_how = all(re.fullmatch(METHOD, fold_name(cell)) for cell in cells[n])
        is_bare = fold_name(titles[n]).strip("?:") in ("pagamento", "pgto", "taxa")
        if column is Column.PAID and is_bare and says_only_how and len(cells[n]) == height:
            reason = phrase(
                "Does the column {title} say who has paid, or only how they will pay?",
                title=quote(titles[n]),
            )
            listing.questions.append(Question("ambiguous", reason))
            columns[n] = Column.NOTHING
    if size == 1 or Column.NAME not in columns:
        return columns
    name, players = columns.index(Column.NAME), columns.count(Column.PLAYER)
    if players == size - 1 and _is_a_partner(
        cells[name], cells[columns.index(Column.PLAYER)], size
    ):
        columns[name] = Column.PLAYER
        title = quote(titles[name])
        is_said = re.search(r"\b(?:sua|seu|minha)\b", fold_name(titles[name]))
        if is_said and not any(re.match(r"(?i)(?:os|as|dupla|los) ", c) for c in cells[name]):
            said = phrase("The column {title} was read as the partner.", title=title)
            listing.assumptions.append(said)
        else:
            reason = phrase("Does the column {title} hold the partner, or a name?", title=title)
            listing.questions.append(Question("ambiguous", reason))
    unknown = [
        n for n, each in enumerate(columns) if each is Column.NOTHING and _are_names(cells[n])
    ]
    if not players and len(unknown) >= size:
        reason = phrase(
            "Do the columns {titles} hold the players?", titles=[titles[n] for n in unknown[:size]]
        )
        listing.questions.append(Question("ambiguous", reason))
        columns = [Column.PLAYER if n in unknown[:size] else c for n, c in enumerate(columns)]
    return columns


def _is_a_partner(names: Sequence[str], players: Sequence[str], size: int) -> bool:
    """In Brazil "sua dupla" is also one's partner. A name would repeat, or its players be many."""
    is_one_each = len({*names}) == len(names) and len(names) * 4 >= len(players) * 3
    lineups = sum(bool(read_lineup(cell, size)) for cell in [*names, *players])
    return size == 2 and bool(names) and is_one_each and lineups * 4 < len(names)


def _by_cells(listing: Listing, cells: Sequence[list[str]], size: int) -> list[Column]:
    columns = [*map(_kind_of, cells)]
    names = [n for n, column in enumerate(columns) if column is Column.PLAYER]
    if (
        size > 1 and len(names) == 2 and all(read_lineup(cell, size) for cell in cells[names[1]])
    ) or len(names) == size + 1 > 2:
        columns[names[0]] = Column.NAME
    elif len(names) not in (1, size):
        return [Column.NOTHING if column is Column.PLAYER else column for column in columns]
    if Column.NAME in columns:
        listing.assumptions.append(phrase("With no header, the first column was read as the name."))
    if Column.PAID in columns:
        listing.assumptions.append(phrase("With no header, “yes” and “no” were read as who paid."))
    return columns


def _kind_of(cells: Sequence[str]) -> Column:
    words = [without_marks(cell) for cell in cells]
    if cells and all(PHONE.fullmatch(cell) for cell in cells):
        return Column.CONTACT
    if cells and all(not cell or meaning_of(cell) for cell in words):
        return Column.STATUS
    if any(len(cell) > 1 for cell in words) and all(
        cell[:1].isalpha() and (yes_or_no(cell) is not None or meaning_of(cell)) for cell in words
    ):
        return Column.PAID
    return Column.PLAYER if any(any(map(str.isalpha, cell)) for cell in cells) else Column.NOTHING


def _are_names(cells: Sequence[str]) -> bool:
    is_varied = len({*cells}) * 4 > len(cells) * 3
    return is_varied and _kind_of(cells) is Column.PLAYER and not any("@" in cell for cell in cells)
