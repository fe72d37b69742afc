"""The cash book in archives, in upgrades, and when things are erased."""

import gzip
import json
import os
import sqlite3
import subprocess
from contextlib import closing
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.db import connection

from tests.hall import Hall
from tests.money.conftest import Book
from tests.privacy.dump import tables_with
from tests.privacy.test_accounts import close
from tests.releases.test_promises import HERE, archives_of
from tests.server import TENTO
from tests.web.conftest import signed_in
from tournaments.documents.archive.export import archive_of
from tournaments.documents.archive.format import checksum
from tournaments.models import Payment, Tournament
from tournaments.services.problems import Malformed
from tournaments.services.setup.archives import import_archive
from tournaments.services.setup.copies import copy_tournament
from tournaments.services.setup.tournaments import change_settings

RELEASE = HERE / "1.0.0"


def opened(hall, archive):
    data = json.dumps(archive | {"sha256": checksum(archive)}).encode()
    imported = Hall.of(import_archive(hall.organizer, data))
    imported.user = hall.user
    return Book(imported)


def test_the_book_travels_in_an_archive_and_not_to_next_year(book):
    for _twice in range(2):
        book.reverse(book.enter("fee", 5001, entry=1))
    book.enter("fee", 2500, entry=1, player=0)
    book.mark(2, fee=100, paid=True)
    archive = archive_of(book.hall.id)
    copy = opened(book.hall, archive)
    assert archive_of(copy.hall.id)["payments"] == archive["payments"]
    assert copy.read("cash") == book.read("cash")
    for field in ("paid", "paid_by", "amount_due", "pix_reference"):
        assert copy.column(field) == book.column(field)
    later = copy_tournament(
        book.hall.tournament, book.hall.organizer, name="Outra", with_entries=True
    )
    assert (later.payments.count(), [e.amount_due for e in later.entries.all()]) == (0, [5001] * 2)
    for damage in ({"amount": 0}, {"amount": 7}, {"reverses": 2}, {"player": 2}):
        first, second, *_rest = archive["payments"]
        with pytest.raises(Malformed):
            opened(book.hall, archive | {"payments": [first, second | damage]})


def test_an_archive_of_the_first_release_opens_with_the_same_duplas_paid(book):
    archive = archives_of(RELEASE)["copa-4"]
    archive["entries"][0]["paid"], archive["entries"][1]["paid_by"] = True, [1]
    old = opened(book.hall, archive)
    assert old.lines == [("fee", 2500), ("fee", 1250)]
    assert old.column("paid") == [e["paid"] for e in archive["entries"] if not e["removed"]]
    assert old.column("amount_due")[:3] == [0, 1250, 2500]


@pytest.mark.faults
def test_a_database_of_the_first_release_opens_with_the_same_duplas_paid(tmp_path):
    file = tmp_path / "tento.sqlite3"
    file.write_bytes(gzip.decompress((RELEASE / "tento.sqlite3.gz").read_bytes()))
    paid = "SELECT id FROM tournaments_entry WHERE paid ORDER BY id"
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("UPDATE tournaments_entry SET paid = 1 WHERE number IN (1, 2)")
        before = database.execute(paid).fetchall()
    env = os.environ | {"TENTO_DATA_DIR": str(tmp_path), "TENTO_DATABASE_URL": ""}
    subprocess.run([TENTO, "verify"], env=env, check=True, stdout=subprocess.DEVNULL)
    with closing(sqlite3.connect(file)) as database:
        assert database.execute(paid).fetchall() == before
        lines = database.execute(
            "SELECT kind, amount, amount_paid, number FROM tournaments_payment"
            " JOIN tournaments_entry AS entry ON entry.id = entry_id ORDER BY number"
        )
        assert lines.fetchall() == [("fee", 2500, 2500, 1), ("fee", 2500, 2500, 2)]


def test_the_upgrade_writes_shares_and_categories_fees(book):
    book.set(categories=[{"name": "A", "fee": 3000}])
    entries = book.hall.tournament.entries
    entries.filter(number=1).update(paid=True, category="A", is_charged=False)
    entries.filter(number=2).update(paid_by=[1], is_charged=False)
    migration = import_module("tournaments.migrations.0009_cash_book")
    migration.write_the_ticks(apps, SimpleNamespace(connection=connection))
    assert (book.lines, book.column("amount_due")) == ([("fee", 3000), ("fee", 2500)], [0, 2501])


def test_an_erased_name_leaves_the_notes(book):
    entry = book.api.post(f"{book.url}entries/", {"players": ["Zuleica Prado", "Gil"]}).json()
    book.enter("fee", 100, entry=3, note="Zuleica paga o resto")
    book.enter("expense", 100, note="Gelo, por Zuleica Prado")
    book.api.post(f"{book.url}entries/{entry['id']}/erasure/", {"name": "Zuleica Prado"})
    assert (tables_with("Zuleica"), book.lines) == (set(), [("fee", 100), ("expense", 100)])


def test_the_book_goes_with_a_closed_accounts_tournament(book):
    book.reverse(book.enter("fee", 100, entry=1))
    close(book.hall.user)
    assert (Tournament.with_binned.count(), Payment.objects.count()) == (0, 0)


def test_a_list_warns_of_lines_that_no_fee_would_reach(db):
    hall = Hall(0, publish=False)
    change_settings(hall.id, hall.organizer, categories=[{"name": "Sócios", "fee": 8000}])
    listed = {"text": "Ana e Zé\nRui e Gil"}
    preview = signed_in(hall).post(f"/o/{hall.slug}/entries/import/", listed, follow=True)
    assert "não pagam nada" in preview.text
