"""Matches arranged in rounds, and rounds in the lanes of a bracket."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise

from tournaments.formats.advancement import Status
from tournaments.formats.fixtures import Phase, RoundId, Section
from tournaments.models import Match
from tournaments.queries.draws.titles import section_title, short_round_title
from tournaments.queries.matches.summaries import MatchSummary

LONG_ROUND = 8


@dataclass(slots=True)
class Round:
    id: RoundId
    summaries: list[MatchSummary] = field(default_factory=list)
    feeds_next: bool = False
    """Each two of its matches lead to one of the next round, so wires can be drawn."""

    @property
    def title(self) -> str:
        return short_round_title(self.id)

    @property
    def last(self) -> Match:
        """The match least likely to have begun under older options."""
        return self.summaries[-1].match

    @property
    def is_folded(self) -> bool:
        """On a phone, a long round with nothing going on is opened only when asked for."""
        return len(self.summaries) > LONG_ROUND and not any(
            summary.match.is_on for summary in self.summaries
        )

    @property
    def has_play(self) -> bool:
        return any(summary.match.status != Status.SKIPPED for summary in self.summaries)


@dataclass(frozen=True, slots=True)
class Lane:
    title: str
    rounds: list[Round]
    third_place: Round | None
    is_crowned: bool
    """It runs from the first round to the final, above which the champion is shown."""


def rounds_of(matches: Iterable[Match]) -> list[Round]:
    rounds: dict[RoundId, Round] = {}
    for match in matches:
        rounds.setdefault(match.round_id, Round(match.round_id)).summaries.append(
            MatchSummary(match)
        )
    return sorted(rounds.values(), key=lambda each: each.id.number)


def lanes_of(matches: Iterable[Match]) -> list[Lane]:
    rounds = rounds_of(matches)
    third_place = next((each for each in rounds if each.id.section is Section.THIRD_PLACE), None)
    is_double = any(each.id.section is Section.WINNERS for each in rounds)
    order = (
        [Section.WINNERS, Section.LOSERS, Section.MAIN]
        if is_double
        else [Section.MAIN, Section.REPECHAGE]
    )
    lanes = []
    for section in order:
        own = [each for each in rounds if each.id.section is section]
        if section is not Section.MAIN:
            own = [
                each for each in own if each.has_play
            ]  # a round of nothing but byes says nothing
        for earlier, later in pairwise(own):
            fed_by = [
                side.source_id for summary in later.summaries for side in summary.match.side_rows
            ]
            earlier.feeds_next = fed_by == [summary.match.id for summary in earlier.summaries]
        if own:
            is_crowned = not is_double and own[-1].id.phase is Phase.FINAL
            lanes.append(
                Lane(section_title(section), own, third_place if is_crowned else None, is_crowned)
            )
    return lanes
