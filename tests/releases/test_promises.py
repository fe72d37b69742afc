"""Every release's made-up data opens whole, and what it offered is still offered."""

import gzip
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from django.core.management import call_command
from django.utils import translation

from tests.factories import UserFactory
from tests.releases.surface import surface
from tests.server import TENTO, Server
from tournaments.documents.archive.export import archive_of
from tournaments.queries.accounts.roles import Actor
from tournaments.queries.matches.verification import disagreements
from tournaments.services.setup.archives import import_archive

PRINT_ARCHIVES = """
import json
from tournaments.documents.archive.export import archive_of
print(json.dumps({each.slug: archive_of(each.id) for each in Tournament.objects.all()}))
"""
HERE = Path(__file__).parent
each_release = pytest.mark.parametrize(
    "release", sorted(HERE.glob("*.*.*/")), ids=lambda folder: folder.name
)


def archives_of(release):
    return json.loads(gzip.decompress((release / "archives.json.gz").read_bytes()))


def as_much_as(old, new):
    """`new`, without the fields that a later release has added."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {name: as_much_as(old[name], new[name]) for name in old.keys() & new.keys()}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [*map(as_much_as, old, new)]
    return new


def assert_is_whole(old, new, *unlike):
    old = {name: part for name, part in old.items() if name not in ("sha256", "version", *unlike)}
    assert as_much_as(old, new) == old


@each_release
def test_nothing_that_was_offered_is_gone(release):
    assert {*(release / "surface.txt").read_text().splitlines()} - {*surface()} == set()


@each_release
def test_its_archives_open_whole(release, db):
    actor = Actor(UserFactory().id)
    for archive in archives_of(release).values():
        imported = import_archive(actor, json.dumps(archive).encode())
        archive["tournament"]["version"] += 1  # the import is a write
        assert_is_whole(archive, archive_of(imported.id), "staff", "log")
        assert [*disagreements(imported)] == []


@each_release
@pytest.mark.faults
def test_its_database_opens_whole(release, database, tmp_path):
    """As the data folder's own file, or restored into PostgreSQL."""
    env = {"TENTO_DATA_DIR": str(tmp_path / "data"), **database(with_tables=False)}
    file = tmp_path / "data/tento.sqlite3"
    file.parent.mkdir()
    file.write_bytes(gzip.decompress((release / "tento.sqlite3.gz").read_bytes()))

    def run(*command):
        return subprocess.check_output(command, env=os.environ | env, cwd=HERE.parent.parent)

    if env["TENTO_DATABASE_URL"]:
        run(TENTO, "restore", file)
    run(TENTO, "verify")
    old = archives_of(release)
    shell = ("manage.py", "shell", "--settings", "tournaments.config.settings", "-v0", "-c")
    new = json.loads(run(sys.executable, *shell, PRINT_ARCHIVES))
    assert new.keys() == old.keys()
    with Server(tmp_path, env=env) as server:
        for slug in old:
            assert_is_whole(old[slug], new[slug])
            assert server.open(f"/t/{slug}/").status == (200 if old[slug]["draws"] else 404)
        listed = json.load(server.open("/api/v1/tournaments/"))["results"]
        assert {each["slug"] for each in listed} == {slug for slug in old if old[slug]["draws"]}
        assert json.load(server.open("/api/v1/circuits/anual/"))["entries"][0]["points"] == 100


def test_the_committed_schema_is_current(tmp_path):
    with translation.override("pt-br"):
        call_command("spectacular", "--validate", "--fail-on-warn", file=tmp_path / "now")
    committed = HERE.parent.parent / "docs/openapi.yaml"
    assert (tmp_path / "now").read_bytes() == committed.read_bytes(), "see docs/promises.md"
