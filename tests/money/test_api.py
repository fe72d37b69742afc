import pytest
from django.test import Client

from tests.api.conftest import client_with
from tests.api.test_imports import upload
from tests.hall import Hall
from tests.money.conftest import Book


def test_the_book_adds_up_and_a_reversed_line_counts_for_nothing(book):
    first = book.enter("fee", 5001, "pix", 1, note="  no  portão ")
    assert (first["author"], first["note"]) == (book.hall.user.username, "no portão")
    book.enter("fee", 2000, "cash", 2)
    book.enter("reentry", 700, "card", 2)
    book.enter("income", 300)
    book.enter("refund", 500, "cash", 2)
    book.enter("prize", 1000, "pix")
    wrong = book.enter("expense", 9999)
    reversal = book.reverse(wrong).json()
    assert book.read("cash") == {
        "received": 8001,
        "spent": 1500,
        "balance": 6501,
        "owed": 3501,
        "pot": 7501,
        "by_method": {"cash": 1800, "pix": 4001, "card": 700, "other": 0},
        "prizes": [],
    }
    assert book.read("payments")["results"][-2:] == [
        wrong | {"reversed_by": reversal["id"]},
        reversal,
    ]
    refusals = [book.reverse(each).json()["error"]["code"] for each in (wrong, reversal)]
    assert refusals == ["already_reversed", "is_a_reversal"]
    book.mark(2, waiting=True)
    assert book.read("cash")["owed"] == 0


def test_a_key_writes_once(book):
    first, version = book.enter("income", 100, key="k"), book.hall.tournament.version
    assert book.enter("income", 100, key="k") == first
    other = book.post("income", 101, key="k")
    assert (other.status_code, other.json()["error"]["code"]) == (409, "key_reused")
    assert (book.lines, book.hall.tournament.version) == ([("income", 100)], version)


def test_bad_lines_are_refused_by_their_field(book):
    stranger = Book(Hall(1, publish=False))
    good = {"kind": "fee", "amount": 100, "method": "cash", "entry": book.id_of(1)}
    bad = {
        "amount": [0, -1, 25.5, 25.0, "25", True, None, 10**8 + 1],
        "kind": ["tip"],
        "method": ["cheque"],
        "entry": [stranger.id_of(1), 10**30],
        "player": [2, -1],
        "note": ["x" * 201],
    }
    for field, values in bad.items():
        for value in values:
            answer = book.api.post(f"{book.url}payments/", good | {field: value})
            assert (answer.status_code, answer.json()["error"]["field"]) == (400, field)
    assert book.reverse(stranger.enter("income", 1)).status_code == 404
    assert book.lines == []


def test_paid_follows_the_fee_the_category_and_the_book(book):
    line = book.enter("fee", 5001, entry=1)
    assert book.column("paid") == [True, False]
    book.set(entry_fee=6000, categories=[{"name": "Sênior", "fee": 3000}])
    assert (book.column("paid"), book.column("amount_due")) == ([False, False], [999, 6000])
    entry = f"{book.url}entries/{book.id_of(1)}/"
    assert "fee" not in book.api.patch(entry, {"category": "Sênior"}).json()
    assert book.column("paid") == [True, False]
    book.api.patch(entry, {"fee": 8000})
    book.api.patch(entry, {"club": "Vila"})
    book.api.post(f"{book.url}entries/", {"players": ["Rui", "Gil"], "fee": 0})
    assert (book.column("fee"), book.column("paid")) == ([8000, 6000, 0], [False, False, True])
    assert book.mark(1, fee=None)["paid"]
    assert not book.mark(3, fee=100)["paid"]
    book.reverse(line)
    assert book.column("amount_due") == [3000, 6000, 100]
    assert book.lines == [("fee", 5001), ("fee", -5001)]


def test_a_tick_writes_what_is_missing_and_an_untick_undoes_only_that(book):
    book.enter("fee", 2500, entry=1, player=1)
    assert book.mark(1, paid=True)["paid"]
    book.mark(1, paid=True)
    undone = book.mark(1, paid=False)
    assert (undone["paid"], undone["paid_by"]) == (False, book.hall.entries[1].player_names[1:])
    assert book.lines == [("fee", 2500), ("fee", 2501), ("fee", -2501)]


def test_an_untick_gives_back_no_more_than_is_held(book):
    book.enter("fee", 10000, entry=1)
    book.enter("refund", 4999, entry=1)
    assert book.mark(1, paid=False)["amount_due"] == 5001
    assert book.read("cash")["balance"] == 0


def test_with_no_fee_a_tick_writes_no_line_until_there_is_one(book):
    book.set(entry_fee=None)
    assert [book.mark(1, paid=each)["paid"] for each in (True, False, True)] == [True, False, True]
    assert (book.lines, book.read("cash")["owed"]) == ([], 0)
    book.set(entry_fee=2000)
    book.set(entry_fee=None)
    book.set(entry_fee=3000)
    assert (book.lines, book.column("amount_due")) == ([("fee", 2000)], [1000, 3000])


def test_a_list_writes_its_payments_once_and_invents_none(book):
    book.set(categories=[{"name": "A"}, {"name": "B", "fee": 9000}])
    listed = "Jogador 1;Jogador 2;Pago;Categoria\nRui;Gil;sim;{}\nCida;Dora;{};A"
    for _again in range(2):
        upload(book.hall, listed.format("A", "só Dora"))
    assert book.lines == [("fee", 5001), ("fee", 2500)]
    book.mark(4, fee=5000)
    upload(book.hall, listed.format("B", "sim"))
    assert book.lines[2:] == [("fee", 2500)]
    assert (book.column("amount_due")[2:], book.column("own_fee")[3]) == ([3999, 0], 5000)


def test_an_entry_that_is_replaced_keeps_its_lines_and_the_preview_says_so(book):
    book.enter("fee", 5001, entry=1)
    body = {"players": ["Rui", "Gil"], "replaces": book.id_of(1)}
    effects = book.api.post(f"{book.url}entries/", body | {"preview": True}).json()["effects"]
    assert [each["message"] for each in effects if each["kind"] == "money"] == [
        "D1 has paid R$\u00a050.01. That stays in the cash book until you enter a refund."
    ]
    book.api.post(f"{book.url}entries/", body)
    assert [book.read("cash")[each] for each in ("balance", "owed")] == [5001, 10002]
    book.enter("refund", 5001, entry=1)
    assert book.read("cash")["balance"] == 0


def test_each_pix_code_has_a_reference_that_the_desk_finds(book):
    book.set(signup_open=True)
    code = client_with(None).post(f"{book.url}signups/", {"players": ["Rui", "Gil"]}).json()["pix"]
    references = book.column("pix_reference")
    own = references[2]
    assert (len({*references}), own.isalnum(), len(own) <= 25) == (3, True, True)
    assert f"62{len(own) + 4:02}05{len(own):02}{own}6304" in code
    for typed in (own, f"Pix recebido {own.lower()} 50,01", code):
        assert [row.entry.number for row in book.page(f"desk/?q={typed}").context["page"].rows] == [
            3
        ]


@pytest.mark.parametrize("shares", [[50, 30], [100, 0], [150, -50], [50.0, 50], [5] * 20])
def test_prize_shares_are_whole_percentages_that_add_up(book, shares):
    assert book.set(prize_shares=shares).status_code == 400


def test_no_amount_taken_is_public(book):
    book.set(prize_shares=[100])
    book.mark(1, fee=777_77, paid=True)
    book.hall.draw()
    book.hall.play_out()
    slug, anyone = book.hall.slug, client_with(None)
    pages = [f"/t/{slug}/{each}" for each in ("", "tv/", "places/", "entries/", "entries/1/")]
    for address in [*pages, *(book.url + each for each in ("", "entries/", "placings/"))]:
        answer = anyone.get(address)
        assert answer.status_code == 200, address
        assert not [each for each in ("777,77", "777.77", ":77777") if each in answer.text]
    assert "100% do pote" in Client().get(f"/t/{slug}/places/").text
    for token in (None, book.hall.link.token, book.hall.entries[1].links.get().token):
        for route in ("payments/", "cash/"):
            assert client_with(token).get(book.url + route).status_code in (401, 403)
