"""How far an archive's tournament had got."""

from tournaments.documents.archive.format import Archive
from tournaments.formats.advancement import Status
from tournaments.models import Publication
from tournaments.queries.setup.figures import spell_figures


def figures_in(archive: Archive) -> str:
    entries = sum(not row.get("removed") for row in archive.get("entries", []))
    finished = sum(
        (row.get("publication"), row["status"]) == (Publication.PUBLISHED, Status.FINISHED)
        for row in archive.get("matches", [])
    )
    events, payments = archive.get("events", []), archive.get("payments", [])
    return spell_figures(entries, finished, len(events), len(payments))
