"""A title's podium, as a bulletin."""

from tournaments.models import Tournament
from tournaments.queries.draws.placings import Placing, Title, results_of
from tournaments.queries.remembered import once_per_result
from tournaments.queries.sharing.bulletins import Block, Name, Podium, Step
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _


@once_per_result
def decided_titles(tournament: Tournament) -> dict[int, Title]:
    """By the number of the stage that ends each."""
    titles = results_of(tournament).titles
    return {
        title.stages[-1]: title
        for title in titles
        if title.is_over and (title.club_podium or title.podium)
    }


def podium_of(tournament: Tournament, stage: int) -> Podium | None:
    title = decided_titles(tournament).get(stage)
    if title is None:
        return None
    if title.clubs:
        steps = [Step(row.place, Name(row.club), title.prize_of(row)) for row in title.club_podium]
    else:
        steps = [*map(_step, title.podium)]
    note = _("Provisional: an appeal is open.") if title.is_provisional else ""
    return Podium(_("Podium"), name_among_others(title), (Block("", tuple(steps)),), note)


def name_among_others(title: Title) -> str:
    """Empty for a tournament's only title."""
    count = sum(map(title.graph.ends_a_title, title.graph.sources))
    return title.name if count > 1 else ""


def _step(placing: Placing) -> Step:
    entry = placing.entry
    detail = [entry.lineup if entry.own_name else "", entry.club, placing.remark]
    name = Name.of(entry, entry.name, dotted(*detail))
    return Step(placing.title_place or placing.place, name, placing.prize)
