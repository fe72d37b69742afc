"""Seeded random plans, played to the end with withdrawals, late entries and corrections.

`TENTO_TEST_EVENTS=500` plays more of them.
"""

import contextlib
import os
import random
from collections import Counter, defaultdict
from dataclasses import replace
from datetime import timedelta
from itertools import combinations

import pytest
from django.utils import timezone

from tests.events import event, game, infraction, void
from tests.hall import Hall, agreeing
from tournaments.formats.fixtures import entries_in
from tournaments.formats.leagues.ranked import Ranked
from tournaments.formats.stage_histories import basis_of, graph_of, ready_to_draw
from tournaments.models import Draw
from tournaments.queries.draws.placings import results_of
from tournaments.queries.draws.stage_histories import stage_histories_of
from tournaments.queries.draws.standings import standings_of
from tournaments.queries.matches.records import record_of
from tournaments.services.draws import drawing
from tournaments.services.entries.withdrawals import withdraw
from tournaments.services.hall.deadlines import handle_deadlines
from tournaments.services.matches.events import Submission, submit
from tournaments.services.problems import Conflict, Malformed

LENGTHS = [{}, {}, {"fixed_games": 2}, {"fixed_hands": 4}, {"best_of": 3}]
POINTS = {"win": 2, "draw": 1, "loss": 0, "absent": -1}


class Planner:
    def __init__(self, chance):
        self.chance, self.stages = chance, []

    def add(self, stage, source):
        options = self.chance.choice(LENGTHS)
        self.stages.append(stage | {"from": source, "options": options})
        return len(self.stages)

    def knockout(self):
        pick = self.chance.choice
        return {
            "format": "single-elimination",
            "redraw": pick([False, True]),
            "third_place": pick([False, True]),
        }

    def ranked(self, **shape):
        pick = self.chance.choice
        return shape | {
            "points": pick([None, POINTS]),
            "annul_withdrawn": pick(["never", "always", "under_half"]),
            "tiebreaks": pick([["points", "playoff"], ["points", "games_won", "tentos_conceded"]]),
        }

    def title(self, source):
        league, double = self.ranked(format="round-robin"), {"format": "double-elimination"}
        self.add(self.chance.choice([self.knockout(), self.knockout(), league, double]), source)

    def line(self, source, kind):
        """For 8 entries or more."""
        if kind == 0:
            first = self.add(self.ranked(format="round-robin", groups=2, advance=2), source)
            self.title({"stage": first})
            self.title({"stage": first, "places": [3, 4]})
        elif kind == 1:
            first = self.add(self.knockout(), source)
            self.title({"stage": first, "losers_of_round": 1})
        elif kind == 2:
            swiss = self.ranked(format="swiss", rounds=2, keep_clubs_apart="always")
            first = self.add(swiss, source)
            self.title({"stage": first, "places": [1, 2, 3]})
            self.title({"stage": first, "places": [4, 5, 6]})
        elif kind == 3:
            first = self.add(self.ranked(format="round-robin", groups=2), source)
            self.title({"stage": first, "places": [2, 3]})
        else:
            first = self.add(self.knockout() | {"advance": 3}, source)
            self.title({"stage": first, "losers_of_round": 1})
            self.title({"stage": first})


class Day:
    def __init__(self, seed, clock):
        self.clock, self.chance, self.mishaps_left = clock, random.Random(seed), 10
        self.categories = ["Livre", "Veteranos"] if seed % 3 == 0 else [""]
        planner = Planner(self.chance)
        for kind, name in enumerate(self.categories, seed):
            planner.line({"category": name} if name else None, kind % 5)
        tables = self.chance.choice([None, 2, 6])
        self.hall = Hall(0, *planner.stages, publish=False, tables=tables)
        for category in self.categories:
            for n in range(self.chance.randint(8, 10)):
                shared = f"Nos dois {n}" if n % 2 else f"{category} A{n}"
                players = [shared, f"{category} B{n}"]
                self.hall.enter(category=category, players=players, club=f"Clube {n % 4}")

    def ending(self, match):
        """Events that finish a match with nothing on its record."""
        side, roll, length = self.chance.randrange(2), self.chance.random(), match.length
        if roll < 0.08:
            return [event("walkover", absent=[0, 1] if roll < 0.02 else [side])]
        if roll < 0.1:
            return [infraction("marked_cards", side)]
        won, lost = ([12, self.chance.randrange(12)][:: 1 if s else -1] for s in (side, not side))
        if roll < 0.4 and length.may_be_drawn:
            return [game(*won), game(*lost)] if length.has_games else [game(3, 3)]
        return [game(*won)] * length.largest_win

    def post(self, match, events):
        hall, keeps = self.hall, self.chance.random() < 0.25
        agreeing(
            lambda ok: submit(
                hall.id,
                hall.organizer,
                match.id,
                Submission(events, consent=replace(ok, keeps_draw=keeps)),
            )
        )

    def correct(self, match):
        lines = record_of(self.hall.tournament, match).lines
        played = [n for n, line in enumerate(lines) if line.stands and line.event.type == "game"]
        if played and not match.state["absent"]:
            again = self.ending(match) if self.chance.random() < 0.8 else []
            self.post(match, [*map(void, reversed(played)), *again])

    def mishap(self):
        hall, roll = self.hall, self.chance.random()
        entry = self.chance.choice([*hall.tournament.entries.signed_up()])
        finished = [*hall.matches.filter(status="finished", has_begun=True)]
        if roll < 0.55 and finished:
            self.correct(self.chance.choice(finished))
        elif roll < 0.75 and hall.matches.filter(sides__entry=entry):
            leaving = not entry.is_withdrawn
            agreeing(lambda ok: withdraw(hall.id, hall.organizer, entry.id, ok, withdrawn=leaving))
        elif roll < 0.8 and Draw.objects.published_in(hall.tournament).count() > 2:
            agreeing(lambda ok: drawing.retract_draw(hall.id, hall.organizer, ok))
        elif roll < 0.87:
            plan = [stage.plan for stage in hall.tournament.stages.all()]
            stage = self.chance.choice(plan)
            stage |= {
                each: not stage[each] for each in ("third_place", "second_final") if each in stage
            }
            with contextlib.suppress(Conflict, Malformed):
                hall.replan(*plan)
        else:
            with contextlib.suppress(Conflict):
                hall.enter(category=self.chance.choice(self.categories))

    def step(self):
        """False once there is nothing to play and nothing to draw."""
        hall = self.hall
        if hall.tournament.next_call_at:
            self.clock.shift(timedelta(minutes=5))  # the time to appeal a disqualification
            handle_deadlines()
        on = [*hall.matches.occupying().filter(table__isnull=False)]
        seated = hall.tournament.entries.filter(sides__match__in=on)
        people = Counter(seated.values_list("players__name", flat=True))
        assert set(people.values()) <= {1}, "somebody is at two tables"
        if hall.tournament.table_count is None and not hall.tournament.next_call_at:
            for match in hall.matches.filter(status="ready", table=None):
                assert match.keeping_its_sides(), "a match waits for nothing"
        histories = stage_histories_of(hall.tournament)
        check_siblings(histories)
        ready = ready_to_draw(histories)
        if self.mishaps_left and self.chance.random() < 0.2:
            self.mishaps_left -= 1
            self.mishap()
        elif ready and (not on or self.chance.random() < 0.5):
            hall.draw(self.chance.randrange(1000), stage=self.chance.choice(ready))
        elif on:
            match = self.chance.choice(on)
            self.post(match, self.ending(match))
        return bool(on or ready or hall.tournament.next_call_at or hall.matches.occupying())


def check_siblings(histories):
    graph = graph_of(histories)
    drawn = {
        n: {entry for layout in history.layouts for entry in entries_in(layout)}
        for n, (_stage, history) in enumerate(histories, 1)
    }
    for one, other in combinations(drawn, 2):
        if graph.sources[one].stage == graph.sources[other].stage:
            assert not drawn[one] & drawn[other], "an entry is in two sibling stages"


def check_annulled(hall, number, withdrawn, annulled):
    """Whoever has a walkover of its withdrawal there left with matches to play."""
    rule = hall.tournament.stages.get(number=number).plan["annul_withdrawn"]
    assert annulled <= (withdrawn if rule != "never" else set())
    regular = hall.matches.filter(stage__number=number).exclude(phase="playoff")
    unplayed = regular.filter(status="finished", has_begun=False)
    absent = {match.entry_ids[side] for match in unplayed for side in match.state["absent"]}
    assert rule != "always" or absent & withdrawn <= annulled


def recount(hall, number, annulled):
    """Each entry's matches, wins, draws and points, from the stored matches alone."""
    plan, counted = hall.tournament.stages.get(number=number).plan, defaultdict(Counter)
    worth = {"win": 3, "draw": 1, "loss": 0, "absent": 0} | (plan["points"] or {})
    for match in hall.matches.filter(stage__number=number).exclude(phase="playoff"):
        for side, entry in enumerate(
            match.entry_ids if annulled.isdisjoint(match.entry_ids) else ()
        ):
            if side in match.state["absent"]:
                result = "absent"
            elif match.status == "skipped":
                result = "win" if plan["format"] == "swiss" else None
            else:
                result = (
                    "draw" if match.is_drawn else "win" if match.state["winner"] == side else "loss"
                )
            if result:
                counted[entry].update({"played": 1, result: 1, "points": worth[result]})
    return counted


@pytest.mark.django_db
@pytest.mark.parametrize("seed", range(int(os.environ.get("TENTO_TEST_EVENTS", 5))))
@pytest.mark.thorough
def test_every_title_of_a_random_plan_ends_and_its_tables_equal_a_recount(seed, time_machine):
    time_machine.move_to(timezone.now())
    day = Day(seed, time_machine)
    hall = day.hall
    for _ in range(600):
        if not day.step() and not ready_to_draw(stage_histories_of(hall.tournament)):
            break
    tournament = hall.tournament
    histories, results = stage_histories_of(tournament), results_of(tournament)

    assert [title.is_over for title in results.titles] == [True] * len(results.titles)
    everyone = {*tournament.entries.signed_up()} - {*results.disqualified}
    assert Counter(each.entry for each in results.placings) == Counter(everyone)
    for title in results.titles:
        assert sum(each.is_first for each in title.placings) <= 1
    for category in day.categories:
        places = [each.place for each in results.placings if each.entry.category == category]
        assert places == sorted(places)
        assert max(places) <= tournament.entries.filter(category=category).count()

    for number, (stage, history) in enumerate(histories, 1):
        for table in (
            standings_of(tournament, histories, number) if isinstance(stage, Ranked) else ()
        ):
            annulled = stage.annulled(history)
            check_annulled(hall, number, history.withdrawn, annulled)
            counted = recount(hall, number, annulled)
            for row in (each.row for each in table.ranked):
                figures = [counted[row.entry][each] for each in ("played", "win", "draw", "points")]
                assert [*row.tally.figures(["played", "wins", "draws", "points"])] == figures
            points = [
                each.row.tally.points for each in table.ranked if each.entry.id not in annulled
            ]
            assert points == sorted(points, reverse=True)

    for draw in Draw.objects.published_in(tournament).filter(basis__isnull=False):
        earned = basis_of(stage_histories_of(tournament, before=draw), draw.stage.number)
        assert sorted(entries_in(draw.layout)) == sorted(entry for pot in earned for entry in pot)
