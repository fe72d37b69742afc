from datetime import timedelta

from tests.events import event, void
from tests.hall import Hall
from tournaments.services.hall.controls import move_match
from tournaments.services.hall.deadlines import handle_deadlines


def test_deadlines_are_alerted_once(db, time_machine):
    hall = Hall(8)
    hall.post(1, event("start"))
    time_machine.move_to(hall.match(1).called_at)
    for minutes, kinds in (
        (14, []),
        (2, ["grace_over"] * 3),
        (50, ["grace_over"] * 3 + ["time_up"]),
    ):
        time_machine.shift(timedelta(minutes=minutes))
        handle_deadlines()
        handle_deadlines()
        assert [logged.kind for logged in hall.tournament.log.filter(author=None)] == kinds


def test_an_alert_follows_a_move_and_an_undone_start_but_not_a_late_pause(db, time_machine):
    hall = Hall(4, tables=3)
    hall.post(2, event("start"), void(0))
    assert hall.match(2).alert_at == hall.match(2).grace_until
    hall = Hall(8, tables=5)
    hall.post(1, event("start"))
    move_match(hall.id, hall.organizer, hall.match(1).id, 5)
    time_machine.move_to(hall.match(1).called_at + timedelta(minutes=70))
    handle_deadlines()
    hall.post(1, event("pause"))
    hall.post(1, event("resume"))
    handle_deadlines()
    assert hall.tournament.log.filter(kind="time_up").count() == 1


def test_a_clock_that_arrives_already_run_out_is_alerted(db, time_machine):
    hall = Hall(8)
    time_machine.move_to(hall.match(1).called_at + timedelta(minutes=70))
    handle_deadlines()
    hall.post(1, event("start", elapsed=3700))
    handle_deadlines()
    assert [logged.kind for logged in hall.match(1).log.all()] == ["grace_over", "time_up"]


def test_a_fault_in_one_tournament_leaves_the_others_on_time(db, time_machine, caplog):
    damaged, sound = Hall(4), Hall(4)
    damaged.matches.update(state={})
    damaged.matches.filter(number=1).update(status="playing")
    time_machine.move_to(sound.match(1).called_at + timedelta(minutes=16))
    handle_deadlines()
    assert sound.tournament.log.filter(kind="grace_over").count() == 2
    assert f"tournament {damaged.id} were not handled" in caplog.text
