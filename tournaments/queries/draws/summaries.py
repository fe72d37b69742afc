"""What is due to be drawn, and what can be said about a draw."""

from dataclasses import dataclass

from rules.refusal import Refusal
from tournaments.formats.fixtures import Phase, entries_in
from tournaments.formats.leagues.groups import RoundRobin
from tournaments.formats.leagues.playoff import Playoff
from tournaments.formats.leagues.teams import TeamLeague
from tournaments.formats.lots import lot, spell_lot
from tournaments.formats.stage_histories import (
    StageHistories,
    check_before_drawing,
    graph_of,
    next_to_draw,
)
from tournaments.models import Draw, Entry, LogEntry, Stage, Tournament
from tournaments.queries.draws.refused_plans import RefusedPlan, refused_plan
from tournaments.queries.draws.titles import distinct_title
from tournaments.text.wording import gettext as _


def draw_title(stage: Stage, number: int, *, is_playoff: bool = False) -> str:
    title = distinct_title(stage)
    if is_playoff:
        return f"{title} · " + _("Play-off")
    if stage.format.is_drawn_by_round:
        return f"{title} · " + _("Round {n}").format(n=number)
    return title if number == 1 else f"{title} · " + _("second draw")


def title_of(draw: Draw) -> str:
    is_playoff = draw.number > 1 and draw.matches.filter(phase=Phase.PLAYOFF).exists()
    return draw_title(draw.stage, draw.number, is_playoff=is_playoff)


@dataclass(frozen=True, slots=True)
class DueDraw:
    stage: int
    title: str
    entries: list[Entry]
    line_count: int
    is_in_groups: bool
    is_of_teams: bool
    playoff_matches: int
    is_an_opening: bool
    """It takes from the sign-up, so more may still come."""
    takes_reentries: bool
    obstacle: RefusedPlan | None
    """Why the plan cannot work with these entries, if it cannot."""

    @property
    def is_playoff(self) -> bool:
        return bool(self.playoff_matches)


def due_draw(
    tournament: Tournament, histories: StageHistories, asked: int | None = None
) -> DueDraw | None:
    """Of that stage, or of the first that is ready."""
    try:
        number = next_to_draw(histories, asked)
    except Refusal:
        return None
    planned, history = histories[number - 1]
    stage, obstacle = planned.for_next_draw(history), None
    is_playoff = isinstance(stage, Playoff)
    try:
        check_before_drawing(histories, number)
    except Refusal as refusal:
        obstacle = refused_plan(refusal)
    return DueDraw(
        stage=number,
        title=draw_title(
            tournament.stages.get(number=number), len(history.layouts) + 1, is_playoff=is_playoff
        ),
        entries=[*tournament.entries.filter(id__in=[each.id for each in stage.to_draw(history)])],
        line_count=stage.line_count(history),
        is_in_groups=isinstance(stage, RoundRobin) or stage.most_sides > 2,
        is_of_teams=isinstance(stage, TeamLeague),
        playoff_matches=len(stage.fixtures(stage.draw(history, 0), 0)) if is_playoff else 0,
        is_an_opening=not history.layouts and number in graph_of(histories).openings,
        takes_reentries=len(history.layouts) == 1 and getattr(stage, "repechage", "") == "re-entry",
        obstacle=obstacle,
    )


@dataclass(frozen=True, slots=True)
class DrawSummary:
    draw: Draw
    entries: dict[int, Entry]

    @property
    def title(self) -> str:
        return title_of(self.draw)

    @property
    def compromises(self) -> list[str]:
        said = {"rematch": _("Rematch: {names}."), "second_bye": _("A second bye: {names}.")}
        return [
            said[each["code"]].format(
                names=" × ".join(self.entries[e].name for e in each["entries"])
            )
            for each in self.draw.compromises
        ]

    @property
    def groups(self) -> list[list[Entry]]:
        if not isinstance(self.draw.stage.format, RoundRobin) or self.draw.number > 1:
            return []
        return [[self.entries[entry] for entry in entries_in([line])] for line in self.draw.layout]

    @property
    def parted(self) -> list[Entry]:
        return [self.entries[entry] for entry in self.draw.parted]

    @property
    def adjustments(self) -> list[str]:
        said = []
        for logged in self.draw.stage.tournament.log.filter(
            data__draw=self.draw.id,
            kind__in=[LogEntry.Kind.SWAP, LogEntry.Kind.RESEAT, LogEntry.Kind.LATE_ENTRY],
        ):
            if logged.kind == LogEntry.Kind.LATE_ENTRY:
                said.append(f"{_('Late entry')}: {self.entries[logged.data['entry']]}")
            for old, new in logged.data.get("changes", []):
                said.append(
                    _("{new} took the place of {old}").format(
                        new=self.entries.get(new, _("Bye")), old=self.entries[old]
                    )
                )
        return said

    @property
    def members(self) -> list[Entry]:
        return sorted(
            map(self.entries.__getitem__, entries_in(self.draw.layout)), key=lambda e: e.number
        )

    @property
    def lots(self) -> list[tuple[str, Entry]]:
        """The start of each entry's hash, in the order that they give."""
        drawn = [(spell_lot(lot(self.draw.seed, entry.number)), entry) for entry in self.members]
        return sorted(drawn, key=lambda each: each[0])
