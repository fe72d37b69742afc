"""The final places, as far as they are decided."""

from dataclasses import dataclass

from django.urls import reverse

from tournaments.models import Entry, Tournament
from tournaments.queries.draws.club_columns import ClubTable, team_table
from tournaments.queries.draws.placings import Placing, Ranking, Results, Title
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _
from tournaments.web.components.basics import Link, Notice
from tournaments.web.components.podiums import PodiumStep, podium_of


@dataclass(frozen=True, slots=True)
class PlaceRow:
    url: str
    name: str
    place: int | None
    """None for an entry that was disqualified."""
    prize: str
    remark: str
    club: str


@dataclass(frozen=True, slots=True)
class PlacesSection:
    """Of one title, or of those who came to none."""

    anchor: str
    heading: str
    podium: list[PodiumStep]
    is_over: bool
    clubs: ClubTable | None
    rows: list[PlaceRow]


@dataclass(frozen=True, slots=True)
class Places:
    notice: Notice | None
    menu: list[Link]
    sections: list[PlacesSection]


def places(tournament: Tournament, results: Results) -> Places:
    is_divided = results.has_several_titles
    sections = [
        _section(tournament, each, each.name if is_divided else "")
        for each in results.rankings
        if each.placings or not is_divided or (isinstance(each, Title) and not each.is_over)
    ]
    menu = [Link(each.heading, f"#{each.anchor}") for each in sections if each.heading]
    disqualified = [_row(tournament, entry, None) for entry in results.disqualified]
    if not is_divided:
        sections[-1].rows.extend(disqualified)
    elif disqualified:
        sections.append(
            PlacesSection("disqualified", _("Disqualified"), [], True, None, disqualified)
        )
    article = tournament.ruleset.articles.referee
    provisional = Notice(_("Provisional: an appeal is open."), icon="pause", article=article)
    return Places(provisional if results.is_provisional else None, menu, sections)


def _section(tournament: Tournament, ranking: Ranking, heading: str) -> PlacesSection:
    clubs = ranking.clubs if isinstance(ranking, Title) else ()

    def row(placing: Placing) -> PlaceRow:
        place = placing.title_place or placing.place
        overall = place != placing.place and _("place {n} overall").format(n=placing.place)
        prize = "" if clubs else placing.prize
        return _row(tournament, placing.entry, place, prize, dotted(overall, placing.remark))

    return PlacesSection(
        anchor=f"title-{ranking.stages[-1]}",
        heading=heading,
        podium=podium_of(ranking) if isinstance(ranking, Title) else [],
        is_over=ranking.is_over,
        clubs=team_table(clubs) if clubs and ranking.is_over else None,
        rows=[*map(row, ranking.placings)],
    )


def _row(
    tournament: Tournament, entry: Entry, place: int | None, prize: str = "", remark: str = ""
) -> PlaceRow:
    url = reverse("public-entry", args=[tournament.slug, entry.number])
    return PlaceRow(url, entry.name, place, prize, remark, entry.club)
