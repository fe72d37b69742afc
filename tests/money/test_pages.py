import io
from decimal import Decimal

import openpyxl
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from tests.hall import Hall
from tests.money.conftest import Book
from tests.web.conftest import confirm, press, signed_in, text_of
from tournaments.models import Payment
from tournaments.queries.money.closing import closing_of
from tournaments.services.draws.reentries import reenter


def test_two_people_at_the_desk_charge_once(book):
    one, other = book.page("desk/?q=D1"), book.page("desk/?q=D1")
    assert "Recebido de D1: R$ 50,01 (Pix)" in text_of(press(one, "Pix"))
    for page in (one, other):
        assert "Nada foi cobrado" in text_of(press(page, "Dinheiro"))
    assert book.read("cash")["by_method"] == {"cash": 0, "pix": 5001, "card": 0, "other": 0}


def test_halves_add_up_and_an_old_tab_is_shown_what_was_entered(book):
    old = book.page("desk/?q=D1")
    press(old, "Dinheiro", 1)
    assert "Nada foi cobrado" in text_of(press(old, "Dinheiro", 1))
    question = press(old, "Pix")
    assert "Receber R$ 25,01 de D1?" in text_of(question)
    assert "R$ 25,00 · Dinheiro" in text_of(question)
    confirm(old.client, question)
    assert (book.lines, book.column("paid")) == ([("fee", 2500), ("fee", 2501)], [True, False])


def test_a_fee_that_changed_is_asked_about_and_so_is_an_untick(book):
    old = book.page("desk/?q=D1")
    book.set(entry_fee=6000)
    question = press(old, "Dinheiro")
    assert book.lines == []
    question = press(confirm(old.client, question), "Pago")
    assert "D1 tinha pago R$ 60,00" in text_of(question)
    confirm(old.client, question)
    assert book.lines == [("fee", 6000), ("fee", -6000)]


def test_the_entrys_form_sets_its_own_fee_and_warns_that_it_then_owes(book):
    book.mark(1, paid=True)
    page = book.page("1/")
    confirm(page.client, press(page, "Salvar", fee="80"))
    press(page, "Salvar", club="Vila")
    assert book.column("amount_due") == [2999, 5001]


@pytest.mark.django_db
def test_a_reentry_is_taken_at_the_desk():
    hall = Hall(4, {"format": "single-elimination", "repechage": "re-entry", "reentry_fee": 1500})
    hall.win(1)
    reenter(hall.id, hall.organizer, hall.match(1).id)
    book = Book(hall)
    assert "Repescagens a pagar" in text_of(book.page("cash/"))
    assert dict(closing_of(hall.tournament).summary)["Still owed"] == 1500
    desk = book.page("desk/")
    for _twice in range(2):
        press(desk, "Pix")
    assert book.lines == [("reentry", 1500)]
    assert "Repescagens a pagar" not in text_of(book.page("cash/"))


def test_with_no_money_the_desk_is_as_it_was(hall):
    desk = Book(hall).page("desk/")
    assert ("Caixa" in text_of(desk), "<dialog" in desk.text) == (False, False)
    press(desk, "Pago")
    assert (hall.tournament.entries.filter(paid=True).count(), Payment.objects.count()) == (1, 0)


def test_a_line_is_entered_once_and_reversed_after_a_question(book):
    page, line = book.page("cash/"), {"kind": "expense", "method": "cash", "note": "<b>Gelo"}
    for amount in ("", "0", "doze"):
        refused = press(page, "Lançar", amount=amount, **line)
        assert refused.context["page"].line_form.errors.keys() == {"amount"}
        assert "&lt;b&gt;Gelo" in refused.text
    press(page, "Lançar", amount="12,50", **line)
    again = press(page, "Lançar", amount="12,50", **line)
    assert "já estava no caixa" in again.text
    question = press(again, "Estornar")
    assert ("<b>Gelo" in text_of(question), book.lines) == (True, [("expense", 1250)])
    confirm(page.client, question)
    assert "já foi estornado" in confirm(page.client, question).text
    assert book.lines == [("expense", 1250), ("expense", -1250)]


def test_a_debtors_link_fills_the_form_in_and_a_second_fee_is_asked_about(book):
    debts = book.page("cash/").context["page"].statements[-1]
    client = signed_in(book.hall)
    one, other = (client.get(debts.rows[1].url.partition("#")[0]) for _tab in range(2))
    press(one, "Lançar", method="pix")
    assert "D2: a inscrição já está paga" in text_of(press(other, "Lançar", method="cash"))
    assert (book.lines, book.column("paid")) == ([("fee", 5001)], [False, True])


def test_the_shares_are_set_on_the_page(book):
    page = book.page("cash/")
    for typed in ("50 30", "meio"):
        assert "somem 100" in press(page, "Salvar", prize_shares=typed).text
    press(page, "Salvar", prize_shares="70%, 30%")
    press(page, "Salvar")
    assert book.hall.tournament.prize_shares == [70, 30]


def test_the_page_and_its_files_close_the_same_accounts(book):
    book.enter("fee", 5001, "pix", 1)
    book.enter("expense", 1000, note="=1+1")
    book.reverse(book.enter("income", 77))
    page, who = book.page("cash/"), book.hall.user.username
    assert [[(r.label, *r.figures) for r in s.rows] for s in page.context["page"].statements] == [
        [("Dinheiro", "0,00", "10,00", "-10,00"), ("Pix", "50,01", "0,00", "50,01")],
        [("Inscrição", "50,01"), ("Despesa", "-10,00")],
        [(who, "50,01", "10,00", "-10,00")],
        [("2 · D2", "50,01")],
    ]
    assert press(page, "Imprimir").content.startswith(b"%PDF")
    closing, lines = openpyxl.load_workbook(io.BytesIO(press(page, "Planilha").content))
    assert ("Saldo em caixa", 40.01) in [row[:2] for row in closing.values]
    assert sum(Decimal(str(cell.value)) for cell in lines["C"][1:]) == Decimal("40.01")
    assert (lines["H3"].value, lines["H3"].data_type) == ("=1+1", "s")


def test_a_book_of_5000_lines_costs_the_same_queries_as_a_small_one(book):
    book.set(prize_shares=[100])
    book.reverse(book.enter("fee", 100, entry=1))
    client = signed_in(book.hall)

    def queries():
        with CaptureQueriesContext(connection) as made:
            assert [book.page(n, client).status_code for n in ("cash/", "desk/")] == [200, 200]
            assert book.read("payments")["results"]
            book.read("cash")
            book.enter("fee", 1, entry=2)
        return len(made)

    queries()
    few = queries()
    book.hall.enter(3)
    tournament, ids = book.hall.tournament, [each.id for each in book.hall.entries.values()]
    usual = {"tournament": tournament, "author": tournament.staff.first(), "at": timezone.now()}
    Payment.objects.bulk_create(
        Payment(kind="income", amount=1, method="cash", entry_id=ids[n % 5], **usual)
        for n in range(5000)
    )
    assert queries() == few
