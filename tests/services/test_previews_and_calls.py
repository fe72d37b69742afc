"""Seeded random mishaps, most of them reopening a match. `TENTO_TEST_MISHAPS=200` plays more."""

import contextlib
import os
import random
from collections import Counter
from functools import partial

import pytest

from tests.events import event, game, hand, infraction, void
from tests.hall import Hall
from tests.services.test_random_events import PLANS
from tests.test_roles import everything
from tournaments.queries.draws.placings import results_of
from tournaments.queries.effects.comparison import effects_between
from tournaments.queries.effects.snapshots import snapshot_after
from tournaments.queries.matches.records import record_of
from tournaments.services.confirmation import Consent
from tournaments.services.draws.drawing import retract_draw
from tournaments.services.effects import effects_of
from tournaments.services.entries.details import EntryDetails
from tournaments.services.entries.editing import add_entry
from tournaments.services.entries.withdrawals import withdraw
from tournaments.services.hall.controls import close_table
from tournaments.services.hall.deadlines import handle_deadlines
from tournaments.services.matches.conduct import log_conduct
from tournaments.services.matches.events import Submission, submit
from tournaments.services.problems import Conflict, Problem


def some_write(hall, chance):
    """It takes a `Consent`."""
    who, roll = (hall.id, hall.organizer), chance.random()
    entry = chance.choice([*hall.tournament.entries.signed_up()])
    finished = [*hall.matches.filter(status="finished", has_begun=True)]
    on = [*hall.matches.occupying()]

    def post(match, *events):
        return lambda consent: submit(*who, match.id, Submission(events, consent=consent))

    if roll < 0.22 and finished:
        match = chance.choice(finished)
        undo = void(record_of(hall.tournament, match).last_standing)
        return post(match, undo, *chance.choice([[], [], [game(2, 12)]]))
    if roll < 0.32:
        marks = {"withdrawn": not entry.is_withdrawn, "from_now": chance.random() < 0.5}
        return partial(withdraw, *who, entry.id, **marks)
    if roll < 0.35:
        ruling = {"entry": entry.id, "code": "other", "sanction": "disqualify", "note": "x"}
        return partial(log_conduct, *who, **ruling)
    if roll < 0.39:
        details = EntryDetails([f"{name} {chance.random()}" for name in "AB"])
        return lambda consent: add_entry(*who, details)
    if roll < 0.45:
        return lambda consent: close_table(*who, 1, closed=roll < 0.42)
    if roll < 0.46:
        return partial(retract_draw, *who)
    if not on:
        return lambda consent: hall.draw()
    side = chance.randrange(2)
    endings = [[hand(side)], [infraction("marked_cards", side)], [event("walkover", absent=[side])]]
    by_hands = [hand(side, 9), hand(side, 3)]
    return post(
        chance.choice(on), *chance.choice([*endings, *[by_hands] * 4, *[[game(12, 1)]] * 4])
    )


def agreeing(write):
    try:
        write(Consent())
    except Conflict as conflict:
        if conflict.code != "would_undo":
            raise
        write(Consent(conflict.details["matches"]))


def check_the_calls(hall):
    tournament = hall.tournament
    out = {entry.id for entry in results_of(tournament).disqualified}
    out |= {entry.id for entry in tournament.entries.all() if entry.is_withdrawn}
    occupying = [*hall.matches.occupying()]
    called = Counter(e for match in occupying if match.status == "ready" for e in match.entry_ids)
    playing = {e for match in occupying if match.status == "playing" for e in match.entry_ids}
    assert not out & called.keys(), "someone who is out is called"
    assert not playing & called.keys(), "someone is called while playing"
    assert set(called.values()) <= {1}, "someone is called to two tables"


@pytest.mark.django_db
@pytest.mark.parametrize("seed", range(int(os.environ.get("TENTO_TEST_MISHAPS", len(PLANS)))))
@pytest.mark.thorough
def test_a_preview_is_what_the_write_does_and_nobody_is_called_who_cannot_come(seed, time_machine):
    time_machine.move_to("2026-03-07T16:00:00Z", tick=False)
    chance = random.Random(seed)
    count = chance.choice([4, 5, 6, 9])
    plan = PLANS[seed % len(PLANS)](count)
    hall, with_effects = Hall(count, *plan, tables=chance.choice([None, 2, 3]), seeded=False), 0
    for step in range(40):
        write, stored = some_write(hall, chance), everything() if step % 10 == 0 else None
        with contextlib.suppress(Problem):
            previewed = effects_of(hall.id, partial(write, Consent(is_preview=True)))
            assert stored in (None, everything())
            before = snapshot_after(hall.tournament)
            try:
                agreeing(write)
            except Problem as problem:
                pytest.fail(f"the preview passed, and the write was refused: {problem}")
            assert effects_between(before, snapshot_after(hall.tournament)) == previewed
            with_effects += bool(previewed)
        check_the_calls(hall)
        time_machine.shift(200)
        handle_deadlines()
    assert with_effects >= 5
