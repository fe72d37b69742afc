"""A stage's tables of standings, with their entries."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from rules.phrases import Voice
from scoring.standings import BY_TENTOS, Criterion, Row
from tournaments.formats import ties
from tournaments.formats.format import Format
from tournaments.formats.history import History
from tournaments.formats.leagues.playoff import Playoff
from tournaments.formats.leagues.ranked import Ranked
from tournaments.formats.lots import spell_lot
from tournaments.formats.stage_histories import StageHistories, destinations_from, graph_of
from tournaments.formats.tables import Tables
from tournaments.models import Entry, Match, Tournament
from tournaments.queries.draws.stage_histories import stage_histories_of
from tournaments.queries.remembered import once_per_result, once_per_version
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _
from tournaments.text.wording import ngettext

_MOST_MATCHES_NAMED = 24


@dataclass(frozen=True, slots=True)
class RankedEntry:
    stage: int
    group: int
    position: int
    entry: Entry
    row: Row
    goes_to: int | None
    """The number of the stage to which it would go, if this one ended now."""
    is_disqualified: bool
    figures: tuple[int, ...]
    lot: str
    """The start of its lot, where that decided its position or whether it goes on."""
    walkovers: int
    """The matches to which it did not come."""
    is_annulled: bool
    """Its matches count for nobody."""
    awaits_a_playoff: bool

    @property
    def qualifies(self) -> bool:
        return self.goes_to is not None

    @property
    def status(self) -> str:
        if self.is_disqualified:
            return _("Disqualified")
        return _("Withdrew") if self.entry.is_withdrawn else ""

    @property
    def remark(self) -> str:
        """What its figures do not tell."""
        if self.is_annulled:
            return _("its matches count for nobody")
        said = [_("level: a play-off decides")] if self.awaits_a_playoff else self._split()
        if self.walkovers:
            lost = ngettext("{n} loss by walkover", "{n} losses by walkover", self.walkovers)
            said.append(lost.format(n=self.walkovers))
        return dotted(*said)

    def _split(self) -> list[str]:
        row, said = self.row, []
        if row.split_by and row.split_by is not Criterion.LOT and row.tally.played:
            by = _("by {criterion}").format(criterion=Voice(_).say(row.split_by.label))
            said.append(f"{by} {row.buchholz}" if row.split_by is Criterion.BUCHHOLZ else by)
        if self.lot and row.split_by is Criterion.LOT:
            said.append(_("by lot: {digits}").format(digits=self.lot))
        elif self.lot:
            said.append(_("lot between groups: {digits}").format(digits=self.lot))
        return said


@dataclass(frozen=True, slots=True)
class Standings:
    group: int
    ranked: list[RankedEntry]
    figures: Sequence[str]
    """Those shown, as `Tally` names them."""
    tie_seed: str
    without_tentos: list[int]
    """The numbers of the matches whose missing tentos bear on a position."""
    decided_by_seat: list[int]
    """The numbers of the matches in which level sides took their places by their seats."""
    annulled: frozenset[int]
    """The stage's entries whose matches count for nobody."""

    @property
    def warnings(self) -> list[str]:
        said = []
        if matches := self.without_tentos:
            missing = ngettext(
                "Tentos decide a place here, but match {numbers} was recorded without them, and "
                "the missing ones count as 0. Enter its whole score.",
                "Tentos decide a place here, but matches {numbers} were recorded without them, and "
                "the missing ones count as 0. Enter their whole scores.",
                len(matches),
            )
            said.append(missing.format(numbers=_listed(matches)))
        if matches := self.decided_by_seat:
            level = ngettext(
                "In match {numbers} there was a tie, and the order of the draw gave the places.",
                "In matches {numbers} there were ties, and the order of the draw gave the places.",
                len(matches),
            )
            said.append(level.format(numbers=_listed(matches)))
        return said

    @property
    def how_to_check_the_lot(self) -> str:
        example = next((each for each in self.ranked if each.lot), None)
        if example is None:
            return ""
        said = _(
            "A tie's lot is the SHA-256 of “{seed}:” and the dupla's number, and the highest wins "
            "(0 to 9, then a to f). To check: that of “{seed}:{number}” begins with {digits}."
        )
        return said.format(seed=self.tie_seed, number=example.entry.number, digits=example.lot)

    @property
    def columns(self) -> list[tuple[str, str]]:
        """What each of a line's figures is, short and in full."""
        short: dict[str, str] = {
            Criterion.PLACING_POINTS: _("Pts"),
            Criterion.POINTS: _("Pts"),
            Criterion.WINS: _("W"),
            Criterion.GAMES_WON: _("GW"),
            Criterion.GAME_DIFFERENCE: _("GD"),
            Criterion.TENTO_DIFFERENCE: _("Dif"),
            Criterion.TENTOS_SCORED: _("For"),
            Criterion.TENTOS_CONCEDED: _("Ag"),
        }
        titles = {name: (short[name], Voice(_).say(Criterion(name).label)) for name in short}
        titles["draws"] = _("D"), _("drawn matches")
        return [(_("M"), _("matches")), *(titles[name] for name in self.figures)]

    @property
    def has_results(self) -> bool:
        return any(ranked_entry.row.tally.played for ranked_entry in self.ranked)


def standings_of(tournament: Tournament, histories: StageHistories, number: int) -> list[Standings]:
    stage, history = histories[number - 1]
    by_group = stage.standings(history) if history.layouts else []
    if not by_group:
        return []
    destinations = destinations_from(histories, number)
    entries = tournament.entries.in_bulk()
    goes_on = graph_of(histories).sends_qualifiers(number)
    across = ties.runners_up_by_lot(stage, history, by_group) if goes_on else set()
    playing_off = _playing_off(stage, history)
    annulled = stage.annulled(history)
    by_lot = (ties.split_by_lot(by_group) | across) - playing_off
    absences = Counter(m.occupants[side] for m in history.meetings for side in m.state["absent"])
    on_tentos = ties.ranked_by_tentos(stage, history, by_group)
    untold: dict[int, list[int]] = defaultdict(list)
    for meeting in ties.without_tentos(history):
        for entry in on_tentos.intersection(meeting.entries):
            untold[entry].append(meeting.number)
    return [
        Standings(
            group=group,
            ranked=[
                RankedEntry(
                    stage=number,
                    group=group,
                    position=n,
                    entry=entries[row.entry],
                    row=row,
                    goes_to=destinations.get(row.entry),
                    is_disqualified=row.entry in history.disqualified,
                    figures=(row.tally.played, *row.tally.figures(stage.columns)),
                    lot=spell_lot(history.lots[row.entry])
                    if row.entry in by_lot and row.tally.played
                    else "",
                    walkovers=absences[row.entry],
                    is_annulled=row.entry in annulled,
                    awaits_a_playoff=row.entry in playing_off,
                )
                for n, row in enumerate(rows, 1)
            ],
            figures=stage.columns,
            tie_seed=history.tie_seed,
            without_tentos=sorted({match for row in rows for match in untold[row.entry]}),
            decided_by_seat=[each.number for each in history.meetings if each.state["level"]],
            annulled=annulled,
        )
        for group, rows in enumerate(by_group, 1)
    ]


def _playing_off(stage: Format, history: History) -> set[int]:
    """Those whose play-off is due, or not over."""
    if isinstance(due := stage.for_next_draw(history), Playoff):
        return {entry for _group, level in due.ties for entry in level}
    to_play = (each for each in history.meetings if each.is_playoff and not each.is_over)
    return {entry for meeting in to_play for entry in meeting.entries}


def ranks_by_tentos(match: Match) -> bool:
    """Whether a result with no tentos could cost one of its sides a place in the standings."""
    stage = match.stage.format
    if not (isinstance(stage, Ranked) or (isinstance(stage, Tables) and stage.rounds)):
        return False
    if not {*BY_TENTOS, Criterion.HEAD_TO_HEAD}.intersection(stage.tiebreaks):
        return False
    # With no target, the game may be one in which nobody counts points.
    counted = match.stage.matches.published().filter(state__scores__0__isnull=False)
    return bool(match.state["target"] or match.length.fixed_hands) or counted.exists()


def _listed(numbers: Sequence[int]) -> str:
    shown = ", ".join(map(str, numbers[:_MOST_MATCHES_NAMED]))
    more = len(numbers) - _MOST_MATCHES_NAMED
    return _("{listed} and {n} more").format(listed=shown, n=more) if more > 0 else shown


@once_per_result
def standings_by_stage(tournament: Tournament) -> dict[int, list[Standings]]:
    """Kept between pages, since one entry's position may depend on all the others."""
    histories = stage_histories_of(tournament)
    numbers = range(1, len(histories) + 1)
    return {number: standings_of(tournament, histories, number) for number in numbers}


@once_per_version
def every_ranked_entry(tournament: Tournament) -> Sequence[RankedEntry]:
    by_stage = standings_by_stage(tournament).values()
    return [each for by_group in by_stage for standings in by_group for each in standings.ranked]
