"""What a plan would come to, with so many entries and tables."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from math import comb

from rules.game import Json, Ruleset
from tournaments.formats.fixtures import Feed, Fixture, Phase
from tournaments.formats.format import Format
from tournaments.formats.plans import check_plan
from tournaments.formats.timetable import Pending, pending_of, play_through, sides_coming

CHANGEOVER_MINUTES = 5
"""From a call to the first hand."""
DRAW_MINUTES = 5
SPREAD = 0.3
"""A game's standard deviation, as a share of its usual length."""
_MATCHES_SIMULATED = 8000


@dataclass(frozen=True, slots=True)
class Outlook:
    matches: int
    """Leaving out a second final, which may not be needed."""
    fewest: int
    minutes: int
    shortest: int
    longest: int
    """Eight in ten simulated days fall between the two."""


def outlook_of(
    ruleset: Ruleset,
    stages: Sequence[Format],
    count: int,
    tables: int | None,
    minutes_per_game: float,
    rest: int = 0,
) -> Outlook:
    """Refuses a plan that cannot work with that many."""
    check_plan(stages, count)
    matches = fewest = 0
    everyone_is_in = True
    batches: list[list[Pending]] = []
    for stage, entrants, draws in rehearse(stages, count):
        batches += [pending_of(draw, partial(stage.match_options, ruleset)) for draw in draws]
        matches += sum(
            sides > 1 and fixture.round.phase is not Phase.SECOND_FINAL
            for draw in draws
            for fixture, sides in zip(draw, sides_coming(draw), strict=True)
        )
        everyone_is_in &= entrants == count
        fewest += _fewest_played(draws) if everyone_is_in else 0
    chance = random.Random(0)

    def minutes(match: Pending) -> float:
        won, needed = [0, 0], match.options.get("best_of", 1) // 2 + 1
        while max(won) < needed:
            won[chance.random() < 0.5] += 1
        usual = sum(won) * minutes_per_game
        played = max(usual / 3, chance.gauss(usual, SPREAD * minutes_per_game * sum(won) ** 0.5))
        return _within_limit(played, match.options) + CHANGEOVER_MINUTES

    days = sorted(
        sum(play_through(batch, tables, minutes, rest)[1] + DRAW_MINUTES for batch in batches)
        - DRAW_MINUTES
        for _ in range(max(3, min(41, _MATCHES_SIMULATED // max(matches, 1))))
    )
    middle, low, high = (round(days[round(share * (len(days) - 1))]) for share in (0.5, 0.1, 0.9))
    return Outlook(matches, fewest, middle, low, high)


def rehearse(
    stages: Sequence[Format], count: int
) -> Iterator[tuple[Format, int, list[list[Fixture]]]]:
    """Each stage that would be reached, with its number of entrants and its draws."""
    for stage in stages:
        if count < 2:
            return
        yield stage, count, stage.rehearsal(count)
        count = min(count, stage.going_on(count) or 0)


@cache
def games_expected(best_of: int) -> float:
    """Between equals."""
    needed = min(best_of, 99) // 2 + 1
    return sum(n * comb(n - 1, needed - 1) * 0.5 ** (n - 1) for n in range(needed, 2 * needed))


def usual_minutes(options: Json, minutes_per_game: float) -> float:
    """At a table, from the call to the result."""
    played = games_expected(options.get("best_of", 1)) * minutes_per_game
    return _within_limit(played, options) + CHANGEOVER_MINUTES


def _within_limit(minutes: float, options: Json) -> float:
    limit = options.get("time_limit")
    return min(minutes, limit / 60) if limit else minutes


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
