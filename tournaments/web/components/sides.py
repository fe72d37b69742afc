"""A match's sides, by name."""

from dataclasses import dataclass

from tournaments.queries.matches.summaries import MatchSummary, SideSummary
from tournaments.web.components.basics import Tag


@dataclass(frozen=True, slots=True)
class SideLabel:
    index: int
    number: int | None
    """It tells apart two long names that are cut alike."""
    name: str
    mark: str
    style: str


def side_labels(summary: MatchSummary) -> list[SideLabel]:
    """At a table of more than two, marks would repeat, so there are none."""
    return [
        SideLabel(
            index=side.index,
            number=number_of(side),
            name=side.name,
            mark=side.mark,
            style="" if summary.has_many_sides else f"side side--{side.mark}",
        )
        for side in summary.sides
    ]


@dataclass(frozen=True, slots=True)
class SideScore:
    number: int | None
    name: str
    games: str
    figure: str
    club: str = ""


def side_score(side: SideSummary, *, blank: str = "") -> SideScore:
    """`blank` stands where there is no figure."""
    return SideScore(
        number=number_of(side),
        name=side.name,
        games="" if side.games is None else f"({side.games})",
        figure=blank if side.figure is None else str(side.figure),
        club=side.club,
    )


def mishap_of(side: SideSummary) -> Tag | None:
    return Tag(side.mishap, "tag--out" if side.is_disqualified else "") if side.mishap else None


def number_of(side: SideSummary) -> int | None:
    return side.entry.number if side.entry else None
