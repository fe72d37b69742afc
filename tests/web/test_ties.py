"""Settling a tie at a table of more than two."""

import pytest

from rules.refusal import Refusal
from scoring import replay
from tests.events import event
from tests.hall import Hall
from tests.web.conftest import confirm, press, signed_in

PLAYED = [event("score", score=[10, 30, 400, 30]), event("hand", points=[0, 0, 120, 0])]


def table(*events):
    return replay({"ruleset": "uno", "options": {"sides": 4}, "events": [*events]})


@pytest.mark.parametrize("scores", [{}, {f"score_{side}": "" for side in range(4)}])
def test_settling_a_tie_changes_only_the_order(db, scores):
    hall = Hall(4, {"format": "tables"}, ruleset="uno")
    hall.post(1, *PLAYED)
    before, seated = hall.match(1).state, hall.sides(1)
    client = signed_in(hall)
    question = press(client.get(f"/o/{hall.slug}/sheets/1/"), "Salvar", place_1=3, **scores)
    assert "vai do 3º para o 2º lugar" in question.text
    confirm(client, question)
    match = hall.match(1)
    assert match.state == before | {"placings": [2, 3, 1, 0], "level": []}
    assert [each.body["type"] for each in match.events.all()] == ["score", "hand", "order"]
    assert (hall.places()[seated[3]], hall.places()[seated[1]]) == (2, 3)


@pytest.mark.parametrize("placings", [[2, 0, 1, 3], [1, 2, 3, 0]])
def test_an_order_moves_nobody_who_was_not_level(placings):
    with pytest.raises(Refusal, match="Only those who finished level"):
        table(*PLAYED, event("order", placings=placings))


def test_an_order_waits_for_the_end_and_can_be_changed():
    assert not table(PLAYED[0]).accepts(event("order", placings=[2, 3, 1, 0]))
    orders = [event("order", placings=each) for each in ([2, 3, 1, 0], [2, 1, 3, 0])]
    assert table(*PLAYED, *orders).state.placings == [2, 1, 3, 0]
