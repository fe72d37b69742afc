"""The computer's clock jumps when it finds the internet. The time played must not."""

import os
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from django.utils import timezone

from tests.api.conftest import client_with
from tests.events import event, hand
from tests.hall import Hall
from tests.web.conftest import signed_in
from tournaments.installation import steady_clock
from tournaments.services.hall.deadlines import handle_deadlines
from tournaments.services.installation import backups
from tournaments.services.installation.clock_watch import (
    ClockWatch,
    follow_a_clock_set_back_while_stopped,
)

HOURS = [3, -3, 24 * 365 * 16]


class Laptop:
    def __init__(self, time_machine, monkeypatch, settings):
        self._wall, self._steady, self._settings = time_machine, 5000.0, settings
        time_machine.move_to(datetime(2026, 3, 7, 17, tzinfo=UTC), tick=False)
        monkeypatch.setattr(steady_clock, "steady_seconds", lambda: self._steady)
        self.start()

    def start(self):
        self._settings.RUN, self.watch = steady_clock.Run.starting_now(), ClockWatch()

    def passes(self, minutes):
        self._steady += minutes * 60
        self._wall.shift(timedelta(minutes=minutes))

    def jumps(self, hours):
        self._wall.shift(timedelta(hours=hours))


@pytest.fixture
def laptop(db, time_machine, monkeypatch, settings):
    return Laptop(time_machine, monkeypatch, settings)


@pytest.fixture
def hall(laptop):
    """Match 1 has an hour, of which 20 minutes are played. Match 2 has only been called."""
    hall = Hall(8, tables=2)
    hall.post(1, event("start"), hand(0))
    laptop.passes(20)
    return hall


def minutes_left(hall):
    return (hall.match(1).deadline - timezone.now()).total_seconds() / 60


def minutes_played(hall):
    hall.post(1, hand(None, 0))
    return hall.match(1).state["clock"]["elapsed"] / 60


@pytest.mark.parametrize("hours", HOURS)
def test_a_hand_right_after_the_jump_counts_only_the_time_played(laptop, hall, hours):
    laptop.jumps(hours)
    hall.post(1, hand(0))
    assert (hall.match(1).status, minutes_left(hall)) == ("playing", 40)
    laptop.passes(41)
    hall.post(1, hand(0))
    assert hall.match(1).state["reason"] == "time"


@pytest.mark.parametrize("hours", HOURS)
def test_with_nobody_writing_the_pages_and_the_organizer_are_told(laptop, hall, hours):
    organizer, layout = signed_in(hall), hall.tournament.layout_version
    grace_left = hall.match(2).grace_until - timezone.now()
    laptop.jumps(hours)
    laptop.watch.look()
    laptop.watch.look()
    assert (minutes_left(hall), hall.match(2).grace_until - timezone.now()) == (40, grace_left)
    assert hall.tournament.layout_version > layout
    assert hall.tournament.log.filter(kind="clock_jump").count() == 1
    dashboard = organizer.get(f"/o/{hall.slug}/").text
    assert ("adiantou" if hours > 0 else "atrasou") in dashboard
    assert f'data-deadline="{int(time.time()) + 40 * 60}"' in dashboard
    state = client_with(hall.link.token).get(f"/api/v1/matches/{hall.match(1).id}/").json()["state"]
    assert datetime.fromisoformat(state["clock"]["deadline"]) == hall.match(1).deadline
    assert "relógio" in organizer.get(f"/o/{hall.slug}/staff/activity/").text


def test_ahead_and_back_again_leaves_no_match_out_of_time(laptop, hall):
    laptop.jumps(3)
    handle_deadlines()
    laptop.passes(5)
    assert minutes_played(hall) == 25
    laptop.jumps(-3)
    laptop.passes(5)
    assert (minutes_played(hall), minutes_left(hall)) == (30, 30)
    assert not hall.tournament.log.filter(kind="time_up")
    laptop.passes(31)
    handle_deadlines()
    assert hall.tournament.log.filter(kind="time_up").count() == 1


@pytest.mark.parametrize("hours", HOURS)
def test_a_tap_that_waited_offline_keeps_its_time(laptop, hall, hours):
    tapped = timezone.now()
    laptop.passes(10)
    laptop.jumps(hours)
    hall.post(1, hand(0), tapped_at=tapped)
    assert hall.match(1).state["clock"]["elapsed"] == 20 * 60


def test_set_back_while_tento_was_stopped(laptop, hall):
    assert minutes_played(hall) == 20
    laptop.jumps(-3)
    laptop.start()
    follow_a_clock_set_back_while_stopped()
    laptop.passes(5)
    assert minutes_played(hall) == 25


def test_a_tournament_made_after_a_jump_knows_nothing_of_it(laptop):
    laptop.jumps(3)
    assert not Hall(4).tournament.log.filter(kind="clock_jump")


def test_backups_go_on_after_the_clock_is_set_back(laptop, hall, monkeypatch, settings, tmp_path):
    def back_up(target):
        target.touch()
        os.utime(target, (time.time(), time.time()))

    settings.DATA_DIR = tmp_path
    monkeypatch.setattr(backups, "back_up", back_up)
    backups.back_up_if_due()
    laptop.jumps(-3)
    for _ in range(2):
        hall.post(1, hand(None, 0))
        backups.back_up_if_due()
        laptop.passes(61)
    oldest_first = sorted(Path(tmp_path).glob("backups/*"), key=lambda file: file.stat().st_mtime)
    writes = [int(file.stem.rpartition("-v")[2]) for file in oldest_first]
    assert (len(writes), writes) == (3, sorted(writes))


def test_a_jump_back_to_where_an_earlier_run_had_the_clock_is_followed(laptop):
    hall = Hall(8, tables=2)
    laptop.passes(1)
    laptop.jumps(3)
    laptop.start()
    hall.post(1, event("start"), hand(0))
    laptop.jumps(-3)
    laptop.passes(15)
    assert minutes_played(hall) == 15
