"""How each draw was made, so that anyone can repeat it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from django.db.models import Q
from django.http import HttpRequest, HttpResponse

from tournaments.formats.fixtures import Phase
from tournaments.formats.graph import Graph
from tournaments.formats.knockouts.bracket import Bracket, odd_part
from tournaments.formats.knockouts.hat import KnockoutFromAHat
from tournaments.formats.leagues.swiss import Swiss
from tournaments.formats.leagues.teams import TeamLeague
from tournaments.models import Draw, Entry, Publication, Tournament
from tournaments.queries.draws.first_stages import graph_in
from tournaments.queries.draws.summaries import DrawSummary
from tournaments.queries.matches.records import sheets_of
from tournaments.text.wording import gettext as _
from tournaments.web.access import public_page
from tournaments.web.components.basics import day_and_hour
from tournaments.web.components.record_lines import AnnulledSheet, annulled_sheet
from tournaments.web.components.stages import draw_number_of
from tournaments.web.draws.page import Compromises, compromises_in
from tournaments.web.frame import Live, Page, show


@dataclass(frozen=True, slots=True)
class Lot:
    digits: str
    entry: Entry
    detail: str


@dataclass(frozen=True, slots=True)
class ExplainedDraw:
    title: str
    time: str
    number: str
    """Empty for a draw made by hand, or one that results alone gave."""
    remark: str
    parted: list[Entry]
    adjustments: list[str]
    compromises: Compromises | None
    lots: list[Lot]


@dataclass(frozen=True)
class DrawsPage(Page):
    template: ClassVar[str] = "draws/explained.html"
    steps: list[str]
    draws: list[ExplainedDraw]
    annulled: list[AnnulledSheet]


@public_page
def draws(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    entries = tournament.entries.in_bulk()
    retracted = tournament.matches.filter(publication=Publication.RETRACTED)
    written_to = retracted.filter(Q(event_count__gt=0) | Q(sheet__gt=1)).with_sides()
    sheets = (sheet for match in written_to for sheet in sheets_of(tournament, match))
    page = DrawsPage(
        steps=[*_how_to_repeat_a_draw(), *_where_it_differs(graph_in(tournament))],
        draws=[_explained(DrawSummary(d, entries)) for d in Draw.objects.published_in(tournament)],
        annulled=[annulled_sheet(sheet) for sheet in sheets if sheet.lines],
    )
    return show(request, page, tournament, live=Live())


def _how_to_repeat_a_draw() -> list[str]:
    return [
        _(
            "Write the draw's number, a colon and the dupla's number, as 7:12, and take its "
            "SHA-256 in any calculator. That is the dupla's lot."
        ),
        _(
            "Seeds and qualifiers keep their position. The other duplas take the free positions, "
            "from the lowest lot to the highest."
        ),
        _(
            "In a bracket, the first position meets the last, the second meets the last but one, "
            "and so on. Groups are dealt there and back: A, B, C, C, B, A. A Swiss round orders by "
            "wins, then by lot, and the top half of each level meets the bottom half, unless that "
            "is a rematch."
        ),
        _(
            "A bracket has 2, 4, 8, 16... positions (6, 12, 24... with a side bracket). Those left "
            "over are byes, so they fall to the first positions."
        ),
        _("Last, duplas of one club or one group are swapped apart."),
    ]


def _where_it_differs(graph: Graph) -> Iterator[str]:
    stages = graph.stages
    if graph.categories:
        yield _(
            "Each category is drawn apart, among its own duplas and with its own number. Its seeds "
            "take the first positions, in their order, if their numbers would not fit."
        )
    if any(source.losers_of_round for source in graph.sources.values()):
        yield _("Those who come to a stage by losing a match have no seed: all go by their lots.")
    if any(isinstance(each, Bracket) and odd_part(each.advance or 1) > 1 for each in stages):
        yield _(
            "Where a number such as 10 goes on from a bracket, its positions are that number "
            "doubled until everyone fits: 20, 40, 80..."
        )
    if any(isinstance(each, KnockoutFromAHat) for each in stages):
        yield _(
            "Where each round is a fresh draw, it has its own number, and seeds count only in the "
            "first. Byes go to the first positions among those who have had the fewest. Of the "
            "others, the first meets the last, and so on."
        )
    swiss = [each for each in stages if isinstance(each, Swiss)]
    if any(each.counts_points for each in swiss):
        yield _("A Swiss stage that counts points orders by points, and not by wins.")
    if any(each.keep_clubs_apart == "always" for each in swiss):
        yield _("A Swiss stage that always keeps clubs apart does so even across levels.")
    if any(isinstance(each, TeamLeague) for each in stages):
        yield _(
            "In a league of teams, a club takes the lot of its dupla with the lowest number, and "
            "the clubs go from the lowest lot to the highest. Within a club, the seeds come first "
            "and then the others by number."
        )


def _follows_from_results(draw: Draw) -> bool:
    """A play-off does, and so do a final and a match for third place that are drawn together."""
    by_round = [Phase.THIRD_PLACE] * isinstance(draw.stage.format, KnockoutFromAHat)
    return draw.number > 1 and draw.matches.filter(phase__in=[Phase.PLAYOFF, *by_round]).exists()


def _lots(summary: DrawSummary) -> list[tuple[str, Entry]]:
    if not isinstance(summary.draw.stage.format, TeamLeague):
        return summary.lots
    leading = {min(entry.number for entry in club) for club in summary.groups}
    return [(digits, entry) for digits, entry in summary.lots if entry.number in leading]


def _explained(summary: DrawSummary) -> ExplainedDraw:
    draw, remark = summary.draw, ""
    if _follows_from_results(draw):
        remark = _("Nothing was left to chance: the results said who meets whom.")
    elif draw.by_hand:
        remark = _("Drawn by hand, and typed in.")

    def lot(digits: str, entry: Entry) -> Lot:
        # After the first stage, results do the seeding.
        seed = f"{_('Seed')} {entry.seed} " if entry.seed and draw.basis is None else ""
        return Lot(digits, entry, seed + entry.club)

    return ExplainedDraw(
        title=summary.title,
        time=day_and_hour(draw.drawn_at),
        number="" if remark else draw_number_of(draw),
        remark=remark,
        parted=summary.parted,
        adjustments=summary.adjustments if draw.adjusted else [],
        compromises=compromises_in(summary),
        lots=[] if remark else [lot(digits, entry) for digits, entry in _lots(summary)],
    )
