"""What groups and Swiss share: a table of standings."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from rules.length import Length
from rules.phrases import Phrase, phrase, spell_score
from scoring.performances import Performance, performances_in, unplayed
from scoring.points import Points
from scoring.standings import DEFAULT_CRITERIA, USUAL_POINTS, Criterion, Row, standings
from tournaments.formats.advancement import Status
from tournaments.formats.fixtures import Section
from tournaments.formats.format import Format, with_overrides
from tournaments.formats.history import History, Meeting
from tournaments.formats.leagues.playoff import MOST_IN_A_PLAYOFF, Playoff, ties_that_matter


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
    points: Points | None = None
    walkover_score: (
        Annotated[list[int], Field(min_length=2, max_length=2), AfterValidator(_a_win)] | None
    ) = None
    """Per game. By default, the target to nothing."""
    annul_disqualified: bool = False
    """Whether a disqualified entry's earlier matches stop counting."""
    annul_withdrawn: Literal["never", "always", "under_half"] = "never"
    """The same for an entry that left with matches to play."""

    @model_validator(mode="after")
    def _points_come_first(self) -> Self:
        """A stored plan spells the default order out, so that order too is taken as the default."""
        if self.tiebreaks == [*DEFAULT_CRITERIA] and (self.points or self.has_draws):
            self.tiebreaks.insert(0, Criterion.POINTS)
        return self

    @property
    def has_draws(self) -> bool:
        by_round = (with_overrides(self.options, each) for each in self.round_options.values())
        return any(Length.of(options).may_be_drawn for options in (self.options, *by_round))

    @property
    def counts_points(self) -> bool:
        return bool(self.points) or self.has_draws or Criterion.POINTS in self.tiebreaks

    @property
    def worth(self) -> Points:
        return self.points or USUAL_POINTS

    @property
    def columns(self) -> Sequence[str]:
        """The usual figures, and any other by which it ranks."""
        shown = {
            "points": self.counts_points,
            "wins": True,
            "draws": self.has_draws,
            "games_won": Criterion.GAMES_WON in self.tiebreaks,
            "game_difference": True,
            "tento_difference": True,
            "tentos_scored": True,
            "tentos_conceded": Criterion.TENTOS_CONCEDED in self.tiebreaks,
        }
        return [name for name in shown if shown[name]]

    @abstractmethod
    def matches_due(self, history: History) -> Counter[int]:
        """How many each entry has, in the whole stage."""

    def for_next_draw(self, history: History) -> Format:
        if Criterion.PLAYOFF not in self.tiebreaks or history.has_a_playoff or history.is_closed:
            return self
        if not history.layouts or not history.is_played or len(self.to_draw(history)) > 1:
            return self
        ties = [
            (self.group_of(n), level)
            for n, table in enumerate(self.standings(history), 1)
            for level in ties_that_matter(table, history)
        ]
        last_round = max(meeting.round for meeting in history.meetings)
        return Playoff(ties=ties, rounds_before=last_round) if ties else self

    def group_of(self, table: int) -> int | None:
        """What the matches of that table of the standings are filed under."""
        return None

    def ranking_described(self) -> Iterator[Phrase]:
        if self.counts_points:
            yield from self._points_described()
        criteria = [each.label for each in self.tiebreaks if each is not Criterion.LOT]
        yield phrase("The standings go by: {criteria}. A lot comes last.", criteria=criteria)
        if Criterion.PLAYOFF in self.tiebreaks:
            yield phrase(
                "A play-off is played once, by up to {n} who are level, and only where it decides "
                "who goes on or a place on the podium.",
                n=MOST_IN_A_PLAYOFF,
            )
        if self.walkover_score:
            yield phrase(
                "A walkover counts {score} a game.", score=spell_score(self.walkover_score)
            )
        else:
            yield phrase("A walkover counts as the largest win.")
        if self.annul_disqualified:
            yield phrase("All the results of whoever is disqualified are annulled.")
        if self.annul_withdrawn == "always":
            yield phrase("All the results of whoever leaves before the end are annulled.")
        elif self.annul_withdrawn == "under_half":
            yield phrase("Whoever leaves before playing half their matches has them all annulled.")

    def _points_described(self) -> Iterator[Phrase]:
        worth = self.worth
        yield phrase(
            "Points: {win} for a win, {draw} for a draw, {loss} for a loss and {absent} for not "
            "coming.",
            **worth.model_dump(exclude={"by_games"}),
        )
        for games, points in worth.by_games.items():
            score = spell_score([*map(int, games.split("-"))])
            yield phrase(
                "{score} in games gives {points}.", score=score, points=spell_score(points)
            )

    def annulled(self, history: History) -> frozenset[int]:
        found = history.disqualified if self.annul_disqualified else frozenset()
        if self.annul_withdrawn == "never" or not (history.withdrawn and history.layouts):
            return found
        played = Counter(
            entry
            for meeting in history.meetings
            if meeting.is_over and not meeting.is_playoff
            for side, entry in enumerate(meeting.entries)
            if side not in meeting.state["absent"]
        )
        due, left = self.matches_due(history), history.withdrawn & self.left_unfinished(history)
        is_always = self.annul_withdrawn == "always"
        return found | {entry for entry in left if is_always or 2 * played[entry] < due[entry]}

    def left_unfinished(self, history: History) -> set[int]:
        """Of those who withdrew, the ones that did so with matches to play."""
        regular = [meeting for meeting in history.meetings if not meeting.is_playoff]
        last = {entry: meeting for meeting in regular for entry in meeting.entries}
        return {
            entry
            for meeting in regular
            for side, entry in enumerate(meeting.entries)
            if side in meeting.state["absent"] and (not meeting.has_begun or meeting is last[entry])
        }

    def tables(
        self, history: History, groups: Sequence[Sequence[int]], section: Section
    ) -> list[list[Row]]:
        annulled = self.annulled(history)
        own: dict[int, list[Performance]] = {entry: [] for group in groups for entry in group}
        playoffs = []
        for meeting in history.meetings:
            if meeting.is_playoff:
                playoffs += self._performances(meeting, section)
            elif annulled.isdisjoint(meeting.entries):
                for each in self._performances(meeting, section):
                    own.get(each.entry, []).append(each)
        tables = (
            standings(
                group,
                (each for entry in group for each in own[entry]),
                self.tiebreaks,
                history.lots,
                self.worth,
                playoffs,
            )
            for group in groups
        )
        return [sorted(rows, key=lambda row: row.entry in annulled) for rows in tables]

    def _performances(self, meeting: Meeting, section: Section) -> list[Performance]:
        length = meeting.length
        usual = max(length.fixed_hands, length.target or 0) if length.fixed_hands else None
        score = self.walkover_score or [usual or meeting.state["target"] or 0, 0]
        if meeting.status is Status.FINISHED:
            return performances_in(meeting.entries, meeting.state, length, score)
        is_a_bye = meeting.status is Status.SKIPPED and section is Section.SWISS
        resting = meeting.entries if is_a_bye else []
        return [unplayed(entry, None, length.largest_win, score, won=True) for entry in resting]
