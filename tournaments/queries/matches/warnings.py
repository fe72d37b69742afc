"""The warnings that an entry has had, which whoever sanctions it should know."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.db.models import Q

from rules.game import Penalty
from rules.sanctions import Sanction
from tournaments.models import Tournament
from tournaments.queries.matches.records import sheets_of
from tournaments.text.wording import gettext as _
from tournaments.text.wording import ngettext


@dataclass(frozen=True, slots=True)
class Warnings:
    heading: str
    items: list[str]


def warnings_of(tournament: Tournament, entry_id: int | None) -> Warnings | None:
    if entry_id is None:
        return None
    away = tournament.conduct.filter(entry=entry_id, sanction=Sanction.WARNING, annulled=False)
    items = [f"{_('Away from the tables')} · {ruling.note}" for ruling in away]
    items += _given_in_matches(tournament, entry_id)
    heading = ngettext("{n} earlier warning", "{n} earlier warnings", len(items))
    return Warnings(heading.format(n=len(items)), items) if items else None


def _given_in_matches(tournament: Tournament, entry_id: int) -> Iterator[str]:
    """A warning outlives a record that is annulled as a whole."""
    written_to = Q(sides__entry=entry_id, event_count__gt=0) | Q(sheet__gt=1)
    for match in tournament.matches.filter(written_to).distinct().with_sides():
        for sheet in sheets_of(tournament, match):
            if entry_id not in sheet.entries:
                continue
            warning = Penalty(sheet.entries.index(entry_id), Sanction.WARNING)
            for line in sheet.lines:
                if line.stands and sheet.record.lines[line.index].remark.penalty == warning:
                    yield f"{_('Match {n}').format(n=match.number)} · {line.text}"
