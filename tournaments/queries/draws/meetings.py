"""The matches of a league of teams, gathered into the meetings of their clubs."""

from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass

from tournaments.formats.advancement import Status
from tournaments.queries.draws.clubs import ClubRow
from tournaments.queries.matches.summaries import MatchSummary


@dataclass(frozen=True, slots=True)
class ClubMeeting:
    clubs: tuple[str, str]
    summaries: list[MatchSummary]
    score: tuple[int, int] | None
    """In matches won, once one of them has a result."""

    @property
    def is_over(self) -> bool:
        return all(
            each.match.status in (Status.FINISHED, Status.SKIPPED) for each in self.summaries
        )

    @property
    def winner(self) -> int | None:
        if self.score is None or not self.is_over or self.score[0] == self.score[1]:
            return None
        return int(self.score[1] > self.score[0])


def meetings_in(
    one_round: Iterable[MatchSummary], clubs: Sequence[ClubRow], annulled: Set[int]
) -> list[ClubMeeting]:
    """A club sits on the same side in each match of a meeting."""
    row_of: dict[int | None, int] = {e: n for n, club in enumerate(clubs) for e in club.entries}
    by_clubs: dict[tuple[int, ...], list[MatchSummary]] = {}
    for summary in one_round:
        by_clubs.setdefault(tuple(row_of[e] for e in summary.match.entry_ids), []).append(summary)
    return [
        ClubMeeting((clubs[home].club, clubs[away].club), summaries, _score(summaries, annulled))
        for (home, away), summaries in by_clubs.items()
    ]


def _score(summaries: Sequence[MatchSummary], annulled: Set[int]) -> tuple[int, int] | None:
    winners = [
        each.match.state["winner"]
        for each in summaries
        if each.match.status == Status.FINISHED and not each.is_annulled_by(annulled)
    ]
    return (winners.count(0), winners.count(1)) if winners else None
