"""The draw's page: a draft if there is one, and otherwise what is due and what is drawn."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import ClassVar

from django.http import HttpResponse

from tournaments.formats.leagues.teams import TeamLeague
from tournaments.formats.stage_histories import StageHistories, graph_of, ready_to_draw
from tournaments.models import Draw, Entry
from tournaments.queries.draws.brackets import lanes_of, rounds_of
from tournaments.queries.draws.focus import Focus, focus_on
from tournaments.queries.draws.reentries import reentry_matches
from tournaments.queries.draws.stage_histories import stage_histories_of
from tournaments.queries.draws.summaries import DrawSummary, DueDraw
from tournaments.queries.draws.titles import group_title, stage_titles
from tournaments.queries.entries.attendance import absent_from, unpaid_in
from tournaments.queries.entries.offers import names_of, who_has_no_stage, who_waits
from tournaments.queries.matches.summaries import MatchSummary
from tournaments.services.draws.drawing import question_about_leaving_out
from tournaments.services.draws.redrawing import draws_from
from tournaments.text.wording import gettext as _
from tournaments.web.components.basics import Link, Notice
from tournaments.web.components.brackets import Bracket, ShownRound, bracket, shown_round
from tournaments.web.components.offers import OfferForm, offer_form
from tournaments.web.components.stages import (
    ShownStage,
    draw_number_of,
    reentry_fee_of,
    shown_stage,
)
from tournaments.web.draws.forms import HandmadeDrawForm, LotForm, SwapForm
from tournaments.web.forms import number_in
from tournaments.web.frame import Live, Page
from tournaments.web.visit import Visit


@dataclass(frozen=True, slots=True)
class Missing:
    """Those whom a first draw would leave out, or take in unready."""

    who_has_no_stage: str
    who_waits: str
    offer: OfferForm | None
    absent: list[Entry]
    unpaid: list[Entry]


@dataclass(frozen=True, slots=True)
class Handmade:
    form: HandmadeDrawForm
    instructions: str
    entries: list[Entry]


@dataclass(frozen=True, slots=True)
class Compromises:
    excuse: str
    listed: str


@dataclass(frozen=True, slots=True)
class DraftGroup:
    title: str
    entries: list[Entry]


@dataclass(frozen=True)
class DraftPage(Page):
    template: ClassVar[str] = "draws/draft.html"
    stages: list[Link]
    in_stage: str
    """The query that keeps a form's answer on this stage."""
    draw_id: int
    title: str
    draw_number: str
    confirmed: str
    """The key of the question about those who wait, which this page has shown already."""
    missing: Missing
    lot_form: LotForm
    compromises: Compromises | None
    swap_form: SwapForm
    handmade: Handmade | None
    bracket: Bracket | None
    rounds: list[ShownRound]
    groups: list[DraftGroup]


@dataclass(frozen=True, slots=True)
class Loser:
    number: int
    name: str
    has_returned: bool
    url: str
    anchor: str


@dataclass(frozen=True, slots=True)
class Drawn:
    draw_id: int
    title: str
    compromises: Compromises | None
    stage: ShownStage
    swap_form: SwapForm
    is_the_latest: bool
    """No later draw stands on it, so it can still be adjusted or taken back."""


@dataclass(frozen=True)
class DrawPage(Page):
    template: ClassVar[str] = "draws/draw.html"
    heading: str
    stages: list[Link]
    in_stage: str
    missing: Missing
    losers: list[Loser]
    reentry_fee: str
    obstacle: Notice | None
    wait: str
    """Why the stage that was asked for cannot be drawn yet."""
    is_due: bool
    handmade: Handmade | None
    lot_form: LotForm | None
    """Neither is there for a draw that leaves nothing to chance."""
    who_goes_in: str
    draw_label: str
    drawn: Drawn | None


def show_draw(
    visit: Visit, *, lot_form: LotForm | None = None, handmade_form: HandmadeDrawForm | None = None
) -> HttpResponse:
    """A form is given when it has come back with errors."""
    tournament, histories = visit.tournament, stage_histories_of(visit.tournament)
    focus = focus_on(tournament, histories, number_in(visit.request.GET, "stage"))
    due, entries = focus.due, tournament.entries.in_bulk()
    handmade, lot_form = (
        _handmade(due, handmade_form or HandmadeDrawForm(tournament)),
        lot_form or LotForm(),
    )
    stages = _stage_links(visit, histories, focus)
    if focus.draft:
        draft = DrawSummary(focus.draft, entries)
        return visit.show(_draft_page(visit, draft, stages, lot_form, handmade))
    drawn = _drawn(visit, DrawSummary(focus.latest, entries), histories) if focus.latest else None
    missing = _missing(visit, focus.number)
    losers = _losers(visit, focus.number, _in_stage(stages, focus.number))
    page = DrawPage(
        heading=f"{_('Draw')}: {due.title}" if due else drawn.title if drawn else _("Draw"),
        stages=stages,
        in_stage=_in_stage(stages, focus.number),
        missing=missing,
        losers=sorted(losers, key=lambda each: each.number),
        reentry_fee=reentry_fee_of(focus.latest.stage) if focus.latest else "",
        obstacle=Notice(due.obstacle.message, icon="alert") if due and due.obstacle else None,
        wait=focus.wait,
        is_due=due is not None,
        handmade=handmade,
        lot_form=lot_form if handmade else None,
        who_goes_in=_who_goes_in(due) if due else "",
        draw_label=_("Draw now, with the absent too") if missing.absent else _("Draw now"),
        drawn=replace(drawn, stage=replace(drawn.stage, stages=[])) if drawn and stages else drawn,
    )
    return visit.show(page, Live() if tournament.published else None)


def _who_goes_in(due: DueDraw) -> str:
    if due.is_playoff:
        said = _(
            "These are level where it matters, so they play off: {names}. Matches to play: {n}."
        )
        return said.format(names=names_of(due.entries), n=due.playoff_matches)
    said = _(
        "{n} duplas go into the draw. You see a draft first, and can draw again before publishing."
    )
    return said.format(n=len(due.entries))


def _stage_links(visit: Visit, histories: StageHistories, focus: Focus) -> list[Link]:
    """Where stages follow one another there is nothing to choose."""
    graph = graph_of(histories)
    if graph.is_a_chain:
        return []
    drafts = Draw.objects.drafts_in(visit.tournament).values_list("stage__number", flat=True)
    states = dict.fromkeys(ready_to_draw(histories), _("to draw")) | dict.fromkeys(
        drafts, _("draft")
    )
    return [
        Link(f"{title} ({states[n]})" if n in states else title, f"?stage={n}", n == focus.number)
        for n, title in stage_titles(graph).items()
    ]


def _in_stage(stages: list[Link], number: int) -> str:
    return f"?stage={number}" if stages else ""


def compromises_in(summary: DrawSummary) -> Compromises | None:
    if not summary.compromises:
        return None
    is_by_lot = not summary.draw.by_hand and not summary.draw.adjusted
    excuse = _("The draw found no way around this.") if is_by_lot else ""
    return Compromises(excuse, " ".join(summary.compromises))


def _draft_page(
    visit: Visit,
    draft: DrawSummary,
    stages: list[Link],
    lot_form: LotForm,
    handmade: Handmade | None,
) -> DraftPage:
    tournament, missing = visit.tournament, _missing(visit, draft.draw.stage.number)
    matches = [] if draft.groups else [*draft.draw.matches.with_sides()]
    is_bracket = bool(matches) and matches[0].round_id.eliminates
    rounds = [] if is_bracket else rounds_of(matches)
    return DraftPage(
        stages=stages,
        in_stage=_in_stage(stages, draft.draw.stage.number),
        draw_id=draft.draw.id,
        title=draft.title,
        draw_number=draw_number_of(draft.draw),
        confirmed=question_about_leaving_out(missing.offer.offer).key if missing.offer else "",
        missing=missing,
        lot_form=lot_form,
        compromises=compromises_in(draft),
        swap_form=SwapForm.among(draft.members),
        handmade=handmade,
        bracket=bracket(tournament, lanes_of(matches), "console") if is_bracket else None,
        rounds=[shown_round(tournament, each, "console") for each in rounds],
        groups=[*_groups(draft)],
    )


def _groups(draft: DrawSummary) -> Iterator[DraftGroup]:
    is_of_teams = isinstance(draft.draw.stage.format, TeamLeague)
    for number, entries in enumerate(draft.groups, 1):
        title = group_title(number) if len(draft.groups) > 1 else _("League")
        yield DraftGroup(entries[0].club if is_of_teams else title, entries)


def _drawn(visit: Visit, latest: DrawSummary, histories: StageHistories) -> Drawn | None:
    stage = shown_stage(
        visit.request, visit.tournament, histories, "console", latest.draw.stage.number
    )
    if stage is None:
        return None
    return Drawn(
        draw_id=latest.draw.id,
        title=latest.title,
        compromises=compromises_in(latest),
        stage=stage,
        swap_form=SwapForm.among(latest.members),
        is_the_latest=draws_from(visit.tournament, latest.draw).count() == 1,
    )


def _missing(visit: Visit, stage: int) -> Missing:
    return Missing(
        who_has_no_stage=who_has_no_stage(visit.tournament),
        who_waits=who_waits(visit.tournament, stage),
        offer=offer_form(visit, "organizer-draw"),
        absent=[*absent_from(visit.tournament, stage)],
        unpaid=[*unpaid_in(visit.tournament, stage)],
    )


def _handmade(due: DueDraw | None, form: HandmadeDrawForm) -> Handmade | None:
    if due is None or due.is_playoff:
        return None
    if due.is_of_teams:
        said = _("{n} lines, one for each club, with its duplas from first to last, as: 3 7 12 1")
    elif due.is_in_groups:
        said = _("{n} lines, one for each group or table, as: 3 7 12 1")
    else:
        said = _("{n} lines, one per match from the top down, as: 3 x 7. A number alone is a bye.")
    return Handmade(form, said.format(n=due.line_count), due.entries)


def _losers(visit: Visit, stage: int, in_stage: str) -> Iterator[Loser]:
    own = (match for match in reentry_matches(visit.tournament) if match.stage_number == stage)
    for summary in map(MatchSummary, own):
        has_returned = summary.match.loser_returns
        route = "organizer-undo-reentry" if has_returned else "organizer-reenter"
        for side in summary.sides:
            if side.is_out and side.entry:
                url = visit.url(route, summary.match.id) + in_stage
                anchor = f"loser-{summary.match.id}"
                yield Loser(side.entry.number, side.name, has_returned, url, anchor)
