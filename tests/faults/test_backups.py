import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.components import eventually
from tests.events import game, hand
from tests.server import Server, new_migrated_database

pytestmark = pytest.mark.faults


def archive(server, slug):
    return server.api(f"tournaments/{slug}/archive/")[1]


def events_in(file):
    with closing(sqlite3.connect(file)) as database:
        return database.execute("SELECT count(*) FROM tournaments_event").fetchone()[0]


def test_a_backup_taken_during_play_restores_to_the_same_archive(server, database, tmp_path):
    quiet, busy, file = server.field(8), server.field(8), tmp_path / "backup"
    server.post(quiet, 1, game(12, 3))
    matches, written = server.seated(busy), 0
    with ThreadPoolExecutor(1) as pool:
        backup = pool.submit(server.tento, "backup", file)
        while not backup.done():
            server.send(matches[(written := written + 1) % 4], hand(None, 0))
    assert backup.result().returncode == 0
    assert "vazia" in server.tento("restore", file).stderr

    (tmp_path / "other").mkdir()
    with Server(tmp_path / "other", env=database()) as other:
        assert other.tento("restore", file).returncode == 0
        other.token = server.token
        assert archive(other, quiet) == archive(server, quiet)
        assert 0 < len(archive(other, busy)["events"]) <= written
        other.post(quiet, 2, game(12, 3))
        assert other.tento("verify").returncode == 0


def test_a_tournament_moves_from_a_laptop_to_a_server(postgres, tmp_path):
    (tmp_path / "server").mkdir()
    env = {"TENTO_DATABASE_URL": new_migrated_database(postgres.url)}
    with (
        Server(tmp_path, env={"TENTO_DATABASE_URL": ""}) as laptop,
        Server(tmp_path / "server", env=env) as server,
    ):
        slug = laptop.tournament(4, {"format": "round-robin"})
        for number in range(1, 7):
            laptop.post(slug, number, game(12, number))
        original = archive(laptop, slug)
        assert server.upload("archives/", json.dumps(original))[0] == 201
        for section in ("matches", "events", "placings"):
            assert archive(server, slug)[section] == original[section] != []


def test_sqlite_is_backed_up_before_a_migration_and_verify_finds_a_wrong_result(tmp_path):
    with Server(tmp_path, env={"TENTO_DATABASE_URL": ""}) as server:
        server.post(server.field(4), 1, game(12, 3))
        eventually(lambda: [*tmp_path.glob("data/backups/auto-*")])
        server.post("copa", 2, game(12, 3))
        itself, other = tmp_path / "data/tento.sqlite3", {"TENTO_DATA_DIR": str(tmp_path / "other")}
        assert server.tento("restore", itself, **other).returncode == 0
        assert events_in(tmp_path / "other/tento.sqlite3") == 2
        assert server.tento("backup", itself).returncode == 1
        assert server.tento("verify", TENTO_DATA_DIR=str(tmp_path / "mistyped")).returncode == 1
        server.process.terminate()
        assert server.process.wait() == 0
    assert events_in(max(tmp_path.glob("data/backups/auto-*"))) == 2
    with closing(sqlite3.connect(tmp_path / "data/tento.sqlite3")) as database, database:
        database.execute("DROP TABLE django_session")
        database.execute("DELETE FROM django_migrations WHERE app = 'sessions'")
        database.execute(
            "UPDATE tournaments_event SET body = json_set(body, '$.score', json('[3, 12]'))"
        )
    verified = server.tento("verify")
    assert (verified.returncode, "Jogo 1: winner" in verified.stdout) == (1, True)
    assert len([*tmp_path.glob("data/backups/before-upgrade-*")]) == 1
    (tmp_path / "junk").write_text("Dupla;Jogador 1" * 100)
    assert "tento backup" in server.tento("restore", tmp_path / "junk").stderr
