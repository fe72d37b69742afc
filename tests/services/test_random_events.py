"""Seeded random events in every format, with walkovers, disqualifications and corrections.

`TENTO_TEST_EVENTS=500` plays more of them.
"""

import contextlib
import os
import random
from collections import Counter
from datetime import timedelta

import pytest
from django.utils import timezone

from tests.events import event, game, infraction, void
from tests.hall import KNOCKOUT, Hall, agreeing
from tests.rebuild import Rebuilt
from tournaments.formats.fixtures import entries_in
from tournaments.formats.stage_histories import basis_of
from tournaments.models import Draw
from tournaments.queries.draws.placings import results_of
from tournaments.queries.draws.reentries import reentry_matches
from tournaments.queries.draws.stage_histories import stage_histories_of
from tournaments.queries.matches.records import record_of
from tournaments.services.draws import drawing
from tournaments.services.draws.reentries import reenter
from tournaments.services.entries.withdrawals import withdraw
from tournaments.services.hall.deadlines import handle_deadlines
from tournaments.services.matches.events import Submission, submit
from tournaments.services.problems import Conflict

DOUBLE = {"format": "double-elimination"}
PLANS = [
    lambda n: [KNOCKOUT],
    lambda n: [DOUBLE],
    lambda n: [{"format": "round-robin", "groups": None, "advance": 2}, KNOCKOUT],
    lambda n: [
        {"format": "swiss", "rounds": 3, "advance": min(n, 4)},
        DOUBLE | {"second_final": False},
    ],
    lambda n: [KNOCKOUT | {"repechage": "side-bracket" if n > 3 else None}],
    lambda n: [KNOCKOUT | {"repechage": "re-entry" if n > 3 else None}],
    lambda n: [
        {
            "format": "round-robin",
            "groups": None,
            "legs": 2 if n < 6 else 1,
            "annul_disqualified": True,
        }
    ],
    lambda n: [{"format": "swiss", "rounds": 2}],
    lambda n: [
        *([DOUBLE | {"advance": 8}] if n > 8 else []),
        {
            "format": "round-robin",
            "groups": 1 + (n > 5),
            "advance": 2,
            "best_runners_up": int(n > 5),
        },
        {"format": "swiss", "rounds": 2},
    ],
]
SIZES = [70, 2, 33, 3, 21, 17, 4, 5, 19, 6, 45, 9, 13, 7, 10, 11, 8]


class Day:
    def __init__(self, seed, clock):
        self.clock = clock
        self.chance = random.Random(seed)
        count = SIZES[seed] if seed < len(SIZES) else self.chance.choice(SIZES[1:])
        self.plan = PLANS[seed % len(PLANS)](count)
        if seed % 4 == 3:
            self.plan = [stage | {"options": {"best_of": 3}} for stage in self.plan]
        tables = self.chance.choice([None, 1, 3, 8])
        self.hall = Hall(count, *self.plan, tables=tables, seeded=False)
        self.mishaps_left = 12

    def ending(self):
        side, roll = self.chance.randrange(2), self.chance.random()
        if roll < 0.12:
            return event("walkover", absent=[0, 1] if roll < 0.03 else [side])
        if roll < 0.18:
            return infraction("marked_cards", side)
        return game(*[12, self.chance.randrange(12)][:: 1 if side else -1])

    def post(self, match, *events):
        hall = self.hall
        agreeing(
            lambda ok: submit(hall.id, hall.organizer, match.id, Submission(events, consent=ok))
        )

    def mishap(self):
        hall, roll = self.hall, self.chance.random()
        entry, other = self.chance.sample([*hall.tournament.entries.signed_up()], 2)
        finished = [*hall.matches.filter(status="finished", has_begun=True)]
        if roll < 0.65 and finished:
            match = self.chance.choice(finished)
            last = record_of(hall.tournament, match).last_standing
            if match.events.get(sheet=match.sheet, index=last).author:  # not an automatic walkover
                self.post(match, void(last), *([self.ending()] if roll < 0.5 else []))
        elif roll < 0.8:
            leaving = not entry.is_withdrawn
            if leaving or hall.matches.filter(sides__entry=entry):
                agreeing(
                    lambda ok: withdraw(hall.id, hall.organizer, entry.id, ok, withdrawn=leaving)
                )
        elif roll < 0.85 and Draw.objects.published_in(hall.tournament).count() > 1:
            agreeing(lambda ok: drawing.retract_draw(hall.id, hall.organizer, ok))
        elif self.plan[0]["format"] != "round-robin":  # there they reorder the matches' numbers
            with contextlib.suppress(Conflict):
                hall.add() if roll < 0.93 else drawing.swap(
                    hall.id, hall.organizer, entry.id, other.id
                )

    def step(self):
        """False once there is nothing to play and nothing to draw."""
        hall = self.hall
        if hall.tournament.next_call_at:
            self.clock.shift(timedelta(minutes=5))  # the time to appeal a disqualification
            handle_deadlines()
        on = [*hall.matches.filter(status__in=["ready", "playing"]).filter(table__isnull=False)]
        seated = Counter(entry for match in on for entry in match.entry_ids)
        assert set(seated.values()) <= {1}, "somebody is at two tables"
        assert {m.table: m.id for m in on} == dict(
            hall.tournament.tables.filter(match__isnull=False).values_list("number", "match")
        )
        if hall.tournament.table_count is None or len(on) < hall.tournament.table_count:
            queued = hall.matches.filter(status__in=["ready", "playing"], table=None)
            playing = {e for match in queued if match.has_begun for e in match.entry_ids}
            for match in queued:
                busy = seated.keys() | (() if match.has_begun else playing)
                assert busy & {*match.entry_ids}, "a table stands idle"
        if self.mishaps_left and self.chance.random() < 0.15:
            self.mishaps_left -= 1
            self.mishap()
        elif on:
            self.post(self.chance.choice(on), self.ending())
        elif results_of(hall.tournament).is_over:
            return False
        else:
            for match in reentry_matches(hall.tournament):
                reenter(hall.id, hall.organizer, match.id, returns=self.chance.random() < 0.5)
            with contextlib.suppress(Conflict):
                hall.draw(self.chance.randrange(1000))
        return True


@pytest.mark.django_db
@pytest.mark.parametrize("seed", range(int(os.environ.get("TENTO_TEST_EVENTS", len(PLANS)))))
@pytest.mark.thorough
def test_a_random_event_finishes_and_equals_the_one_rebuilt_from_its_logs(seed, time_machine):
    time_machine.move_to(timezone.now())
    day = Day(seed, time_machine)
    assert any(not day.step() for _ in range(1000)), "the event never finished"
    tournament = day.hall.tournament

    results = results_of(tournament)
    places = {placing.entry.id: placing.place for placing in results.placings}
    everyone = set(tournament.entries.signed_up().values_list("id", flat=True))
    assert set(places) == everyone - {entry.id for entry in results.disqualified}
    assert Counter(places.values())[1] <= 1
    assert all(1 <= place <= max(2, len(everyone)) for place in places.values())

    rebuilt = Rebuilt(tournament)
    assert rebuilt.places == places
    assert {n: (m.occupants, m.status, m.state) for n, m in rebuilt.matches.items()} == {
        m.number: (m.occupants, m.status, m.state) for m in day.hall.matches
    }
    for draw in Draw.objects.published_in(tournament).filter(basis__isnull=False):
        earned = basis_of(stage_histories_of(tournament, before=draw), draw.stage.number)
        assert sorted(entries_in(draw.layout)) == sorted(entry for pot in earned for entry in pot)
