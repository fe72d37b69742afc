"""Swiss rounds, and what an organizer can do to a draw."""

import pytest

from tests.events import hand, infraction
from tests.hall import Hall
from tests.web.conftest import signed_in
from tournaments.queries.matches.warnings import warnings_of
from tournaments.services.confirmation import Consent
from tournaments.services.draws import drawing
from tournaments.services.entries.editing import edit_entry
from tournaments.services.problems import Conflict, Malformed
from tournaments.services.setup.tournaments import change_settings

pytestmark = pytest.mark.django_db


def by_hand(hall, *lines):
    layout = [[hall.entries[n].id for n in line] for line in lines]
    return drawing.draw(hall.id, hall.organizer, layout=layout, publish=True)


@pytest.mark.parametrize("count", [3, 5])
def test_in_swiss_nobody_has_a_second_bye_while_someone_has_none(count):
    hall = Hall(count, {"format": "swiss", "rounds": count}, publish=False)
    for _ in range(count):
        hall.draw()
        hall.play_out()  # the last keeps losing
    byes = [hall.sides(match.number)[0] for match in hall.matches.filter(status="skipped")]
    assert sorted(byes) == sorted(hall.places()) == list(range(1, count + 1))


def test_a_swiss_round_pairs_equal_wins_with_no_rematch():
    hall = Hall(8, {"format": "swiss"})
    assert [hall.sides(n) for n in range(1, 5)] == [[1, 5], [2, 6], [3, 7], [4, 8]]
    hall.play_out()
    second = hall.draw()
    assert (hall.numbers_in(second.layout[:2]), second.compromises) == ({1, 2, 3, 4}, [])


def test_when_a_rematch_cannot_be_avoided_there_is_exactly_one_and_it_is_told():
    hall = Hall(6, {"format": "swiss", "rounds": 4}, publish=False)
    for shift in range(3):
        by_hand(hall, *[(n + 1, 4 + (n + shift) % 3) for n in range(3)])
        hall.play_out()
    fourth = drawing.draw(hall.id, hall.organizer)
    assert (len(fourth.layout), [each["code"] for each in fourth.compromises]) == (3, ["rematch"])
    assert "Confronto repetido" in signed_in(hall).get(f"/o/{hall.slug}/draw/").text


def test_a_penalty_is_still_on_record_after_its_round_is_redrawn(client):
    hall = Hall(4, {"format": "swiss"})
    hall.post(1, infraction("misconduct", 0))
    hall.win(1)
    with pytest.raises(Conflict) as raised:
        drawing.retract_draw(hall.id, hall.organizer, Consent())
    drawing.retract_draw(hall.id, hall.organizer, Consent(raised.value.details["matches"]))
    hall.draw(seed=8)
    assert (hall.matches.count(), hall.matches.filter(status="finished").count()) == (2, 0)
    assert len(warnings_of(hall.tournament, hall.entries[1].id).items) == 1
    assert "Excesso na provocação" in client.get(f"/t/{hall.slug}/draws/").text


def test_two_entries_swap_in_a_draft_and_afterwards_until_one_plays():
    hall = Hall(4, publish=False)
    ids = {n: entry.id for n, entry in hall.entries.items()}
    drawing.draw(hall.id, hall.organizer)
    drawing.swap(hall.id, hall.organizer, ids[4], ids[2])
    assert drawing.draw(hall.id, hall.organizer, publish=True).adjusted
    drawing.swap(hall.id, hall.organizer, ids[1], ids[3])
    assert [hall.sides(1), hall.sides(2)] == [[3, 2], [4, 1]]
    hall.post(1, hand(0))
    with pytest.raises(Conflict, match="has begun"):
        drawing.swap(hall.id, hall.organizer, ids[1], ids[3])


@pytest.mark.parametrize(
    ("lines", "says"),
    [
        ([(1, 2), (3, 1)], "Repeated in the draw: 1"),
        ([(1, 2)], "Missing from the draw: 3"),
        ([(1,), (2,), (3,)], "takes 2 lines"),
        ([(1, 2, 3)], "two duplas"),
    ],
)
def test_a_draw_from_a_hat_is_checked(lines, says):
    with pytest.raises(Malformed, match=says):
        by_hand(Hall(3, publish=False), *lines)


def test_new_options_do_not_rescore_a_swiss_bye():
    hall = Hall(3, {"format": "swiss", "options": {"best_of": 3}})
    change_settings(hall.id, hall.organizer, stages=[{"format": "swiss"}])
    assert [match.options["best_of"] for match in hall.matches] == [1, 3]


def test_the_public_page_names_who_was_moved_from_their_lot(client):
    hall = Hall(4, publish=False, seeded=False)
    (first, second), _ = drawing.draw(hall.id, hall.organizer, seed=7).layout
    for entry in (first, second):
        edit_entry(hall.id, hall.organizer, entry, club="Alvorada")
    assert len(hall.draw(seed=7).parted) == 2
    drawing.swap(hall.id, hall.organizer, hall.entries[1].id, hall.entries[2].id)
    text = client.get(f"/t/{hall.slug}/draws/").text
    assert ("para separar clubes" in text, "D2 entrou no lugar de D1" in text) == (True, True)
