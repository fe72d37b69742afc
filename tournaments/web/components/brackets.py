"""Rounds of matches, as plain lists or as the columns of a bracket."""

from collections.abc import Sequence, Set
from dataclasses import dataclass, replace

from rules.phrases import spell_score
from tournaments.formats.fixtures import Phase
from tournaments.models import Tournament
from tournaments.queries.draws.brackets import Lane, Round
from tournaments.queries.draws.clubs import ClubRow
from tournaments.queries.draws.meetings import ClubMeeting, meetings_in
from tournaments.queries.draws.placings import Results
from tournaments.queries.draws.titles import spell_terms
from tournaments.queries.matches.summaries import MatchSummary
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _
from tournaments.web.components.basics import Link, day_and_hour
from tournaments.web.components.match_boxes import MatchBox, match_box

_MOST_ROUNDS_WITHOUT_A_MENU = 3


@dataclass(frozen=True, slots=True)
class ShownMeeting:
    """Of two clubs."""

    home: str
    away: str
    score: str
    state: str
    boxes: list[MatchBox]


@dataclass(frozen=True, slots=True)
class ShownRound:
    anchor: str
    style: str
    title: str
    terms: str
    unfold_label: str
    boxes: list[MatchBox]
    meetings: Sequence[ShownMeeting] = ()
    """In a league of teams, they hold the boxes."""


def shown_round(
    tournament: Tournament,
    of: Round,
    route: str,
    annulled: Set[int] = frozenset(),
    clubs: Sequence[ClubRow] = (),
) -> ShownRound:
    """`annulled` are the entries whose matches count for nobody, and `clubs` a league of teams'."""

    def box(summary: MatchSummary) -> MatchBox:
        shown = match_box(tournament, summary, route)
        return (
            replace(shown, remark=_("Does not count"))
            if summary.is_annulled_by(annulled)
            else shown
        )

    meetings = meetings_in(of.summaries, clubs, annulled) if clubs else []
    is_second_final = of.id.phase is Phase.SECOND_FINAL
    terms = (
        _("only if the unbeaten dupla loses") if is_second_final else spell_terms(of.last.options)
    )
    styles = {
        "round--feeds": of.feeds_next,
        "round--has-play": of.has_play,
        "round--folded": of.is_folded,
    }
    return ShownRound(
        anchor=of.id.key,
        style=" ".join(style for style, applies in styles.items() if applies),
        title=of.title,
        terms=dotted(not tournament.is_a_season and day_and_hour(of.last.not_before), terms),
        unfold_label=_("See its {n} matches").format(n=len(of.summaries)) if of.is_folded else "",
        boxes=[] if meetings else [*map(box, of.summaries)],
        meetings=[_meeting(each, [*map(box, each.summaries)]) for each in meetings],
    )


def _meeting(meeting: ClubMeeting, boxes: list[MatchBox]) -> ShownMeeting:
    score = spell_score(meeting.score) if meeting.score else "×"
    state = _("so far") if meeting.score and not meeting.is_over else ""
    return ShownMeeting(*meeting.clubs, score, state, boxes)


@dataclass(frozen=True, slots=True)
class Champion:
    caption: str
    name: str
    club: str = ""


def champion_in(results: Results | None, stage: int | None = None) -> Champion | None:
    """Of the title that ends in that stage, or else of the first."""
    if results is None:
        return None
    titles = (each for each in results.titles if stage in (None, each.stages[-1]))
    title = next(titles, None)
    if title is None or title.champion is None:
        return None
    name = title.name if results.has_several_titles else ""
    provisional = title.is_provisional and _("provisional")
    if title.clubs:
        first = " = ".join(row.club for row in title.clubs if row.place == 1)
        return Champion(dotted(name, _("Champion club"), provisional), first)
    caption = dotted(name, _("Champions"), provisional)
    return Champion(caption, title.champion.name, title.champion.club)


@dataclass(frozen=True, slots=True)
class ShownLane:
    anchor: str
    title: str
    menu: list[Link]
    rounds: list[ShownRound]
    is_crowned: bool
    third_place: ShownRound | None


@dataclass(frozen=True, slots=True)
class Bracket:
    menu: list[Link]
    lanes: list[ShownLane]
    champion: Champion | None


def bracket(
    tournament: Tournament, lanes: Sequence[Lane], route: str, results: Results | None = None
) -> Bracket:
    shown = [_lane(tournament, lane, route) for lane in lanes]
    menu = []
    for lane in shown:
        if lane.title:
            menu.append(Link(lane.title, f"#{lane.anchor}"))
        else:
            menu += [Link(each.title, f"#{each.anchor}") for each in lane.rounds]
    stage = lanes[0].rounds[0].last.stage_number if lanes and results else None
    return Bracket(menu, shown, champion_in(results, stage))


def _lane(tournament: Tournament, lane: Lane, route: str) -> ShownLane:
    has_a_menu = lane.title and len(lane.rounds) > _MOST_ROUNDS_WITHOUT_A_MENU
    return ShownLane(
        anchor=lane.rounds[0].id.section,
        title=lane.title,
        menu=[Link(f"{r.id.number}ª", f"#{r.id.key}") for r in lane.rounds] if has_a_menu else [],
        rounds=[shown_round(tournament, each, route) for each in lane.rounds],
        is_crowned=lane.is_crowned,
        third_place=shown_round(tournament, lane.third_place, route) if lane.third_place else None,
    )
