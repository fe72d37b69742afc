import pytest

from tests.events import hand
from tests.hall import Hall
from tournaments.models import Draw
from tournaments.services.confirmation import Consent
from tournaments.services.draws import drawing
from tournaments.services.entries.details import EntryDetails
from tournaments.services.entries.editing import add_entry, edit_entry, remove_entry
from tournaments.services.entries.withdrawals import withdraw
from tournaments.services.problems import Conflict, Problem


@pytest.fixture
def open_hall(db):
    hall = Hall(0, publish=False)
    hall.first = add_entry(hall.id, hall.organizer, EntryDetails(["João", "Maria"], "Zap", seed=1))
    return hall


def add(hall, *players, **details):
    return add_entry(hall.id, hall.organizer, EntryDetails(players, **details))


def test_names_are_tidied_and_a_dupla_is_named_after_its_players(open_hall):
    assert add(open_hall, " Ana\u200e  Lu ", "Bia\n").name == "Ana Lu e Bia"


@pytest.mark.parametrize(
    ("players", "details", "code"),
    [
        (["A", "B"], {"name": " zÁp "}, "name_taken"),
        (["JOAO", "B"], {}, "player_repeated"),
        (["Rui", "rui"], {}, "player_repeated"),
        (["A", "B"], {"seed": 1}, "seed_taken"),
        (["A", "B"], {"seed": 0}, "invalid"),
        (["A"], {}, "invalid"),
        (["A", " "], {}, "invalid"),
        (["A", "B" * 81], {}, "invalid"),
    ],
)
def test_a_bad_entry_changes_nothing(open_hall, players, details, code):
    version = open_hall.tournament.version
    with pytest.raises(Problem) as raised:
        add(open_hall, *players, **details)
    assert raised.value.code == code
    assert (open_hall.tournament.entries.count(), open_hall.tournament.version) == (1, version)


def test_a_namesake_is_confirmed_once(open_hall):
    entry = add(open_hall, "João", "Pedro", namesakes=True)
    edited = edit_entry(open_hall.id, open_hall.organizer, entry.id, players=["João", "Pedrinho"])
    assert edited.name == "João e Pedrinho"


def test_a_removed_entry_frees_its_name_but_not_its_number(open_hall):
    remove_entry(open_hall.id, open_hall.organizer, open_hall.first.id)
    assert add(open_hall, "João", "Maria", name="Zap").number == 2


def test_a_new_entry_outdates_the_draft(open_hall):
    add(open_hall, "A", "B")
    draft = drawing.draw(open_hall.id, open_hall.organizer)
    add(open_hall, "C", "D")
    with pytest.raises(Conflict, match="out of date"):
        drawing.publish_draft(open_hall.id, open_hall.organizer, draft.id)
    assert not Draw.objects.exists()


def test_a_late_entry_fills_the_lowest_seeds_bye_that_is_still_free(db):
    hall = Hall(6)
    hall.win(4)
    hall.post(6, hand(0))  # D2, who had a bye, has begun its next match
    hall.add()
    assert (hall.sides(1), hall.match(1).status, hall.sides(5)) == ([1, 7], "ready", [None, None])
    with pytest.raises(Conflict, match="no place"):
        hall.add()
    assert (hall.tournament.entries.count(), hall.match(6).state["score"]) == (7, [1, 0])


def test_a_late_entry_joins_the_smallest_group(db):
    hall = Hall(5, {"format": "round-robin", "groups": 2})
    hall.add()
    hall.play_out()
    assert sorted(map(len, hall.standings())) == [3, 3]
    assert hall.matches.filter(status="finished").count() == 6


def test_a_late_entry_joins_a_swiss_stage_at_its_bye_or_its_next_round(db):
    hall = Hall(3, {"format": "swiss", "rounds": 2})
    hall.add()
    assert hall.sides(2) == [3, 4]
    hall.add()
    hall.play_out()
    assert len(hall.draw().layout) == 3


def test_a_dupla_replaced_in_an_unplayed_match_changes_no_other_result(hall):
    hall.win(1)
    untouched = hall.match(1).version, hall.sides(4)
    hall.add(replaces=hall.entries[3].id)
    assert (hall.sides(2), (hall.match(1).version, hall.sides(4))) == ([2, 5], untouched)
    with pytest.raises(Conflict, match="already played"):
        hall.add(replaces=hall.entries[1].id)


def test_a_withdrawn_dupla_keeps_its_results_and_a_place_and_can_come_back(hall):
    hall.win(1)
    hall.win(2)
    withdraw(hall.id, hall.organizer, hall.entries[1].id, Consent())
    assert (hall.match(1).state["winner"], hall.places()) == (0, {2: 1, 1: 2})
    withdraw(hall.id, hall.organizer, hall.entries[1].id, Consent(), withdrawn=False)
    assert (hall.match(4).status, hall.places()) == ("ready", {})


def test_a_withdrawn_duplas_result_can_be_retyped_and_byes_make_it_no_champion(hall):
    hall.win(1)
    withdraw(hall.id, hall.organizer, hall.entries[1].id, Consent())
    hall.post(1, {"type": "void", "event": 0}, {"type": "game", "score": [12, 7]})
    hall.walkover(2, 0, 1)
    assert (hall.match(1).state["winner"], hall.places()[1]) == (0, 2)
