import pytest

from rules.refusal import Refusal
from scoring import summarise
from tests.events import appeal, event, game, infraction, record, verdict, void

WARNED = infraction("misconduct", 0)


@pytest.mark.parametrize(
    ("events", "code"),
    [
        ([void(0)], "invalid_event"),
        ([WARNED, appeal(0), void(1)], "not_applicable"),
        ([WARNED, appeal(0), verdict(1, "keep"), void(2)], "not_applicable"),
        ([WARNED, void(0), void(1)], "not_applicable"),
        ([WARNED, void(0), appeal(0)], "not_applicable"),
        ([WARNED, verdict(0, "keep")], "not_applicable"),
        ([WARNED, appeal(0), verdict(1, "change")], "invalid_event"),
        ([WARNED, appeal(0) | {"note": "  "}], "note_required"),
        ([WARNED, game(12, 0), appeal(0), verdict(2, "change", sanction="match")], "void_conflict"),
        (
            [event("walkover", absent=[0]), appeal(0), verdict(1, "change", sanction="note")],
            "not_applicable",
        ),
    ],
)
def test_reviews_that_are_refused(events, code):
    with pytest.raises(Refusal) as raised:
        record(*events)
    assert (raised.value.index, raised.value.code) == (len(events) - 1, code)


def test_an_annulled_walkover_reopens_the_match():
    state = summarise(record(event("walkover", absent=[0]), appeal(0), verdict(1, "annul")))
    assert (state["status"], state["open_appeals"]) == ("playing", [])


def test_a_changed_sanction_survives_a_later_correction():
    changed = (
        WARNED,
        infraction("marked_cards", 0),
        appeal(1),
        verdict(2, "change", sanction="point"),
    )
    assert summarise(record(*changed, void(0)))["score"] == [0, 1]
