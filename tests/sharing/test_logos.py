import base64
import io
from importlib import import_module
from types import SimpleNamespace

import pypdf
import pytest
from bs4 import BeautifulSoup
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection

from tests.documents.test_archive import edited, imported, signed
from tests.documents.test_paper import made
from tests.hall import Hall
from tests.sharing.pictures import BLUE, RED, has_colour, is_near, opened, patch, with_logos
from tests.web.conftest import confirm, press, signed_in, text_of
from tournaments.documents.archive.export import archive_of
from tournaments.models.logo import MOST_SPONSORS
from tournaments.services.problems import Conflict, Malformed
from tournaments.services.sharing.logos import add_logo

pytestmark = pytest.mark.django_db
PAGE = "/o/copa/sharing/logos/"


def upload(client, content, **typed):
    file = SimpleUploadedFile("logo.png", content)
    return press(client.get(PAGE), "Salvar o logo", file=file, **typed)


def marks_in(answer):
    return BeautifulSoup(answer.text, "html.parser").select("img.mark")


def test_logos_are_uploaded_shown_to_everyone_and_removed_after_a_question(hall, client):
    organizer = signed_in(hall)
    upload(organizer, patch(RED, (600, 600)))
    for _twice in range(2):
        upload(organizer, patch(BLUE), name="<Bar> do Zé")
    for page in "/t/copa/", "/t/copa/tv/", "/t/copa/places/", "/s/copa/":
        own, sponsors = marks_in(client.get(page))
        assert sponsors["alt"] == "<Bar> do Zé"
    assert marks_in(organizer.get("/o/copa/")) == []
    small = client.get(own["src"])
    assert "immutable" in small["Cache-Control"]
    assert opened(small.content).size == (144, 144) == (int(own["width"]), int(own["height"]))

    stale = organizer.get(PAGE)
    question = press(stale, "Remover")
    assert hall.tournament.logos.count() == 2
    confirm(organizer, question)
    assert len(marks_in(client.get("/t/copa/"))) == 1
    assert client.get(own["src"]).status_code == 404
    assert "não está mais aqui" in text_of(press(stale, "Remover"))


def test_the_events_logo_replaces_the_last_and_sponsors_are_limited(hall):
    for n in range(MOST_SPONSORS):
        for is_sponsors in True, False:
            add_logo(hall.tournament, hall.organizer, patch((n, 0, 0)), is_sponsors=is_sponsors)
    with pytest.raises(Conflict, match="at most 8"):
        add_logo(hall.tournament, hall.organizer, patch(), is_sponsors=True)
    own = hall.tournament.logos.get(is_sponsors=False)
    assert opened(own.content).getpixel((0, 0)) == (MOST_SPONSORS - 1, 0, 0)


def test_a_refused_upload_says_why_and_keeps_the_name(hall):
    organizer = signed_in(hall)
    refused = upload(organizer, b"%PDF-1.4", name="Bar do Zé")
    assert "não é uma imagem" in text_of(refused)
    assert 'value="Bar do Zé"' in refused.text
    assert "não é uma imagem" in text_of(upload(organizer, bytes(2 * 2**20)))
    too_large = organizer.post(PAGE, CONTENT_LENGTH=11 * 2**20)
    assert (too_large.status_code, "10 MB" in too_large.text) == (413, True)
    assert not hall.tournament.logos.exists()


def test_until_it_is_announced_only_its_staff_get_its_logos_and_its_card(client):
    hall = with_logos(Hall(0, publish=False))
    organizer = signed_in(hall)
    for address in marks_in(organizer.get(PAGE))[0]["src"], "/t/copa/card.png":
        assert [each.get(address).status_code for each in (client, organizer)] == [404, 200]


def test_logos_go_on_the_pictures(hall, client):
    assert not has_colour(opened(client.get("/t/copa/card.png").content), RED)
    with_logos(hall)
    for name in "card", "pairings":
        picture = opened(client.get(f"/t/copa/{name}.png").content)
        assert (has_colour(picture, RED), has_colour(picture, BLUE)) == (True, True)


def test_logos_go_on_the_paper(hall):
    with_logos(hall)
    for kind in "poster", "seating", "bracket":
        page = pypdf.PdfReader(io.BytesIO(made(hall, kind))).pages[0]
        colours = sorted(each.image.getpixel((5, 5)) for each in page.images)
        assert [*map(is_near, colours, [BLUE, RED])] == [True, True], kind


def test_logos_travel_in_an_archive_and_are_checked_there(hall):
    archive = archive_of(with_logos(hall).id)
    assert archive_of(imported(signed(archive)).id)["logos"] == archive["logos"]
    for path, value in [
        ("logos.0.content", "não é base64"),
        ("logos.0.content", base64.b64encode(patch()).decode()),
        ("logos.0.content", archive["logos"][1]["content"]),
        ("logos.0.digest", "../x"),
        ("logos.0.height", 0),
        ("logos.1.is_sponsors", False),
    ]:
        with pytest.raises(Malformed, match="cut short or edited"):
            imported(signed(edited(archive, path, value)))


def test_what_an_earlier_release_stored_keeps_its_entries_unlisted(hall):
    archive = archive_of(hall.id)
    assert imported(signed(archive)).lists_entries
    del archive["tournament"]["lists_entries"]
    assert not imported(signed(archive)).lists_entries
    migration = import_module("tournaments.migrations.0010_entries_stay_unlisted")
    migration.hide_the_entries(apps, SimpleNamespace(connection=connection))
    assert not hall.tournament.lists_entries
