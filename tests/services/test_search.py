import pytest

from tests.hall import Hall
from tournaments.queries.entries.search import find_entries
from tournaments.services.entries.details import EntryDetails
from tournaments.services.entries.editing import add_entry

ENTRIES = [
    ("Os Patos", "João Silva", "José"),
    ("Turma 51", "João Lima", "Rui"),
    ("Bar nº 9", "Ana-Luísa", "Gil d'Ávila"),
    ("🔥🔥", "Nuno", "Bia"),
    ("Galos", "Caio", "Ivo"),
]
PAIR = ["João/José", "josé / joão", "João e José", "João & José", "joao,jose", "João x José"]
FIFTH = ["nº 5", "Nº5", "n° 5", "n. 5", "n.º 5", "n5", "#5", "# 05", "número 5", "dupla nº 5", "5ª"]
FOUND = {
    **{typed: [1] for typed in PAIR},
    **{typed: [5] for typed in FIFTH},
    "5": [2, 5],
    "joão": [1, 2],
    "joão #2": [2],
    "nº 9": [3],
    "ana luisa": [3],
    "d\u2019avila": [3],
    "🔥": [4],
    "nuno": [4],
    "João/Ivo": [],
    "#": [],
    "#" + "9" * 40: [],
    "": [1, 2, 3, 4, 5],
}


@pytest.mark.django_db
def test_an_entry_is_found_however_its_names_or_its_number_are_typed():
    hall = Hall(0, publish=False)
    for name, *players in ENTRIES:
        add_entry(hall.id, hall.organizer, EntryDetails(name=name, players=players))
    entries = hall.tournament.entries.signed_up()
    assert {each: [e.number for e in find_entries(entries, each)] for each in FOUND} == FOUND
