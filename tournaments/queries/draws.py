"""What is due to be drawn, and what can be said about a draw."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from rules.phrases import Voice
from rules.refusal import Refusal
from tournaments.formats.course import Course, next_to_draw
from tournaments.formats.fixtures import entries_in
from tournaments.formats.groups import RoundRobin
from tournaments.formats.lots import lot
from tournaments.formats.plans import check_plan
from tournaments.models import Draw, Entry, Stage, Tournament
from tournaments.queries.titles import distinct_title


def draw_title(stage: Stage, number: int) -> str:
    title = distinct_title(stage)
    if stage.format.is_drawn_by_round:
        return f"{title} · " + _("Round {n}").format(n=number)
    return title if number == 1 else f"{title} · " + _("second draw")


@dataclass(frozen=True, slots=True)
class DueDraw:
    title: str
    entries: list[Entry]
    line_count: int
    is_in_groups: bool
    takes_reentries: bool
    obstacle: str
    """Why the plan cannot work with these entries, if it cannot."""


def due_draw(tournament: Tournament, course: Course) -> DueDraw | None:
    try:
        index = next_to_draw(course)
    except Refusal:
        return None
    stage, history = course[index]
    obstacle = ""
    try:
        if not tournament.published:
            check_plan([each for each, _history in course], len(history.active))
    except Refusal as refusal:
        obstacle = Voice(_).say(refusal.reason)
    return DueDraw(
        title=draw_title(tournament.stages.get(number=index + 1), len(history.layouts) + 1),
        entries=list(
            tournament.entries.filter(id__in=[each.id for each in stage.to_draw(history)])
        ),
        line_count=stage.line_count(history),
        is_in_groups=isinstance(stage, RoundRobin) or stage.most_sides > 2,
        takes_reentries=bool(history.layouts) and not stage.is_drawn_by_round,
        obstacle=obstacle,
    )


@dataclass(frozen=True, slots=True)
class DrawCard:
    draw: Draw
    entries: dict[int, Entry]

    @property
    def title(self) -> str:
        return draw_title(self.draw.stage, self.draw.number)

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
        if not isinstance(self.draw.stage.format, RoundRobin):
            return []
        return [[self.entries[entry] for entry in entries_in([line])] for line in self.draw.layout]

    @property
    def parted(self) -> list[Entry]:
        return [self.entries[entry] for entry in self.draw.parted]

    @property
    def adjustments(self) -> list[str]:
        said = []
        for logged in self.draw.stage.tournament.log.filter(
            data__draw=self.draw.id, kind__in=["swap", "reseat", "late_entry"]
        ):
            if logged.kind == "late_entry":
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
        drawn = [(f"{lot(self.draw.seed, entry.number):064x}"[:8], entry) for entry in self.members]
        return sorted(drawn, key=lambda each: each[0])
