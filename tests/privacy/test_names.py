import json

import pytest
from django.utils import timezone

from tests.api.conftest import client_with
from tests.events import game, infraction
from tests.hall import Hall
from tests.privacy.dump import tables_with
from tests.web.conftest import confirm, press, signed_in, text_of
from tests.web.preview import Preview
from tournaments.documents.archive.export import archive_file
from tournaments.models import Audience, Player
from tournaments.queries.matches.verification import disagreements
from tournaments.queries.setup.circuits import ranking_of
from tournaments.services.accounts.entry_links import renew_link
from tournaments.services.accounts.organizers import api_token_for
from tournaments.services.confirmation import UNASKED, Consent, NeedsConfirmation
from tournaments.services.entries.details import EntryDetails
from tournaments.services.entries.editing import add_entry, edit_entry, remove_entry
from tournaments.services.entries.substitutions import ask_substitution, decide_substitution
from tournaments.services.installation.jobs import order_document
from tournaments.services.matches.conduct import log_conduct
from tournaments.services.privacy.names import erase_name
from tournaments.services.setup.archives import import_archive, open_archive
from tournaments.services.setup.circuits import save_circuit, tell_apart
from tournaments.services.setup.copies import copy_tournament
from tournaments.services.setup.tournaments import change_settings
from tournaments.text.erasing import Eraser

pytestmark = pytest.mark.django_db
NAME, PHONE = "Zuleica Brandão", "11 98765-4321"
TRACES = ("zuleica", "zuleika", "brandao", PHONE)
LIST = f"""Dupla;Jogador 1;Jogador 2;Telefone
Os Brandão;{NAME};Beto;{PHONE}
;Caio;Davi;
;Edu;Fábio;
;Gil;Hugo;"""


def listed(text=LIST, *stages, **settings):
    hall = Hall(0, *stages, publish=False, **settings)
    Preview(signed_in(hall), hall, text).save()
    hall.entries = {entry.number: entry for entry in hall.tournament.entries.all()}
    return hall


def erase(hall, number=1, name=NAME):
    return erase_name(hall.id, hall.organizer, hall.entries[number].id, name)


def add(hall, *players, **details):
    entry = add_entry(hall.id, hall.organizer, EntryDetails(players, namesakes=True, **details))
    hall.entries[entry.number] = entry
    return entry


def substitute(hall, number, leaving, coming, reason):
    who = {"leaving": leaving, "coming": coming, "reason": reason}
    asked = ask_substitution(hall.id, hall.organizer, hall.entries[number].id, **who)
    decide_substitution(hall.id, hall.organizer, asked.id, approved=True)


def match_of(hall, number):
    return hall.matches.filter(sides__entry=hall.entries[number]).first().number


def rule(hall, entry, note):
    ruling = {"code": "other", "sanction": "note", "note": note}
    return log_conduct(hall.id, hall.organizer, UNASKED, entry=entry, **ruling)


def named_everywhere():
    hall = listed(LIST, {"format": "single-elimination", "options": {"best_of": 3}})
    own = hall.entries[1]
    for spelling in ("Zuleika Brandão", NAME):
        edit_entry(hall.id, hall.organizer, own.id, players=[spelling, "Beto"])
    remove_entry(hall.id, hall.organizer, add(hall, "Ivo", NAME, contact=PHONE).id)
    edit_entry(hall.id, hall.organizer, hall.entries[2].id, reserves=[NAME])
    edit_entry(hall.id, hall.organizer, hall.entries[2].id, reserves=[])
    renew_link(hall.id, hall.organizer, own.id)
    change_settings(hall.id, hall.organizer, announcements=["ZULEICA BRANDAO, venha à mesa"])
    hall.draw()
    note = "A Zuleica falou."
    hall.post(match_of(hall, 1), infraction("forbidden_speech", 0, note=note), game(12, 5))
    substitute(hall, 1, NAME, "Jair", "zuleica passou mal")
    substitute(hall, 1, "Jair", NAME, "Melhorou")
    rule(hall, own.id, "Dona Zuleica discutiu")
    rule(hall, None, f"{NAME} achou uma carteira")
    hall.post(match_of(hall, 1), {"type": "result", "winner": 0})
    hall.play_out()
    circuit = save_circuit(hall.organizer, None, name="Anual", tournaments=[hall.slug])
    tell_apart(hall.organizer, circuit, "zuleica brandao", {f"{hall.slug}:1:0": 1})
    order_document(hall.tournament, hall.organizer, "archive", "http://127.0.0.1")
    now = timezone.now()
    phone = Audience.objects.create(tournament=hall.tournament).subscriptions.create(
        entry=hall.entries[2], created_at=now
    )
    for key, due_at in {"sent": None, "waiting": now}.items():
        told = {"body": "Mesa 1\nZuleica e Beto"}
        phone.notifications.create(key=key, payload=told, created_at=now, due_at=due_at)
    return hall


def test_the_name_leaves_every_table_and_the_results_hold():
    hall = named_everywhere()
    places, version = hall.places(), hall.tournament.layout_version
    assert tables_with(*TRACES) == {
        *"circuit conduct entry event job logentry notification".split(),
        *"player staff substitution tournament".split(),
    }
    alias = erase(hall)
    assert tables_with(*TRACES) == set()
    assert hall.places() == places
    assert [*disagreements(hall.tournament)] == []
    assert hall.tournament.layout_version > version
    entry = hall.tournament.entries.get(number=1)
    assert (entry.name, entry.player_names) == (f"Os {alias}", [alias, "Beto"])
    activity = text_of(signed_in(hall).get(f"/o/{hall.slug}/staff/activity/"))
    assert f"Apagou um nome a pedido, que agora aparece como “{alias}”" in activity
    archive = archive_file(hall.tournament)
    assert Hall.of(import_archive(hall.organizer, archive)).places() == places


def test_it_also_leaves_the_tournament_that_a_backup_replaced():
    hall = listed()
    archive = archive_file(hall.tournament)
    with pytest.raises(NeedsConfirmation) as asked:
        open_archive(hall.organizer, archive, Consent(answers=frozenset()))
    agreed = Consent(answers=frozenset([asked.value.question.key]))
    heir = open_archive(hall.organizer, archive, agreed)[0]
    erase_name(heir.id, hall.organizer, heir.entries.get(number=1).id, NAME)
    assert tables_with(*TRACES) == set()


def test_a_namesake_keeps_their_name_and_the_notes_about_them():
    hall = listed()
    namesake = add(hall, NAME, "Ivo", contact="21 5555-0000")
    notes = [rule(hall, entry.id, f"{NAME} saiu") for entry in (hall.entries[1], namesake)]
    alias = erase(hall)
    namesake = hall.tournament.entries.get(id=namesake.id)
    assert (namesake.name, namesake.contact) == (f"{NAME} e Ivo", "21 5555-0000")
    assert namesake.player_names == [NAME, "Ivo"]
    stored = [hall.tournament.conduct.get(id=each.id).note for each in notes]
    assert stored == [f"{alias} saiu", f"{NAME} saiu"]
    again = Preview(signed_in(hall), hall, f"{LIST}\n;{NAME};Ivo;\n;Jair;Luís;")
    again.save()
    assert hall.tournament.entries.count() == 6
    assert [player.entry for player in Player.objects.filter(name=NAME)] == [namesake]


def test_a_note_that_the_alias_makes_too_long_still_replays():
    hall = listed("Zé e Beto\nCaio e Davi")
    hall.draw()
    hall.post(match_of(hall, 1), infraction("forbidden_speech", 0, note="Zé falou. " * 100))
    erase(hall, name="ze")
    assert [*disagreements(hall.tournament)] == []
    assert tables_with("Zé falou") == set()


@pytest.mark.parametrize(
    ("text", "erased"),
    [
        ("ANA  LÚCIA, ana lucia.", "X, X."),
        ("Ana Lúcia", "X"),
        ("A Ana viu a banana", "A X viu a banana"),
        ("Lúcia Reis e Ana", "Lúcia Reis e X"),
        ("Mariana", "Mariana"),
    ],
)
def test_only_whole_words_that_are_nobody_elses_are_erased(text, erased):
    assert Eraser.for_titles("X", ["Ana Lúcia"], ["Lúcia Reis"]).text(text) == erased


def test_a_short_name_spares_longer_ones_and_clubs():
    hall = listed("José e Beto\nJosé Maria e Davi")
    edit_entry(hall.id, hall.organizer, hall.entries[1].id, club="São José")
    ruling = rule(hall, hall.entries[2].id, "José reclamou")
    alias = erase(hall, name="José")
    entries = [(entry.name, entry.club) for entry in hall.tournament.entries.all()]
    assert entries == [(f"{alias} e Beto", "São José"), ("José Maria e Davi", "")]
    assert hall.tournament.conduct.get(id=ruling.id).note == "José reclamou"


def test_a_circuit_keeps_erased_people_apart():
    first = listed(f"{NAME} e Beto\nCaio e Davi")
    second = Hall.of(
        copy_tournament(first.tournament, first.organizer, name="B", with_entries=True)
    )
    second.organizer = first.organizer
    second.entries = {entry.number: entry for entry in second.tournament.entries.all()}
    edit_entry(second.id, second.organizer, second.entries[1].id, players=["Odete", "Beto"])
    for hall, name in ((first, NAME), (second, "Odete")):
        hall.draw()
        hall.play_out()
        erase(hall, name=name)
    circuit = save_circuit(first.organizer, None, name="A", tournaments=[first.slug, second.slug])
    ranked = [row.places for row in ranking_of(circuit).players if "Anônimo" in row.name]
    assert sorted(ranked, key=str) == [[1, None], [None, 1]]


@pytest.mark.parametrize("moved", [False, True])
@pytest.mark.parametrize(
    ("text", "ruleset"),
    [(LIST, "truco-paulista"), (f"1. {NAME}\n2. Caio\n3. Davi", "uno")],
)
def test_the_old_list_does_not_bring_the_name_back(text, ruleset, moved):
    hall = listed(text, ruleset=ruleset)
    erase(hall)
    client, count = signed_in(hall), len(hall.entries)
    if moved:
        hall = Hall.of(import_archive(hall.organizer, archive_file(hall.tournament)))
    newcomer = "\n;Ivo;Jair;" if text == LIST else "\n4. Ivo"
    Preview(client, hall, text + newcomer).save()
    assert hall.tournament.entries.count() == count + 1
    assert tables_with(*TRACES) == {"job"}  # the paste itself, until it expires


def test_with_another_partner_the_name_is_asked_about():
    hall = listed()
    erase(hall)
    preview = Preview(signed_in(hall), hall, f"{NAME} e Ivo")
    assert f"O nome {NAME} foi apagado deste torneio, a pedido." in preview.text
    preview.save()
    assert tables_with(*TRACES) == {"job"}
    preview.edit("Ivo", namesakes="on").save()
    assert Player.objects.filter(name=NAME).count() == 1


def test_the_entrys_page_asks_first_and_says_what_will_change():
    hall = listed()
    add(hall, NAME, "Ivo")
    copy_tournament(hall.tournament, hall.organizer, name="Copa de Inverno", with_entries=True)
    client = signed_in(hall)
    question = press(client.get(f"/o/{hall.slug}/entries/1/"), "Apagar o nome")
    for said in (
        "“Os Brandão” passa a ser “Os Anônimo”.",
        "O contato de “Os Brandão” é apagado.",
        f"Em “{NAME} e Ivo” há alguém com o mesmo nome",
        "O nome também está em: Copa de Inverno.",
    ):
        assert said in text_of(question)
    assert hall.tournament.entries.get(number=1).player_names[0] == NAME
    after = text_of(confirm(client, question))
    assert "O nome foi apagado." in after
    assert "Zuleica" not in after


def test_the_search_finds_who_was_removed_or_never_signed_up():
    hall = listed("Caio e Davi\nEdu e Fábio")
    client = signed_in(hall)
    remove_entry(hall.id, hall.organizer, add(hall, NAME, "Beto").id)
    left_out = Preview(client, hall, "Caio e Davi\nEdu e Fábio\nGil e Hugo\nOdete Prado e Ivo")
    left_out.edit("Odete", standing="left_out").save()
    for name in ("zuleica", "odete"):
        assert "logentry" in tables_with(name)
        found = client.get(f"/o/{hall.slug}/entries/names/", {"q": name})
        confirm(client, press(found, "Apagar o nome"))
        assert tables_with(name) == set()


def test_the_api_erases_once_and_only_a_name_that_the_entry_has():
    hall = listed()
    api = client_with(api_token_for(hall.user.username))
    path = f"/api/v1/tournaments/{hall.slug}/entries/{hall.entries[1].id}/erasure/"
    assert api.post(path, {"name": "Caio"}).status_code == 404
    alias = api.post(path, {"name": "zuleica brandao"}).json()["alias"]
    assert tables_with(*TRACES) == set()
    assert api.post(path, {"name": NAME}).status_code == 404
    assert api.post(path, {"name": alias}).status_code == 409
    elsewhere = Hall(1, publish=False).entries[1]
    path = f"/api/v1/tournaments/{hall.slug}/entries/{elsewhere.id}/erasure/"
    assert api.post(path, {"name": elsewhere.player_names[0]}).status_code == 404


def test_an_annulled_score_sheet_loses_the_name_too():
    hall = listed()
    hall.draw()
    first = match_of(hall, 1)
    side = hall.sides(first).index(1)
    hall.win(first, side)
    hall.win(3 - first)
    hall.post(4, infraction("forbidden_speech", 0, note="Zuleica falou"))
    undo = {"type": "void", "event": hall.match(first).event_count - 1}
    hall.post(first, undo, cascade=[hall.match(4).id])
    hall.post(first, game(*((5, 12) if side == 0 else (12, 5))), cascade=[])
    assert hall.match(4).sheet == 2
    erase(hall)
    assert "zuleica" not in json.dumps([*hall.match(4).events.values_list("body")]).lower()
