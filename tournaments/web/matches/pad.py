"""The pad, on which a referee taps with no connection. console/pad.js fills it in."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import TypedDict

from django.http import HttpResponse, JsonResponse

from rules.catalogue import find_ruleset
from rules.game import Json, Ruleset
from rules.phrases import Voice
from rules.sanctions import Offence, Sanction
from rules.terms import Terms
from scoring import Record, summarise
from tournaments.formats.advancement import Status
from tournaments.models import Tournament
from tournaments.queries.hall.status import HallStatus
from tournaments.queries.matches.summaries import MatchSummary
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _
from tournaments.web.access import referee_page
from tournaments.web.components.bars import Bar
from tournaments.web.components.basics import Attributes
from tournaments.web.components.match_status import countdown_of
from tournaments.web.frame import REFRESH_HEADER, Page
from tournaments.web.visit import Visit


class SeatedMatch(TypedDict):
    """What a phone keeps about a match, so that it can go on with no connection."""

    address: str
    """Where its taps are sent."""
    console: str
    table: int | None
    sides: list[str]
    score: list[int]
    target: int | None
    starts_over_at: int | None
    """The points that end a game in a match of several."""
    hands_left: int | None
    """In a game of a fixed number of them."""
    rules: str
    """Which of the pad's sets of buttons is this match's."""
    phase: int
    is_under_a_ruling: bool
    clock: Attributes
    is_on_paper: bool
    events: int
    entries: list[int | None]


def seated_match(visit: Visit, summary: MatchSummary) -> SeatedMatch:
    match, ruleset = summary.match, visit.tournament.ruleset
    return SeatedMatch(
        address=visit.url("taps", match.number),
        console=visit.url("console", match.number),
        table=match.table,
        sides=[side.name for side in summary.sides],
        score=match.state["score"],
        target=match.state["target"],
        starts_over_at=_starts_over_at(summary),
        hands_left=_hands_left(summary),
        rules=_rules_key(ruleset, match.options),
        phase=ruleset.phase_in(match.state),
        is_under_a_ruling=ruleset.is_under_a_ruling(match.state),
        clock=countdown_of(summary) if match.status == Status.PLAYING else {},
        is_on_paper=summary.is_on_paper,
        events=match.event_count,
        entries=match.entry_ids,
    )


def _rules_key(ruleset: Ruleset, options: Mapping[str, object]) -> str:
    if not ruleset.pad_options:
        return ""
    in_force = Terms.of(ruleset, options).options
    return ",".join(str(getattr(in_force, name)) for name in ruleset.pad_options)


def _starts_over_at(summary: MatchSummary) -> int | None:
    match = summary.match
    return match.state["target"] if match.length.has_games else None


def _hands_left(summary: MatchSummary) -> int | None:
    fixed = summary.match.length.fixed_hands
    return fixed and fixed - summary.match.state.get("hands", 0)


@referee_page
def seated_matches(visit: Visit) -> HttpResponse:
    seated = HallStatus(visit.tournament).at_tables.covered_by(visit.staff)
    return JsonResponse({"matches": [seated_match(visit, MatchSummary(match)) for match in seated]})


@dataclass(frozen=True, slots=True)
class PadSide:
    index: int
    mark: str
    walkover: Json


@dataclass(frozen=True, slots=True)
class PadOffence:
    code: str
    label: str


@dataclass(frozen=True, slots=True)
class Pad:
    seated_url: str
    sides: list[PadSide]
    """As many as a table of this game can have. The script hides those that a match lacks."""
    style: str
    templates: list[str]
    """The game's own buttons, if it has some."""
    consoles: dict[str, object]
    """By the rules in use: that of a game's first hand, whose buttons serve at any score."""
    has_own_sums: bool
    """Its buttons depend on the house rules, so plain boxes stand behind them."""
    offences: list[PadOffence]
    hand_values: Sequence[int]
    values_by_score: dict[str, int]


@dataclass(frozen=True)
class RefereePage(Page):
    bar: Bar
    pad: Pad | None


def pad_for(visit: Visit) -> Pad | None:
    """A refresh leaves the pad as it is, and gets none."""
    if REFRESH_HEADER in visit.request.headers:
        return None
    tournament, ruleset = visit.tournament, visit.tournament.ruleset
    blank = Record(tournament.terms)
    return Pad(
        seated_url=visit.url("seated-matches"),
        sides=[
            PadSide(index, "ab"[index % 2], {"type": "walkover", "absent": [index]})
            for index in range(ruleset.most_sides)
        ],
        style="score--many" if ruleset.most_sides > 2 else "",
        templates=[f"games/{ruleset.game}/pad.html", "games/shared/pad.html"],
        consoles=_consoles(tournament),
        has_own_sums=bool(ruleset.pad_options),
        offences=[*map(_offence, tournament.terms.offences)],
        hand_values=blank.state.game.hand_values(),
        values_by_score=_values_by_score(ruleset.name, ruleset.version),
    )


def _consoles(tournament: Tournament) -> dict[str, object]:
    """A match keeps the house rules that it began with, and a stage may have its own."""
    ruleset = tournament.ruleset
    to_play = tournament.matches.published().that_are_on()
    in_use = (
        to_play.order_by().values_list("options", flat=True).distinct()
        if ruleset.pad_options
        else []
    )
    by_key = {_rules_key(ruleset, options): options for options in [{}, *in_use]}
    blanks = {key: Record(Terms.of(ruleset, options)) for key, options in by_key.items()}
    return {key: blank.state.game.console(blank.offers()) for key, blank in blanks.items()}


def _offence(offence: Offence) -> PadOffence:
    sanction = Voice(_).say((offence.sanction or Sanction.WARNING).label)
    return PadOffence(offence.code, dotted(_(offence.title), sanction, f"Art. {offence.article}"))


@cache
def _values_by_score(name: str, version: int) -> dict[str, int]:
    """Where a hand starts out worth more than usual, as at 11. A key is as "11,4 to 12"."""
    blank = Record(Terms.of(find_ruleset(name, version), {}))
    game, target = blank.state.game, summarise(blank)["target"]
    if not (target and game.hand_values()):
        return {}
    values = {}
    for score in product(range(target), repeat=2):
        written = game.written_score(score)
        if not blank.accepts(written):
            continue
        usual, *_higher = blank.append(written).state.game.hand_values()
        if usual != game.hand_values()[0]:
            values[f"{score[0]},{score[1]} to {target}"] = usual
    return values
