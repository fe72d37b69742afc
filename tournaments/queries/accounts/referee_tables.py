"""The tables that a referee is given, beside those that the hall has."""

from collections.abc import Sequence
from itertools import groupby

from tournaments.models import Tournament
from tournaments.text.wording import gettext as _


def last_table_of(tournament: Tournament) -> int | None:
    """With enough tables for all, it is known only once the entries are drawn."""
    if tournament.table_count is None and tournament.published:
        return tournament.entries.signed_up().count() // 2
    return tournament.table_count


def missing_tables_warning(tables: Sequence[int], last: int | None) -> str:
    """Empty if the hall has them all."""
    missing = [table for table in tables if last is not None and table > last]
    said = _("The hall's tables end at number {last}, so no match will be called to: {tables}.")
    return said.format(last=last, tables=spell_tables(missing)) if missing else ""


def spell_tables(tables: Sequence[int]) -> str:
    """As they are typed: 1-10, 12."""
    groups = groupby(enumerate(sorted({*tables})), key=lambda pair: pair[1] - pair[0])
    runs = ([table for _n, table in run] for _gap, run in groups)
    return ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
