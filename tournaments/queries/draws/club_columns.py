"""A table of clubs in words and figures, the same on a page, on the TV and on paper."""

from collections.abc import Sequence
from dataclasses import dataclass

from tournaments.formats.clubs import ClubRanking
from tournaments.models import Tournament
from tournaments.queries.draws.clubs import ClubRow
from tournaments.queries.draws.first_stages import graph_in
from tournaments.queries.draws.titles import stage_titles
from tournaments.text.wording import gettext as _
from tournaments.text.wording import ngettext

_MOST_PLACES_SPELT = 64


@dataclass(frozen=True, slots=True)
class ClubLine:
    place: str
    club: str
    figures: Sequence[int | str]


@dataclass(frozen=True, slots=True)
class ClubTable:
    title: str
    columns: list[tuple[str, str]]
    """Short, and in full."""
    lines: list[ClubLine]
    rule: str

    @property
    def legend(self) -> str:
        return f"{' · '.join(map(' '.join, self.columns))}. {self.rule}"


def spelt_tables(
    tournament: Tournament, tables: dict[int | None, list[ClubRow]]
) -> list[ClubTable]:
    titles = stage_titles(graph_in(tournament)) if tables.keys() - {None} else {}
    return [
        team_table(rows, titles[number]) if number else ranking_table(tournament, rows)
        for number, rows in tables.items()
    ]


def team_table(rows: Sequence[ClubRow], title: str = "") -> ClubTable:
    """Before the first result, places would only say that all are level."""
    has_results = any(row.matches_won or (row.meetings and row.meetings.played) for row in rows)
    columns = [
        (_("Mt"), _("meetings")),
        (_("Pts"), _("table points")),
        (_("W"), _("meetings won")),
        (_("D"), _("meetings drawn")),
        (_("MW"), _("matches won")),
    ]
    lines = [
        ClubLine(
            f"{row.place}º" if has_results else "–",
            row.club,
            [met.played, row.points, met.wins, met.draws, row.matches_won or 0],
        )
        for row in rows
        if (met := row.meetings)
    ]
    return ClubTable(title or _("Clubs"), columns, lines, _("Order: points, then matches won."))


def ranking_table(tournament: Tournament, rows: Sequence[ClubRow]) -> ClubTable:
    has_results = any(row.points or row.best_place for row in rows)
    lines = [
        ClubLine(
            f"{row.place}º" if has_results else "–",
            row.club,
            [row.points, f"{row.best_place}º" if row.best_place else "–"],
        )
        for row in rows
    ]
    columns = [(_("Pts"), _("the club's points")), (_("Best"), _("its best place"))]
    return ClubTable(_("Ranking of clubs"), columns, lines, " ".join(ranking_rules(tournament)))


def ranking_rules(tournament: Tournament) -> list[str]:
    if not tournament.club_ranking:
        return []
    ranking = ClubRanking.model_validate(tournament.club_ranking)
    if ranking.by == "wins":
        said = [_("Each match that one of its duplas wins gives a club one point.")]
    else:
        worth = [f"{n}º: {points}" for n, points in enumerate(ranking.points, 1)]
        if len(worth) > _MOST_PLACES_SPELT:
            worth = [*worth[:_MOST_PLACES_SPELT], "…", worth[-1]]
        by_places = _(
            "A club scores by the places of its duplas ({points}). Later ones give nothing."
        )
        said = [by_places.format(points="; ".join(worth))]
    if ranking.best:
        counted = ngettext(
            "Only a club's best dupla counts.", "Only a club's best {n} duplas count.", ranking.best
        )
        said.append(counted.format(n=ranking.best))
    return [*said, _("Of clubs that are level, the one with the better best place comes first.")]
