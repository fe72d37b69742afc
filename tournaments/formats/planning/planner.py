"""What a plan would come to, with so many entries and tables."""

import random
from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from math import comb

from rules.game import Json, Ruleset
from rules.length import Length
from tournaments.formats.fixtures import Feed, Fixture, Phase
from tournaments.formats.format import Format
from tournaments.formats.graph import Counts, Graph, Turnout
from tournaments.formats.leagues.teams import TeamLeague
from tournaments.formats.planning.timetable import Pending, pending_of, play_through, sides_coming
from tournaments.formats.plans import check_plan

CHANGEOVER_MINUTES = 5
"""From a call to the first hand."""
DRAW_MINUTES = 5
HANDS_IN_A_GAME = 12
"""A guess, by which a game of a fixed number of hands is timed."""
SPREAD = 0.3
"""A game's standard deviation, as a share of its usual length."""
_MATCHES_SIMULATED = 8000
_MOST_GAMES_TIMED = 99
"""A longer match takes days whatever its length."""


@dataclass(frozen=True, slots=True)
class Outlook:
    matches: int
    """Leaving out a second final, which may not be needed."""
    fewest: int
    minutes: int
    shortest: int
    longest: int
    """Eight in ten simulated days fall between the two."""


@dataclass(frozen=True, slots=True)
class Rehearsed:
    """A stage as it would be played, if everyone came."""

    number: int
    entrants: int
    draws: list[list[Fixture]]


def outlook_of(
    ruleset: Ruleset,
    stages: Sequence[Format],
    turnout: Turnout,
    tables: int | None,
    minutes_per_game: float,
    rest: int = 0,
) -> Outlook:
    """Refuses a plan that cannot work with that many."""
    graph = Graph(stages)
    counts = {number: n for number, n in turnout.counts_in(graph).items() if n >= 2}
    check_plan(stages, counts)
    rehearsed = {each.number: each for each in rehearse(graph, counts, turnout.clubs)}
    matches = sum(
        sides > 1 and fixture.round.phase is not Phase.SECOND_FINAL
        for stage in rehearsed.values()
        for draw in stage.draws
        for fixture, sides in zip(draw, sides_coming(draw), strict=True)
    )
    fewest = min((_fewest_from(graph, rehearsed, number) for number in counts), default=0)
    day = Schedule(ruleset, graph)
    for stage in rehearsed.values():
        day.add(stage.number, stage.draws)
    chance = random.Random(0)

    def minutes(match: Pending) -> float:
        won, length = [0, 0], Length.of(match.options)
        while sum(won) < min(length.games, _MOST_GAMES_TIMED) and max(won) < length.largest_win:
            won[chance.random() < 0.5] += 1
        each_game = minutes_per_game * _share_of_a_game(length)
        usual = sum(won) * each_game
        played = max(usual / 3, chance.gauss(usual, SPREAD * each_game * sum(won) ** 0.5))
        return _within_limit(played, match.options) + CHANGEOVER_MINUTES

    days = sorted(
        play_through(day.pending, tables, minutes, rest)[1]
        for _ in range(max(3, min(41, _MATCHES_SIMULATED // max(matches, 1))))
    )
    middle, low, high = (round(days[round(share * (len(days) - 1))]) for share in (0.5, 0.1, 0.9))
    return Outlook(matches, fewest, middle, low, high)


def rehearse(
    graph: Graph, known: Counts, clubs: int = 0, *, but: Container[int] = ()
) -> Iterator[Rehearsed]:
    """Each stage that so many entries would reach."""
    counts, reached = graph.counts_from(known), {*known}
    for number, source in graph.sources.items():
        stage, count = graph[number], counts.get(number, 0)
        if count >= 2 and (number in known or source.stage in reached):
            reached.add(number)
            if number in but:
                continue
            draws = (
                stage.rehearsal_among(count, clubs)
                if isinstance(stage, TeamLeague)
                else stage.rehearsal(count)
            )
            yield Rehearsed(number, count, draws)


class Schedule:
    """Matches still to be played, in all stages at once, with the draws that they wait for."""

    def __init__(self, ruleset: Ruleset, graph: Graph) -> None:
        self.pending: list[Pending] = []
        self._ruleset, self._graph = ruleset, graph
        self._rounds: dict[int, dict[int, int]] = defaultdict(dict)  # by stage, then by index

    def add_drawn(self, number: int, round_number: int, match: Pending) -> None:
        self._rounds[number][len(self.pending)] = round_number
        self.pending.append(match)

    def add(self, number: int, draws: Sequence[Sequence[Fixture]], *, is_due: bool = False) -> None:
        """With `is_due`, the day has begun, and even a draw that waits for nothing takes time."""
        options = partial(self._graph[number].match_options, self._ruleset)
        for fixtures in draws:
            after = [*self._rounds[number]] or self._feeding(number)
            draw = Pending({}, after, earliest=DRAW_MINUTES * is_due, draw_minutes=DRAW_MINUTES)
            self.pending.append(draw)
            matches = pending_of(fixtures, options, len(self.pending) - 1)
            for fixture, match in zip(fixtures, matches, strict=True):
                self.add_drawn(number, fixture.round.number, match)

    def _feeding(self, number: int) -> list[int]:
        source = self._graph.sources[number]
        rounds = self._rounds[source.stage or 0]
        return [n for n in rounds if rounds[n] <= (source.losers_of_round or rounds[n])]


def games_expected(length: Length) -> float:
    """Between equals, in games of the usual length."""
    games = length.fixed_games or _games_in_a_best_of(length.best_of)
    return games * _share_of_a_game(length)


@cache
def _games_in_a_best_of(best_of: int) -> float:
    needed = min(best_of, _MOST_GAMES_TIMED) // 2 + 1
    return sum(n * comb(n - 1, needed - 1) * 0.5 ** (n - 1) for n in range(needed, 2 * needed))


def _share_of_a_game(length: Length) -> float:
    return (length.fixed_hands or HANDS_IN_A_GAME) / HANDS_IN_A_GAME


def usual_minutes(options: Json, minutes_per_game: float) -> float:
    """At a table, from the call to the result."""
    played = games_expected(Length.of(options)) * minutes_per_game
    return _within_limit(played, options) + CHANGEOVER_MINUTES


def _within_limit(minutes: float, options: Json) -> float:
    limit = options.get("time_limit")
    return min(minutes, limit / 60) if limit else minutes


def _fewest_from(graph: Graph, rehearsed: Mapping[int, Rehearsed], number: int) -> int:
    """A later stage adds to it only if nobody is left behind."""
    stage = rehearsed[number]
    later = [each for each in graph.followers_of(number) if each in rehearsed]
    own = _fewest_played(stage.draws)
    if any(graph.sources[each].losers_of_round == 1 for each in later):
        return max(own, 2)
    if sum(rehearsed[each].entrants for each in later) < stage.entrants:
        return own
    return own + min(_fewest_from(graph, rehearsed, each) for each in later)


def _fewest_played(draws: Sequence[Sequence[Fixture]]) -> int:
    in_tables: Counter[int] = Counter()
    exits = []
    for fixtures in draws:
        fed = {source for each in fixtures for source in each.sources if isinstance(source, Feed)}
        counts, played = sides_coming(fixtures), list[int]()
        for index, fixture in enumerate(fixtures):
            before = [
                played[source.fixture] if isinstance(source, Feed) else 0
                for source in fixture.sources
                if (source.rank < counts[source.fixture] if isinstance(source, Feed) else source)
            ]
            is_played = counts[index] > 1
            played.append(min(before, default=0) + is_played)
            if not fixture.round.eliminates:
                in_tables.update({s: is_played for s in fixture.sources if isinstance(s, int)})
            elif is_played and Feed(index, counts[index] - 1) not in fed:
                exits.append(played[index])
    return min([*exits, *in_tables.values()], default=0)
