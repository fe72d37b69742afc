"""A league of clubs: a meeting of two is one match for each pair of their entries."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar

from rules.phrases import Phrase, phrase
from rules.refusal import Refusal
from scoring.performances import Performance
from scoring.standings import Criterion, Row, Tally
from tournaments.formats.advancement import Status
from tournaments.formats.fixtures import Fixture, Layout, RoundId, Section, entries_in
from tournaments.formats.format import Opening, impossible
from tournaments.formats.history import History, Meeting
from tournaments.formats.leagues.groups import MAX_MATCHES, RoundRobin
from tournaments.formats.lots import Entrant, lot

USUAL_TEAM_SIZE = 4


@dataclass(frozen=True, slots=True)
class TeamRow:
    entries: list[int]
    tally: Tally
    """Of its meetings that are over. Its games are matches."""
    matches_won: int
    balance: tuple[int, int]
    """Of its entries' games, then of their tentos."""

    @property
    def merit(self) -> tuple[int, ...]:
        return self.tally.points, self.matches_won, *self.balance


class TeamLeague(RoundRobin):
    """Each line of its draw is a club: its first entry, then its second, and so on."""

    title: ClassVar[Phrase] = phrase("Teams")

    def check(self, count: int | None, *, is_last: bool) -> None:
        if self.groups != 1:
            raise impossible(phrase("Teams all play in one group."))
        if not is_last:
            raise impossible(phrase("Teams play for a title, so nobody goes on from them."))
        if {Criterion.BUCHHOLZ, Criterion.PLAYOFF} & {*self.tiebreaks}:
            raise impossible(phrase("Teams rank by points, then by matches won."))

    def check_entrants(self, history: History) -> None:
        self._clubs(history)

    def described(self, *, is_last: bool) -> Iterator[Phrase]:
        yield (
            phrase("Each club meets each other twice.")
            if self.legs == 2
            else phrase("Each club meets each other once.")
        )
        yield phrase(
            "A meeting is one match for each pair of duplas, first against first. Whoever wins "
            "more of them wins the meeting."
        )
        yield phrase(
            "A meeting gives {win} for a win, {draw} for a draw and {loss} for a loss. Clubs rank "
            "by points, then by matches won.",
            **self.worth.model_dump(include={"win", "draw", "loss"}),
        )
        criteria = [Criterion.GAME_DIFFERENCE.label, Criterion.TENTO_DIFFERENCE.label]
        yield phrase("Clubs that are still level go by: {criteria}.", criteria=criteria)

    def line_count(self, history: History) -> int:
        return len({entrant.club for entrant in self.to_draw(history)})

    def draw(self, history: History, seed: int) -> Layout:
        """Within a club the seeds come first, then the order of signing up."""
        clubs = self._clubs(history)
        by_lot = sorted(clubs, key=lambda club: lot(seed, min(each.number for each in club)))
        return [
            [e.id for e in sorted(club, key=lambda e: (e.seed is None, e.seed or 0, e.number))]
            for club in by_lot
        ]

    def checked_line(self, line: list[int]) -> list[int | None]:
        return [*line]

    def checked_layout(self, history: History, lines: Sequence[list[int]]) -> Layout:
        clubs = {frozenset(each.id for each in club) for club in self._clubs(history)}
        layout = super().checked_layout(history, lines)
        if any(frozenset(entries_in([line])) not in clubs for line in layout):
            raise Refusal("invalid_draw", None, phrase("Each line holds the duplas of one club."))
        return layout

    def parted(self, history: History, seed: int, layout: Layout) -> list[int]:
        return []

    def may_swap(self, layout: Layout, one: int, other: int) -> bool:
        return any(one in line and other in line for line in layout)

    def fixtures(self, layout: Layout, draws_before: int) -> list[Fixture]:
        return [
            Fixture(RoundId(Section.GROUP, number), pair, group=1)
            for number, meetings in enumerate(self.rounds_among(range(len(layout))), 1)
            for home, away in meetings
            for pair in zip(layout[home], layout[away], strict=True)
        ]

    def rehearsal(self, count: int) -> list[list[Fixture]]:
        return self.rehearsal_among(count, 0)

    def rehearsal_among(self, count: int, clubs: int) -> list[list[Fixture]]:
        """While the clubs are not known, they are taken to be of the usual size."""
        clubs = clubs if 2 <= clubs <= count else max(2, count // USUAL_TEAM_SIZE)
        size = count // clubs
        self._refuse_too_many(clubs, size)
        return [
            self.fixtures([[*range(n * size + 1, (n + 1) * size + 1)] for n in range(clubs)], 0)
        ]

    def expected_rounds(self, count: int) -> list[RoundId]:
        clubs = max(2, count // USUAL_TEAM_SIZE)
        return [RoundId(Section.GROUP, n + 1) for n in range(self.legs * (clubs - 1 + clubs % 2))]

    def openings(self, history: History, entry: int) -> Iterator[Opening]:
        raise Refusal("no_room", None, phrase("Teams are of one size, so none can grow now."))

    def standings(self, history: History) -> list[list[Row]]:
        """Of the entries, each by its own matches."""
        return self.tables(history, [entries_in(history.layouts[0])], Section.GROUP)

    def places(self, history: History) -> dict[int, int]:
        """By their clubs' places, and within a club by their own matches."""
        merits = {entry: row.merit for row in self.team_table(history) for entry in row.entries}
        by_club = sorted(super().places(history), key=merits.__getitem__, reverse=True)
        return {entry: place for place, entry in enumerate(by_club, 1)}

    def team_table(self, history: History) -> list[TeamRow]:
        teams = [entries_in([line]) for line in history.layouts[0]]
        team_of = {entry: n for n, team in enumerate(teams) for entry in team}
        meetings: dict[tuple[int, frozenset[int]], list[Meeting]] = defaultdict(list)
        annulled = self.annulled(history)
        for match in history.meetings:
            if len(match.entries) == 2 and annulled.isdisjoint(match.entries):
                meetings[match.round, frozenset(team_of[e] for e in match.entries)].append(match)
        results: list[list[Performance]] = [[] for _team in teams]
        matches_won = [0] * len(teams)
        for (_round, (one, other)), matches in meetings.items():
            winners = [team_of[m.entries[w]] for m in matches if (w := _winner(m)) is not None]
            absent = [team_of[m.entries[side]] for m in matches for side in m.state["absent"]]
            for own, rival in ((one, other), (other, one)):
                won, lost = winners.count(own), winners.count(rival)
                matches_won[own] += won
                if all(match.is_over for match in matches):
                    is_absent = absent.count(own) == len(matches)
                    results[own].append(_meeting_result(own, rival, won, lost, is_absent))
        worth = self.worth.model_copy(update={"by_games": {}})
        tallies = {row.entry: row.tally for row in self.standings(history)[0]}
        balances = (_balance([tallies[entry] for entry in team]) for team in teams)
        rows = map(TeamRow, teams, (Tally.of(own, worth) for own in results), matches_won, balances)
        return sorted(rows, key=lambda row: row.merit, reverse=True)

    def _clubs(self, history: History) -> list[list[Entrant]]:
        clubs = defaultdict(list)
        for entrant in self.to_draw(history):
            clubs[entrant.club].append(entrant)
        if alone := clubs.get(""):
            numbers = [each.number for each in alone[:20]]
            reason = phrase("These duplas have no club: {numbers}.", numbers=numbers)
        elif len(clubs) < 2:
            reason = phrase("A league of teams takes at least two clubs.")
        elif len(sizes := Counter(map(len, clubs.values()))) > 1:
            ((usual, _count),) = sizes.most_common(1)
            odd = next(club for club in clubs.values() if len(club) != usual)
            reason = phrase(
                "Clubs must be of one size. Most have {n} duplas, but {club} has {own}.",
                n=usual,
                club=odd[0].club_name,
                own=len(odd),
            )
        else:
            self._refuse_too_many(len(clubs), max(sizes))
            return [*clubs.values()]
        raise impossible(reason)

    def _refuse_too_many(self, clubs: int, size: int) -> None:
        if (matches := self.legs * size * clubs * (clubs - 1) // 2) > MAX_MATCHES:
            reason = phrase(
                "That is {n} matches, and a stage holds {most}.", n=matches, most=MAX_MATCHES
            )
            raise impossible(reason)


def _balance(tallies: Sequence[Tally]) -> tuple[int, int]:
    return sum(t.game_difference for t in tallies), sum(t.tento_difference for t in tallies)


def _winner(match: Meeting) -> int | None:
    return match.state["winner"] if match.status is Status.FINISHED else None


def _meeting_result(own: int, rival: int, won: int, lost: int, is_absent: bool) -> Performance:
    drew = won == lost and not is_absent
    return Performance(own, rival, won > lost, (won, lost), (0, 0), drew=drew, was_absent=is_absent)
