"""Where each entry is: what a player wants to know. It is read for many entries at once."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from django.db.models import F

from tournaments.formats.advancement import Status
from tournaments.models import Entry, Match, Side, Tournament
from tournaments.models.entry import sharing_a_player
from tournaments.queries.draws.first_stages import FirstStages
from tournaments.queries.draws.onward import names_its_stages
from tournaments.queries.draws.placings import Placing, Ranking, Results, Title, latest_results_of
from tournaments.queries.draws.titles import stage_titles
from tournaments.queries.entries.waiting_list import next_for_a_place
from tournaments.queries.hall.forecast import forecast_of
from tournaments.queries.hall.status import HallStatus
from tournaments.queries.matches.summaries import MatchSummary, SideSummary


@dataclass(frozen=True, slots=True)
class OwnMatch:
    summary: MatchSummary
    own: SideSummary

    @property
    def match(self) -> Match:
        return self.summary.match

    @property
    def opponents(self) -> str:
        return ", ".join(_introduced(side) for side in self.summary.sides if side is not self.own)


def _introduced(side: SideSummary) -> str:
    if side.entry is None:
        return side.name
    return f"{side.name}, nº {side.entry.number}" + f" ({side.club})" * bool(side.club)


@dataclass(frozen=True, slots=True)
class Outcome:
    """Where an entry ended."""

    place: int
    """Within its title, if it came to one. In a league of teams it is its club's."""
    title: str
    """Empty where the tournament has only one."""
    is_champion: bool
    is_its_clubs: bool


@dataclass(frozen=True)
class Journey:
    entry: Entry
    matches: list[OwnMatch]
    place: int | None
    """It runs through its category."""
    is_disqualified: bool
    outcome: Outcome | None = None
    passed_over: frozenset[int] = frozenset()
    """In a season, the ids of matches that have no result yet, and are not ahead of it either."""

    @cached_property
    def current(self) -> OwnMatch | None:
        """The match that it is playing, or plays next."""
        if self.is_disqualified or self.entry.is_withdrawn:
            return None
        over = (Status.FINISHED, Status.SKIPPED)
        ahead = [each for each in self.matches if each.match.status not in over]
        ahead = [each for each in ahead if each.match.id not in self.passed_over]
        return min(ahead, key=lambda each: not _is_occupying(each.match), default=None)

    @property
    def latest(self) -> OwnMatch | None:
        """The match that it played last, or is playing."""
        played = [each for each in self.matches if each.match.has_begun]
        return max(played, key=lambda each: each.match.version, default=None)


def _is_occupying(match: Match) -> bool:
    return match.status == Status.PLAYING or (match.is_on and match.table is not None)


@dataclass(frozen=True)
class Journeys:
    """What all entries share is read once, and only if one of them needs it."""

    tournament: Tournament

    def of(self, entries: Sequence[Entry]) -> list[Journey]:
        disqualified = {entry.id for entry in self._results.disqualified}
        theirs = Side.objects.filter(entry__in=entries).values("match")
        # Its sides narrow them to the tournament. Naming it too makes SQLite read all its matches.
        matches = Match.objects.published().filter(id__in=theirs)
        if self.tournament.is_a_season:
            matches = matches.order_by(F("scheduled_at").asc(nulls_last=True), "number")
        own = defaultdict(list)
        for summary in map(MatchSummary, matches.read_with_sides()):
            for side in () if summary.is_unneeded else summary.sides:
                own[side.entry].append(OwnMatch(summary, side))
        return [
            Journey(e, own[e], self._place(e), e.id in disqualified, self._outcome(e))
            for e in entries
        ]

    def is_drawn_for(self, entry: Entry) -> bool:
        if not self.tournament.categories:
            return self.tournament.published
        return self._openings.is_drawn_for(entry.category)

    def stage_earned_by(self, entry: Entry) -> str:
        """The name of the one whose draw it waits for, where stages go by names."""
        number = self._results.bound_for.get(entry.id)
        return self._stage_names.get(number, "") if number else ""

    def is_annulled(self, summary: MatchSummary) -> bool:
        annulled = self._results.annulled.get(summary.match.stage_number, frozenset())
        return summary.is_annulled_by(annulled)

    def call_expected(self, match: Match) -> datetime | None:
        return self._expected_calls.get(match.id) if match.table is None else None

    def place_in_queue(self, match: Match) -> int | None:
        is_queued = match.status == Status.READY and match.table is None
        return self._queue.get(match.id) if is_queued else None

    def waits_for_another_category(self, match: Match) -> bool:
        """One of its players is at a table there."""
        return match.table is None and not self._playing_elsewhere.isdisjoint(match.entry_ids)

    def place_on_waiting_list(self, entry: Entry) -> int:
        return self._waiting_list.get(entry.id, 0)

    def is_offered_a_place(self, entry: Entry) -> bool:
        return entry.waiting and entry in self._offered

    @cached_property
    def stage_numbers(self) -> dict[int, int]:
        return dict(self.tournament.stages.values_list("id", "number"))

    def _place(self, entry: Entry) -> int | None:
        return self._placed[entry.id][0].place if entry.id in self._placed else None

    def _outcome(self, entry: Entry) -> Outcome | None:
        if entry.id not in self._placed:
            return None
        placing, ranking = self._placed[entry.id]
        name = self._title_names.get(ranking.stages[-1], "")
        clubs = ranking.clubs if isinstance(ranking, Title) else ()
        if club := next((row for row in clubs if entry.id in row.entries), None):
            return Outcome(club.place, name, is_champion=club.place == 1, is_its_clubs=True)
        place = placing.title_place or placing.place
        return Outcome(place, name, is_champion=placing.is_first, is_its_clubs=False)

    @cached_property
    def _results(self) -> Results:
        return latest_results_of(self.tournament)

    @cached_property
    def _placed(self) -> dict[int, tuple[Placing, Ranking]]:
        rankings = self._results.rankings
        return {each.entry.id: (each, ranking) for ranking in rankings for each in ranking.placings}

    @cached_property
    def _title_names(self) -> dict[int, str]:
        titles = self._results.titles if self._results.has_several_titles else []
        return {title.stages[-1]: title.name for title in titles}

    @cached_property
    def _stage_names(self) -> dict[int, str]:
        graph = self._results.graph
        return stage_titles(graph) if names_its_stages(graph) else {}

    @cached_property
    def _openings(self) -> FirstStages:
        return FirstStages(self.tournament)

    @cached_property
    def _expected_calls(self) -> dict[int, datetime]:
        forecast = forecast_of(self.tournament)
        return forecast.calls if forecast else {}

    @cached_property
    def _playing_elsewhere(self) -> set[int]:
        if not self.tournament.has_several_categories:
            return set()
        seated = self.tournament.matches.occupying().values_list("sides__entry", flat=True)
        return set[int]().union(
            *sharing_a_player(self.tournament, [*filter(None, seated)]).values()
        )

    @cached_property
    def _queue(self) -> dict[int, int]:
        in_order = HallStatus(self.tournament).queue.values_list("id", flat=True)
        return {match_id: place for place, match_id in enumerate(in_order, 1)}

    @cached_property
    def _waiting_list(self) -> dict[int, int]:
        in_order = self.tournament.entries.waiting_list().values_list("id", flat=True)
        return {entry_id: place for place, entry_id in enumerate(in_order, 1)}

    @cached_property
    def _offered(self) -> list[Entry]:
        return next_for_a_place(self.tournament)


def awaited_by(matches: Sequence[Match]) -> dict[int, list[MatchSummary]]:
    """By match id: those at a table whose result it waits for. Their clocks say about when."""
    sources = {match.id: {side.source_id for side in match.side_rows} for match in matches}
    ids = {source for own in sources.values() for source in own if source}
    in_play = [*map(MatchSummary, Match.objects.occupying().filter(id__in=ids).with_sides())]
    return {
        match_id: [each for each in in_play if each.match.id in own]
        for match_id, own in sources.items()
    }
