import io
from datetime import UTC, datetime

import pypdf
import pytest
from bs4 import BeautifulSoup
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.categories import divided_hall, draw_stage
from tests.events import hand
from tests.hall import KNOCKOUT, Hall
from tests.sharing.pictures import opened
from tests.web.conftest import press, signed_in, text_of
from tournaments.documents.diplomas import diplomas, diplomas_of
from tournaments.documents.lettering import BOLD
from tournaments.documents.pictures.board import Board
from tournaments.documents.pictures.fitting import fitted, font_of
from tournaments.documents.pictures.names import drawable
from tournaments.documents.request import DocumentRequest
from tournaments.models import Entry, Tournament
from tournaments.queries.sharing.bulletins import Block, Name, Standing, TableBulletin
from tournaments.queries.sharing.current import CurrentBulletins
from tournaments.queries.sharing.texts import MOST_ROWS
from tournaments.queries.sharing.texts import text_of as bulletin_text
from tournaments.services.entries.editing import edit_entry
from tournaments.services.setup.tournaments import change_settings

pytestmark = pytest.mark.django_db
GROUPS = {"format": "round-robin", "groups": 1, "advance": 2}


@pytest.fixture
def drawings(monkeypatch):
    """The pictures that were drawn. They are not compressed, which is the slow part."""
    found = []
    monkeypatch.setattr(Board, "as_png", lambda board: found.append(board) or b"%d" % len(found))
    return found


def moment(hall):
    return CurrentBulletins(hall.tournament).of_the_moment().title


def awards(hall):
    found = diplomas_of(DocumentRequest(hall.tournament, ""))
    return [(award.place, award.name, award.title) for award in found]


def test_public_pages_and_the_sign_up_carry_open_graph_tags(client, settings):
    settings.PUBLIC_URL = "https://tento.example.org"
    hall = Hall(2, publish=False)
    assert "og:" not in client.get("/t/copa/").text
    change_settings(hall.id, hall.organizer, signup_open=True, name='"><b>Copa', city="Itu")
    for page in "/t/copa/", "/s/copa/", "/t/copa/tv/":
        found = BeautifulSoup(client.get(page).text, "html.parser").select("meta[property]")
        tags = {tag["property"]: tag["content"] for tag in found}
        assert tags["og:title"] == '"><b>Copa'
        assert "Itu" in tags["og:description"]
        assert tags["og:url"] == f"https://tento.example.org{page}"
        assert tags["og:image"] == "https://tento.example.org/t/copa/card.png"
    card = client.get("/t/copa/card.png")
    assert (card["Content-Type"], opened(card.content).size) == ("image/png", (1200, 630))
    assert "og:" not in signed_in(hall).get("/o/copa/").text


def test_the_card_follows_the_event_and_every_stage_has_its_posts(client, drawings):
    hall = Hall(4, GROUPS, KNOCKOUT, publish=False, signup_open=True, prizes=["Leitoa"])
    organizer = signed_in(hall)

    def posts(query=""):
        page = BeautifulSoup(organizer.get(f"/o/copa/sharing/{query}").text, "html.parser")
        for address in "/t/copa/card.png", *(each["src"] for each in page.select("img")):
            assert client.get(address).status_code == 200
        return moment(hall), [each["id"] for each in page.select("section[id]")]

    assert posts() == ("Sign-up is open", ["invitation"])
    assert client.get("/t/copa/pairings.txt").status_code == 404
    hall.draw()
    assert posts() == ("Round 1", ["standings", "pairings"])
    assert "– D1: J 0" in client.get("/t/copa/standings.txt").text
    hall.play_out()
    assert moment(hall) == "Standings"
    assert "1º D1 ✅: J 3, V 3" in client.get("/t/copa/standings.txt").text
    hall.draw()
    assert moment(hall) == "Final"
    hall.play_out()
    assert posts() == ("Podium", ["podium", "pairings"])
    assert posts("?stage=1&round=2") == ("Podium", ["standings", "pairings"])
    assert "🥇 D1 (Ana" in (podium := client.get("/t/copa/podium.txt").text)
    assert "Leitoa" in podium
    assert "*D1* 12 × 5 D2" in client.get("/t/copa/pairings.txt").text
    for missing in (
        "podium.png?stage=1",
        "standings.png?stage=9",
        "pairings.png?page=2",
        "clubs.txt",
    ):
        assert client.get(f"/t/copa/{missing}").status_code == 404


def test_a_picture_is_drawn_again_only_when_what_it_shows_has_changed(hall, client, drawings):
    def drawn():
        for name in "card", "pairings":
            client.get(f"/t/copa/{name}.png")
        return len(drawings)

    assert drawn() == drawn() == 2
    hall.post(1, hand(0, 3))
    change_settings(hall.id, hall.organizer, wifi_name="Salão")
    assert drawn() == 2
    edit_entry(hall.id, hall.organizer, hall.entries[1].id, name="Zap")
    assert drawn() == 4
    hall.win(2)
    assert drawn() == 6


def test_a_seasons_pairings_have_dates_and_venues(client):
    hall = Hall(4, GROUPS | {"advance": 1}, time_zone="America/Manaus")
    Tournament.objects.filter(id=hall.id).update(mode="season")
    Entry.objects.filter(tournament=hall.id).update(venue="Bar do Zé")
    hall.matches.filter(round=1).update(scheduled_at=datetime(2099, 3, 6, tzinfo=UTC))
    said = client.get("/t/copa/pairings.txt").text
    assert ("1ª rodada" in said, "Mesa" in said) == (True, False)
    assert said.count("05/03 20:00 · Bar do Zé: ") == 2
    hall.matches.filter(round=1).update(venue="Clube")
    assert "20:00 · Clube: " in client.get("/t/copa/pairings.txt").text


def test_pairings_name_the_byes_and_cost_the_same_queries_at_any_size(client):
    def cost(hall):
        with CaptureQueriesContext(connection) as queries:
            said = client.get(f"/t/{hall.slug}/pairings.txt").text
        assert "Folga: D1" in said
        return len(queries)

    assert cost(Hall(3)) == cost(Hall(7))


def test_each_title_has_its_podium_and_its_diplomas(client):
    hall = divided_hall()
    for category in "Livre", "Feminino":
        hall.enter(2, category=category)
    for stage in 1, 2:
        draw_stage(hall, stage)
    assert awards(hall) == []
    hall.play_out()
    said = client.get("/t/copa/podium.txt?stage=2").text
    assert ("Feminino" in said, "🥇 D3" in said, "D1" in said) == (True, True, False)
    players = [name for entry in hall.entries.values() for name in entry.player_names]
    places, titles = [1, 1, 2, 2] * 2, ["Livre"] * 4 + ["Feminino"] * 4
    assert awards(hall) == [*zip(places, players, titles, strict=True)]
    pages = pypdf.PdfReader(io.BytesIO(diplomas(DocumentRequest(hall.tournament, "")))).pages
    assert len(pages) == len(players)
    assert all(word in pages[7].extract_text() for word in (players[7], "second place", "Feminino"))


def test_a_league_of_teams_shows_its_clubs(client):
    hall = Hall(0, {"format": "round-robin", "groups": 1, "teams": True}, publish=False)
    for club in "Itu", "Tatuí":
        hall.enter(2, club=club)
    hall.draw()
    hall.play_out()
    assert "1º Itu: " in client.get("/t/copa/standings.txt").text
    assert "🥈 Tatuí" in client.get("/t/copa/podium.txt").text
    assert awards(hall) == [(1, "Itu", ""), (2, "Tatuí", "")]


def test_a_long_table_is_cut_evenly_and_groups_stay_whole(hall):
    def table(*sizes):
        row = Standing("1º", Name("Zap"), ("3",))
        return TableBulletin("", "", tuple(Block("", (row,) * size, ("V",)) for size in sizes))

    assert [len(part.rows) for part in table(64).parts()] == [21, 21, 22]
    assert [len(part.blocks) for part in table(*[4] * 16).parts()] == [4] * 4
    said = bulletin_text(hall.tournament, table(100, 100, 100), "")
    assert (said.count("Zap"), "and 172 more" in said) == (MOST_ROWS, True)


@pytest.mark.parametrize("text", ["W" * 80, "Os Inimigos do Fim " * 4, "Zap 🃏 de 👨‍👩‍👧 Ouro", ""])
def test_any_name_stays_in_its_room(text):
    size, lines = fitted(text, BOLD, 30, 200, 45)
    assert len(lines) * size <= 45
    assert all(font_of(BOLD, size).getlength(line) <= 200 for line in lines)
    assert " ".join(lines) in ("Zap de Ouro", "") or lines[-1].endswith("…")


def test_a_name_that_cannot_be_drawn_goes_by_its_number():
    assert [drawable(Name(text, 7)) for text in ("🔥🔥", "麻将", "Zé 🔥")] == [
        "No. 7",
        "No. 7",
        "Zé",
    ]


def test_who_has_signed_up_is_public_until_the_organizer_hides_it(client):
    hall = divided_hall()
    hall.enter(3, category="Livre", club="Itu", contact="11 98888-7777")
    Entry.objects.filter(id=hall.entries[3].id).update(waiting=True)
    for page in "/t/copa/", "/t/copa/tv/":
        said = text_of(client.get(page))
        assert all(shown in said for shown in ("D1", "D2", "Livre", "Itu"))
        assert not any(private in said for private in ("D3", "98888"))
    organizer = signed_in(hall)
    press(organizer.get("/o/copa/sharing/"), "Salvar", lists_entries=[])
    for page in "/t/copa/", "/t/copa/tv/":
        assert "D1" not in client.get(page).text + organizer.get(page).text


def test_a_name_of_emoji_alone_is_drawn_as_its_players(hall):
    edit_entry(hall.id, hall.organizer, hall.entries[1].id, players=["Ana", "Bia"], name="🔥🔥")
    entry = Entry.objects.get(id=hall.entries[1].id)
    assert drawable(Name.of(entry, entry.name, "")) == "Ana e Bia"
