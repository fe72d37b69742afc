import os
from pathlib import Path

import pytest

from tournaments.config.environment import data_folder
from tournaments.management.welcome import welcome


@pytest.fixture
def usual(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_data_path", lambda name, **_: tmp_path / name)
    return tmp_path / "tento"


def written_by_the_stores(usual, python, *, at=0):
    package = f"Packages/PythonSoftwareFoundation.Python.{python}_qbz5n2kfra8p0"
    folder = usual.parent / package / "LocalCache/Local/tento"
    folder.mkdir(parents=True)
    for name in ("tento.sqlite3", "tento.sqlite3-wal", "secret-key"):
        (folder / name).write_text(python)
        os.utime(folder / name, (at, at))
    return folder


def test_the_data_last_used_is_moved_whole_and_the_rest_is_named(usual, settings, db):
    older = written_by_the_stores(usual, "3.13", at=1000)
    newer = written_by_the_stores(usual, "3.12", at=2000)
    usual.mkdir()
    settings.DATA_DIR = data_folder("")
    assert usual == settings.DATA_DIR
    assert [each.read_text() for each in usual.iterdir()] == ["3.12"] * 3
    assert not newer.exists()
    assert f"other Tento data in {older}" in welcome({})


def test_data_in_the_usual_or_a_named_folder_is_never_replaced(usual, tmp_path):
    redirected = written_by_the_stores(usual, "3.12")
    assert [*data_folder(str(tmp_path / "named")).iterdir()] == []
    usual.mkdir()
    (usual / "backups").mkdir()
    assert [each.name for each in data_folder("").iterdir()] == ["backups"]
    assert redirected.exists()


def test_data_that_cannot_be_moved_is_used_where_it_is(usual, monkeypatch):
    def refuse(*paths):
        raise PermissionError

    monkeypatch.setattr(Path, "rename", refuse)
    assert written_by_the_stores(usual, "3.12") == data_folder("")
