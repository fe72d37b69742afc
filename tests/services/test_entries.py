import pytest

from tests.events import hand
from tests.hall import Hall
from tournaments.models import Draw
from tournaments.services import draws
from tournaments.services.entries import EntryDetails, add_entry, edit_entry, remove_entry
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
    renamed = EntryDetails(["João", "Pedrinho"], "Os Joões")
    assert edit_entry(open_hall.id, open_hall.organizer, entry.id, renamed).player_names == [
        "João",
        "Pedrinho",
    ]


def test_a_removed_entry_frees_its_name_but_not_its_number(open_hall):
    remove_entry(open_hall.id, open_hall.organizer, open_hall.first.id)
    assert add(open_hall, "João", "Maria", name="Zap").number == 2


def test_a_new_entry_outdates_the_draft(open_hall):
    add(open_hall, "A", "B")
    draft = draws.draw(open_hall.id, open_hall.organizer)
    add(open_hall, "C", "D")
    with pytest.raises(Conflict, match="out of date"):
        draws.publish_draft(open_hall.id, open_hall.organizer, draft.id)
    assert not Draw.objects.exists()


def test_a_draw_can_be_taken_back_to_add_a_dupla_until_play_begins(hall):
    draws.retract_draw(hall.id, hall.organizer)
    add(hall, "A", "B")
    hall.draw()
    assert hall.matches.count() == 8
    hall.post(2, hand(0))
    with pytest.raises(Conflict):
        draws.retract_draw(hall.id, hall.organizer)
