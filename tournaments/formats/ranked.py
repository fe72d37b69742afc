"""What groups and Swiss share: a table of standings."""

from abc import ABC
from collections.abc import Iterator, Sequence
from typing import Annotated

from pydantic import AfterValidator, Field

from rules.phrases import Phrase, phrase, spell_score
from scoring.performances import Performance, performances_in, unplayed
from scoring.standings import DEFAULT_CRITERIA, Criterion, Row, standings
from tournaments.formats.advancement import Status
from tournaments.formats.fixtures import Section
from tournaments.formats.format import Format
from tournaments.formats.history import History


def _lot_last(criteria: list[Criterion]) -> list[Criterion]:
    if Criterion.PLACING_POINTS in criteria:
        raise ValueError("only tables of more than two sides give placing points")
    if len(set(criteria)) < len(criteria) or Criterion.LOT in criteria[:-1]:
        raise ValueError("no criterion twice, and nothing after the lot")
    return criteria


def _a_win(score: list[int]) -> list[int]:
    if not 0 <= score[1] <= score[0] <= 99_999:
        raise ValueError("the winner's tentos, then the loser's")
    return score


class Ranked(Format, ABC):
    tiebreaks: Annotated[
        list[Annotated[Criterion, Field(strict=False)]],
        Field(min_length=1),
        AfterValidator(_lot_last),
    ] = [*DEFAULT_CRITERIA]
    walkover_score: (
        Annotated[list[int], Field(min_length=2, max_length=2), AfterValidator(_a_win)] | None
    ) = None
    """Per game. By default, the target to nothing."""
    annul_disqualified: bool = False
    """Whether a disqualified entry's earlier matches stop counting."""

    def ranking_described(self) -> Iterator[Phrase]:
        criteria = [each.label for each in self.tiebreaks if each is not Criterion.LOT]
        yield phrase("The standings go by: {criteria}. A lot comes last.", criteria=criteria)
        if self.walkover_score:
            yield phrase(
                "A walkover counts {score} a game.", score=spell_score(self.walkover_score)
            )
        else:
            yield phrase("A walkover counts as the largest win.")
        if self.annul_disqualified:
            yield phrase("All the results of whoever is disqualified are annulled.")

    def tables(
        self, history: History, groups: Sequence[Sequence[int]], section: Section
    ) -> list[list[Row]]:
        performances, lots = self._performances(history, section), history.lots
        annulled = history.disqualified if self.annul_disqualified else frozenset()
        own: dict[int, list[Performance]] = {entry: [] for group in groups for entry in group}
        for each in performances:
            if each.entry in own and each.entry not in annulled and each.opponent not in annulled:
                own[each.entry].append(each)
        tables = (
            standings(group, (each for entry in group for each in own[entry]), self.tiebreaks, lots)
            for group in groups
        )
        return [sorted(rows, key=lambda row: row.entry in annulled) for rows in tables]

    def _performances(self, history: History, section: Section) -> list[Performance]:
        found: list[Performance] = []
        for meeting in history.meetings:
            games = meeting.best_of // 2 + 1
            score = self.walkover_score or [meeting.state["target"] or 0, 0]
            if meeting.status is Status.FINISHED:
                found += performances_in(meeting.entries, meeting.state, games, score)
            elif meeting.status is Status.SKIPPED and section is Section.SWISS:
                found += [
                    unplayed(entry, None, games, score, won=True) for entry in meeting.entries
                ]
        return found
