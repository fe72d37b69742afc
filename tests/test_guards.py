import logging
import os
import subprocess
import sys
from pathlib import Path

import pytest
from django.test import Client

from tests.api.conftest import client_with
from tests.events import hand
from tests.hall import Hall
from tournaments.config.logs import Discreet
from tournaments.live.public_messages import changes_since
from tournaments.services.accounts.organizers import api_token_for
from tournaments.services.draws.drawing import draw
from tournaments.services.entries.editing import edit_entry


def post(hall, body):
    api = client_with(api_token_for(hall.user.username))
    return api.post(
        f"/api/v1/matches/{hall.match(1).id}/events/", body, content_type="application/json"
    )


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ('{"a":' * 17 + "1" + "}" * 17, "16 levels"),
        ("[" * 100_000, "16 levels"),
        ('{"type": "start", "note": "\\u0000"}', "character"),
        ('{"type": "start", "\\ud800": 1}', "character"),
    ],
    ids=["deep", "bottomless", "nul", "surrogate"],
)
def test_json_that_no_database_should_meet(hall, body, cause):
    answer = post(hall, body)
    assert (answer.status_code, cause in answer.json()["error"]["message"]) == (400, True)


def test_the_request_rate_is_limited_by_address(db, settings, time_machine):
    time_machine.move_to("2026-03-07T14:00:00Z", tick=False)
    settings.RATE_LIMIT = 3
    answers = [Client().get("/api/v1/tournaments/") for _ in range(4)]
    assert [answer.status_code for answer in answers] == [200, 200, 200, 429]
    assert answers[-1]["Retry-After"] == "10"
    assert Client(REMOTE_ADDR="10.0.0.2").get("/").status_code == 200
    assert {Client(REMOTE_ADDR="").get("/").status_code for _ in range(4)} == {200}


def test_a_links_token_stays_out_of_the_log():
    logged = logging.makeLogRecord({"msg": "Internal Server Error: %s", "args": ("/join/abc123/",)})
    assert Discreet().format(logged) == "Internal Server Error: /join/…"


def test_a_name_stays_text_in_the_stream(hall):
    edit_entry(hall.id, hall.organizer, hall.entries[1].id, name='<script>"; --')
    since = hall.tournament.version
    hall.post(1, hand(0))
    message = changes_since(hall.slug, since, "en")[1]
    assert (b"<script>" in message, b"&lt;script&gt;" in message, message.count(b"\n")) == (
        False,
        True,
        3,
    )


def test_a_draft_reaches_no_public_route(db, client):
    hall = Hall(4, {"format": "swiss"})
    hall.play_out()

    def everything_public():
        pages = ("", "?round=2", "tv/", "tables/", "draws/", "entries/1/", "matches/3/")
        routes = (
            f"/api/v1/tournaments/{hall.slug}/{each}/" for each in ("matches", "draw", "tables")
        )
        answers = [*map(client.get, [*(f"/t/{hall.slug}/{p}" for p in pages), *routes])]
        assert [answer.status_code for answer in answers].count(200) == len(answers) - 1
        texts = [answer.text for answer in answers]
        return [text.replace(f'data-version="{hall.tournament.version}"', "") for text in texts]

    before = everything_public()
    draw(hall.id, hall.organizer, seed=987654)
    assert everything_public() == before


def test_the_deployment_check_is_clean_under_https(tmp_path):
    env = {
        **os.environ,
        "TENTO_DATA_DIR": str(tmp_path),
        "TENTO_PUBLIC_URL": "https://tento.example",
    }
    del env["DJANGO_SETTINGS_MODULE"]
    command = [sys.executable, "manage.py", "check", "--deploy", "--fail-level", "WARNING"]
    checked = subprocess.run(
        command, env=env, cwd=Path(__file__).parent.parent, capture_output=True, check=False
    )
    assert checked.returncode == 0, checked.stderr.decode()
