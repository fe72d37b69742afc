"""Places that play alone did not decide: a lot did, or the seats, or tentos that nobody wrote."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, takewhile

from rules.length import Length
from scoring.standings import BY_TENTOS, Criterion, Row
from scoring.state import Reason
from scoring.summary import StateSummary
from tournaments.formats.format import Format
from tournaments.formats.history import History, Meeting
from tournaments.formats.leagues.groups import RoundRobin
from tournaments.formats.leagues.teams import TeamLeague

Tables = Sequence[Sequence[Row]]
"""A stage's standings."""


def split_by_lot(tables: Tables) -> set[int]:
    return {row.entry for rows in tables for row in rows if row.split_by is Criterion.LOT}


def placed_by_lot(stage: Format, history: History) -> set[int]:
    """Final places also compare the groups' firsts, then their seconds, and so on."""
    tables = stage.standings(history)
    found = split_by_lot(tables)
    if isinstance(stage, TeamLeague):
        return found & _level_with_their_clubs_level(stage, history, tables[0])
    if isinstance(stage, RoundRobin):
        for tier in stage.tiers(history, tables):
            for level in _levels([row for _, row in tier], stage.tiebreaks):
                found |= level if len(level) > 1 else set()
    return found


def _level_with_their_clubs_level(
    stage: TeamLeague, history: History, rows: Sequence[Row]
) -> set[int]:
    """The clubs' places come first, so a lot between a better club and a worse decides nothing."""
    merits = {entry: club.merit for club in stage.team_table(history) for entry in club.entries}
    found: set[int] = set()
    for level in _levels(rows, stage.tiebreaks):
        times = Counter(merits[entry] for entry in level)
        found |= {entry for entry in level if times[merits[entry]] > 1}
    return found


def placed_by_seat(history: History) -> set[int]:
    """Those whom the last table at which they sat left level."""
    is_level = {
        entry: side in meeting.state["level"]
        for meeting in sorted(history.meetings, key=lambda each: each.round)
        for side, entry in enumerate(meeting.entries)
    }
    return {entry for entry in is_level if is_level[entry]}


def runners_up_by_lot(stage: Format, history: History, tables: Tables) -> set[int]:
    """Of different groups, where only some of them go on."""
    return _level_at_the_cut(stage, history, tables, lambda criterion: True)


def ranked_by_tentos(stage: Format, history: History, tables: Tables) -> set[int]:
    """Those whose position, or whose going on, was left to the tentos."""
    within = {row.entry for rows in tables for row in rows if row.hangs_on_tentos}
    if not BY_TENTOS.intersection(getattr(stage, "tiebreaks", ())):
        return within
    return within | _level_at_the_cut(stage, history, tables, lambda each: each not in BY_TENTOS)


def without_tentos(history: History) -> list[Meeting]:
    """The matches that were played, and recorded by their winner or their games alone."""
    if not any(each.state["target"] or each.state["scores"] for each in history.meetings):
        return []  # a game in which nobody counts points
    return [each for each in history.meetings if lacks_tentos(each.state, each.length)]


def lacks_tentos(state: StateSummary, length: Length) -> bool:
    if state["reason"] == Reason.TIME:
        return not state["scores"]
    won, written = state["games_won"], len(state["games"])
    has_its_end = written >= length.games or (
        max(won) >= length.largest_win and sum(won) <= written
    )
    return state["reason"] in (Reason.SCORE, Reason.DRAW) and not has_its_end


def _level_at_the_cut(
    stage: Format, history: History, tables: Tables, counts: Callable[[Criterion], bool]
) -> set[int]:
    """The best runners-up who are level, up to the first criterion that does not count."""
    if not (isinstance(stage, RoundRobin) and stage.best_runners_up and stage.advance):
        return set()
    left = [[row for row in rows if row.entry not in history.out] for rows in tables]
    tier = [row for each in stage.tiers(history, left)[stage.advance :][:1] for _, row in each]
    going_on = {row.entry for row in tier[: stage.best_runners_up]}
    levels = _levels(tier, [*takewhile(counts, stage.tiebreaks)])
    return next((level for level in levels if level & going_on and level - going_on), set())


def _levels(ranked: Sequence[Row], criteria: Sequence[Criterion]) -> Iterator[set[int]]:
    for _, level in groupby(ranked, lambda row: row.tally.averages(criteria)):
        yield {row.entry for row in level}
