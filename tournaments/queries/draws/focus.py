"""The stage that the organizer has to attend to, of those that may be running at once."""

from dataclasses import dataclass

from rules.phrases import Voice
from tournaments.formats.stage_histories import (
    StageHistories,
    graph_of,
    obstacle_to_drawing,
    ready_to_draw,
)
from tournaments.models import Draw, Tournament
from tournaments.queries.draws.summaries import DueDraw, due_draw
from tournaments.text.wording import gettext as _


@dataclass(frozen=True, slots=True)
class Focus:
    number: int
    due: DueDraw | None
    draft: Draw | None
    latest: Draw | None
    """The published draw to show: its own or, while it has none, one that leads to it."""
    wait: str
    """Why it cannot be drawn yet, where it waits for an earlier stage."""


def focus_on(tournament: Tournament, histories: StageHistories, asked: int | None = None) -> Focus:
    """That stage, or the first with a draft, or the first that is ready, or the last drawn."""
    graph, draws = graph_of(histories), [*Draw.objects.standing_in(tournament)]
    drafts = {draw.stage.number: draw for draw in draws if draw.is_draft}
    published = {draw.stage.number: draw for draw in draws if not draw.is_draft}
    last_drawn = sorted(published, key=lambda number: -published[number].id)
    number = [*sorted(drafts), *ready_to_draw(histories), *last_drawn, 1][0]
    asked = asked if asked in graph.sources else None
    if asked and not graph.is_a_chain:  # in a chain only one can be drawn, whichever is shown
        number = asked
    shown = graph.leading_to(asked or number)
    is_waiting = number not in published and number not in graph.openings
    obstacle = obstacle_to_drawing(histories, number) if is_waiting else None
    return Focus(
        number=number,
        due=due_draw(tournament, histories, number),
        draft=drafts.get(number),
        latest=next((published[each] for each in reversed(shown) if each in published), None),
        wait=Voice(_).say(obstacle) if obstacle else "",
    )
