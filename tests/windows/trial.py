"""Runs the Windows download under Wine, as an organizer would. It is too slow for CI.

usage: python -m tests.windows.trial [ZIP]

With no file it builds one. It needs Debian's wine, wine64 and binutils-mingw-w64-x86-64.
"""

import contextlib
import gzip
import io
import json
import resource
import socket
import sqlite3
import struct
import sys
import tempfile
import time
from pathlib import Path

import openpyxl
import pypdf
from PIL import Image

from scripts.windows.__main__ import build
from tests.components import eventually
from tests.deploy.visitor import Visitor
from tests.events import game
from tests.windows.wine import CLOSE, CTRL_BREAK, CTRL_C, Wine
from tournaments.formats.leagues.pairing import LARGEST_PAIRED_IN_PROCESS
from tournaments.installation.adapters import adapters

RELEASE = Path(__file__).parent.parent / "releases/1.0.0"
STORE = "Packages/PythonSoftwareFoundation.Python.3.12_qbz5n2kfra8p0/LocalCache/Local/tento"
PHONES, RESETS = 1000, 2000
IMPORT_EVERYTHING = """
import importlib, os, pkgutil, django, tournaments
os.environ["DJANGO_SETTINGS_MODULE"] = "tournaments.config.settings"
django.setup()
for module in pkgutil.walk_packages(tournaments.__path__, "tournaments."):
    if module.name != "tournaments.management.tasks":
        importlib.import_module(module.name)
print(*(each.address for each in tournaments.installation.adapters.adapters()))
"""
_BEGAN = time.monotonic()


def passed(what):
    print(f"[{time.monotonic() - _BEGAN:3.0f} s] {what}", flush=True)


@contextlib.contextmanager
def started(wine):
    """Gives the window, a browser, and the page at which that was opened."""
    before = len(wine.opened())
    with wine.double_click() as window:
        try:
            window.wait_for("Ctrl+C", 180)
            (page,) = eventually(lambda: wine.opened()[before:])
            yield window, Visitor("/".join(page.split("/")[:3])), page
            assert "Traceback" not in window.text
        except BaseException:
            print(window.text, file=sys.stderr)
            raise


def events_in(file):
    with contextlib.closing(sqlite3.connect(f"{file.as_uri()}?immutable=1", uri=True)) as database:
        return database.execute("SELECT count(*) FROM tournaments_event").fetchone()[0]


def stop(wine, window, event):
    """Right after a hand, which no automatic backup can have yet."""
    backups = wine.data / "backups"
    before = max(map(events_in, backups.glob("auto-*")))
    began = time.monotonic()
    wine.send(event)
    window.wait_for("tudo salvo", 10)
    last = events_in(max(backups.glob("auto-*")))
    assert before < last == events_in(wine.data / "tento.sqlite3")
    return time.monotonic() - began


def document(ana, slug, kind):
    path = f"tournaments/{slug}/documents/"
    path += f"{ana.api(path, {'kind': kind})['id']}/"
    eventually(lambda: ana.api(path)["state"] == "done")
    return ana.get(f"/api/v1/{path}file/", headers={"Authorization": f"Token {ana.token}"}).content


def play(wine, ana):
    slug = ana.start_a_tournament("Copa São João")
    assert ana.matches(slug)[0]["status"] == "ready"
    passed("A list was imported and drawn.")
    ana.score(slug, 3)
    eventually(lambda: [*wine.data.glob("backups/auto-*")])
    ana.see_a_hand_arrive(slug)
    passed("A hand was saved, and another came by the stream.")
    pages = pypdf.PdfReader(io.BytesIO(document(ana, slug, "cards"))).pages
    assert "João 1" in "".join(page.extract_text() for page in pages)
    passed("A PDF was made.")
    eventually(lambda: "mantendo este computador acordado" in ana.get(f"/o/{slug}/hall/").text)
    passed("The system agreed to stay awake.")
    ana.get(f"/t/{slug}/", headers={"X-Forwarded-For": "192.168.0.50"})
    eventually(lambda: "conseguiu entrar" in ana.get(f"/o/{slug}/hall/").text)
    passed("Another device was noticed.")
    wine.tento("backup", "cópia.sqlite3")
    assert events_in(wine.folder / "cópia.sqlite3") == 2
    wine.tento("verify")
    passed("A backup was made by the command.")
    return slug


def use_the_compiled_libraries(wine, ana, slug):
    plan = [{"format": "swiss", "rounds": 3}]
    swiss = ana.api("tournaments/", {"name": "Suíço", "stages": plan})["slug"]
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Dupla", "Jogador 1", "Jogador 2"])
    for n in range(LARGEST_PAIRED_IN_PROCESS + 2):
        book.active.append([f"Dupla {n}", f"Ana {n}", f"João {n}"])
    book.save(file)
    ana.api(f"tournaments/{swiss}/entries/import/", files={"file": ("l.xlsx", file.getvalue())})
    ana.api(f"tournaments/{swiss}/draw/", {"publish": True})
    for match in ana.matches(swiss):
        ana.api(f"matches/{match['id']}/events/", {"events": [game(12, 3)]})
    ana.api(f"tournaments/{swiss}/draw/", {"publish": True})
    assert ana.matches(swiss)[-1]["round"] == 2
    assert Image.open(io.BytesIO(ana.get(f"/t/{slug}/card.png").content)).format == "PNG"
    passed("A workbook was read, another process paired a Swiss round, and a picture was drawn.")
    addresses = wine.python("-c", IMPORT_EVERYTHING).split()
    assert {*addresses} == {each.address for each in adapters()}
    passed(f"Every module but the worker's imports. Addresses found: {len(addresses)}.")


def port_of(visitor):
    return int(visitor.origin.rpartition(":")[2])


def reset_connections(port):
    """Each is reset as soon as it is made, so that many are dead before they are accepted."""
    for _ in range(RESETS):
        with socket.create_connection(("127.0.0.1", port), timeout=30) as phone:
            phone.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))


def read_until(phone, words):
    heard = b""
    while words not in heard:
        chunk = phone.recv(65536)
        assert chunk, "the stream ended"
        heard += chunk


@contextlib.contextmanager
def a_full_hall(ana, slug):
    request = f"GET /t/{slug}/live/ HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n".encode()
    with contextlib.ExitStack() as stack:
        phones = []
        for _ in range(PHONES):
            phone = socket.create_connection(("127.0.0.1", port_of(ana)), timeout=60)
            phones.append(stack.enter_context(phone))
            phone.sendall(request)
        for phone in phones:
            read_until(phone, b"200 OK")
        began = time.monotonic()
        ana.score(slug, 6, number=3)
        for phone in phones:
            read_until(phone, b">6<")
        passed(f"{PHONES} streams all heard a hand in {time.monotonic() - began:.1f} s.")
        yield


def first_day(wine):
    with started(wine) as (window, ana, page):
        assert "/setup/" in page
        ana.create_the_owner(page)
        ana.token = wine.tento("token", "dona").strip()
        assert (wine.data / "tento.sqlite3").exists()
        passed("The first start opened the browser, and the account was made.")
        slug = play(wine, ana)
        use_the_compiled_libraries(wine, ana, slug)

        with wine.double_click() as second:
            second.wait_for("já estava aberto")
            assert second.process.wait(30) == 0
        eventually(lambda: wine.opened()[1:] == [f"{ana.origin}/"])
        passed("A second start opened the one that runs.")

        with window.paused():
            for _ in range(5):
                stranger = Visitor(ana.origin)
                form = {"csrfmiddlewaretoken": stranger.get("/password/").cookies["csrftoken"]}
                assert stranger.session.post(f"{ana.origin}/password/", form, timeout=5).ok
            assert "/password/" not in window.text
        window.wait_for("/password/")
        passed("Pages that print were answered while the console was paused.")

        reset_connections(port_of(ana))
        assert Visitor(ana.origin).get("/healthz").ok
        passed(f"The listener outlived {RESETS} resets.")
        with a_full_hall(ana, slug):
            seconds = stop(wine, window, CLOSE)
        passed(f"Closing the window on them made the last backup, within {seconds:.1f} s.")
    return ana, slug


def second_day(wine, before, slug):
    with (
        socket.create_server(("127.0.0.1", port_of(before))),
        started(wine) as (window, ana, page),
    ):
        assert (port_of(ana) > port_of(before), page) == (True, f"{ana.origin}/")
        ana.token = before.token
        ana.score(slug, 1, number=4)
        passed("A restart passed over a busy port, and found the tournament.")
        stop(wine, window, CTRL_BREAK)
        passed("Ctrl+Break made the last backup.")
    with started(wine) as (window, _, page):
        assert page == f"{ana.origin}/"
        ana.score(slug, 1, number=4)
        stop(wine, window, CTRL_C)
        passed("The next start kept that port, and Ctrl+C made the last backup.")


def restore(wine):
    wine.forget_the_data()
    wine.tento("restore", "cópia.sqlite3")
    assert events_in(wine.data / "tento.sqlite3") == 2
    passed("The backup was restored.")


def upgrade(wine, folder):
    wine.forget_the_data()
    folder.mkdir(parents=True)
    database = gzip.decompress((RELEASE / "tento.sqlite3.gz").read_bytes())
    (folder / "tento.sqlite3").write_bytes(database)
    archives = json.loads(gzip.decompress((RELEASE / "archives.json.gz").read_bytes()))
    with started(wine) as (window, ana, _):
        drawn = {slug for slug, archive in archives.items() if archive["draws"]}
        assert {each["slug"] for each in ana.api("tournaments/")["results"]} == drawn
        assert all(ana.get(f"/t/{slug}/").ok for slug in drawn)
        assert len([*wine.data.glob("backups/before-upgrade-*")]) == 1
        wine.tento("verify")
        wine.send(CLOSE)
        window.wait_for("tudo salvo")


def main():
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 65536), hard))
    with tempfile.TemporaryDirectory() as name:
        download = Path(sys.argv[1]) if sys.argv[1:] else build(Path(name))
        passed(f"{download.name} has {download.stat().st_size / 1e6:.1f} MB.")
        with Wine(Path(name), download) as wine:
            second_day(wine, *first_day(wine))
            restore(wine)
            upgrade(wine, wine.data)
            passed("The data of 1.0.0 was upgraded.")
            upgrade(wine, wine.data.parent / STORE)
            passed("So was the same data, from where the Store's Python keeps it.")


if __name__ == "__main__":
    main()
