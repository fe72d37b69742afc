"""The parts of the Windows build that need no network. tests/windows/trial.py runs the whole."""

import json

from scripts.windows.__main__ import FILES, copy_as_windows_text
from scripts.windows.licences import write_licences
from scripts.windows.packages import trim


def make(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def names_in(folder):
    return {each.relative_to(folder).as_posix() for each in folder.rglob("*") if each.is_file()}


def test_its_scripts_and_its_read_me_are_windows_text(tmp_path):
    copy_as_windows_text(FILES, tmp_path)
    assert names_in(tmp_path) == {"Abrir o Tento.cmd", "LEIA-ME.txt", "programa/tento.cmd"}
    for name in names_in(tmp_path):
        written = (tmp_path / name).read_bytes()
        assert written.count(b"\n") == written.count(b"\r\n") > 0
        assert written.isascii() == name.endswith(".cmd")


def test_trimming_keeps_the_code_and_tentos_languages(tmp_path):
    kept = {
        "django/conf/locale/__init__.py",
        "django/conf/locale/pt_BR/LC_MESSAGES/django.mo",
        "django/test/client.py",
    }
    unused = {
        "bin/tento",
        "django/conf/locale/de/LC_MESSAGES/django.mo",
        "django/conf/locale/pt_BR/LC_MESSAGES/django.po",
        "numpy/lib/tests/test_io.py",
        "tento-1.0.0.dist-info/direct_url.json",
    }
    make(tmp_path, dict.fromkeys(kept | unused, ""))
    trim(tmp_path)
    assert names_in(tmp_path) == kept


def test_every_part_comes_with_its_licence(tmp_path):
    python = {"name": "python", "version": "3.12", "license": "Python-2.0"}
    files = {
        "runtime/conda-meta/python.json": json.dumps(
            python | {"extracted_package_dir": str(tmp_path / "cache")}
        ),
        "cache/info/licenses/LICENSE": "Python's",
        "site/a-1.dist-info/METADATA": "Name: a\nVersion: 1\nLicense-Expression: MIT",
        "site/a-1.dist-info/RECORD": "a-1.dist-info/LICENSE,,\na/fonts/LICENSE,,\na/copying.js,,",
        "site/a-1.dist-info/LICENSE": "its own",
        "site/a/fonts/LICENSE": "its font's",
        "site/a/copying.js": "a script",
        "site/b-2.dist-info/METADATA": "Name: b\nVersion: 2\nLicense: BSD",
        "site/b-2.dist-info/RECORD": "b-2.dist-info/METADATA,,",
    }
    make(tmp_path, files)
    write_licences(tmp_path, tmp_path / "runtime", tmp_path / "site")
    assert names_in(tmp_path / "licencas") == {
        *("LISTA.txt", "python/LICENSE", "a/LICENSE", "a/2-LICENSE", "b/METADATA")
    }
    listed = (tmp_path / "licencas/LISTA.txt").read_text("utf-8-sig").splitlines()
    assert listed[2:] == ["a 1: MIT", "b 2: BSD", "python 3.12: Python-2.0"]
