import pytest

from tests.hall import Hall
from tests.money.conftest import Book
from tournaments.money.amounts import reais
from tournaments.queries.draws.placings import results_of
from tournaments.queries.money.closing import closing_of
from tournaments.queries.money.doubts import doubts_about
from tournaments.queries.money.prize_words import prizes_in_words
from tournaments.queries.sharing.invitation import invitation_to
from tournaments.services.draws.reentries import reenter
from tournaments.services.effects import effects_of
from tournaments.services.setup.tournaments import change_settings

pytestmark = pytest.mark.django_db
KNOCKOUT = {"format": "single-elimination", "third_place": False}


def prizes(book):
    return [(each["place"], each["winner"], each["amount"]) for each in book.read("cash")["prizes"]]


def test_two_in_third_share_it_and_paying_a_prize_leaves_the_pot():
    book = Book(Hall(4, KNOCKOUT, prize_shares=[50, 30, 20], prizes=["Troféu"]))
    book.enter("income", 12007)
    book.enter("expense", 2000)
    assert prizes(book) == [(1, "", 5004), (2, "", 3002), (3, "", 2001)]
    book.hall.play_out()
    book.enter("prize", 5003, entry=1)
    assert prizes(book) == [(1, "D1", 5003), (2, "D2", 3002), (3, "D3", 1001), (3, "D4", 1001)]
    assert prizes_in_words(book.hall.tournament)[:2] == [
        "Troféu + 50% of the pot",
        "30% of the pot",
    ]


def test_each_category_plays_for_what_it_paid_in_and_no_place_keeps_an_unearned_share():
    stages = [KNOCKOUT | {"from": {"category": name}} for name in "AB"]
    hall = Hall(0, *stages, publish=False, prize_shares=[60, 20, 20])
    for name in "AB":
        hall.enter(2, category=name)
    book = Book(hall)
    book.enter("fee", 3000, entry=1)
    book.enter("fee", 1000, entry=3)
    book.enter("income", 4000)
    hall.play_to_the_end()
    assert prizes(book) == [(1, "D1", 4500), (2, "D2", 1500), (1, "D3", 1500), (2, "D4", 500)]


def test_in_a_league_of_teams_the_shares_go_to_the_clubs():
    hall = Hall(0, {"format": "round-robin", "teams": True}, publish=False, prize_shares=[70, 30])
    for club in ("Vila", "Centro"):
        hall.enter(2, club=club)
    hall.play_to_the_end()
    book = Book(hall)
    book.enter("income", 1000)
    assert prizes(book) == [(1, "Vila", 700), (2, "Centro", 300)]


def test_the_public_reads_the_shares_that_the_book_pays():
    hall = Hall(4, KNOCKOUT, prize_shares=[50, 30, 20])
    assert invitation_to(hall.tournament).prizes[2] == "3º: 20% of the pot"
    hall.play_out()
    promised = [each.award.in_words for each in results_of(hall.tournament).placings]
    assert promised == [f"{percent}% of the pot" for percent in (50, 30, 10, 10)]


def test_a_reentry_that_was_paid_and_then_cancelled_is_listed():
    hall = Hall(8, KNOCKOUT | {"repechage": "re-entry", "reentry_fee": 2000})
    match, loser = hall.win(1), hall.sides(1)[1]
    reenter(hall.id, hall.organizer, match.id)
    Book(hall).enter("reentry", 2000, entry=loser)

    def unused():
        statements = {each.title: each.rows for each in closing_of(hall.tournament).statements}
        return [row.amounts for row in statements.get("Re-entries paid and not used", [])]

    assert unused() == []
    reenter(hall.id, hall.organizer, match.id, returns=False)
    assert unused() == [[2000]]


def test_a_prize_that_was_paid_already_is_asked_about():
    book = Book(Hall(4, KNOCKOUT, prize_shares=[50, 50]))
    book.enter("income", 10000)
    book.hall.play_out()
    book.enter("prize", 3000, entry=1)

    def doubts(amount):
        return [*doubts_about(book.hall.tournament, "prize", amount, book.hall.entries[1])]

    assert [len(doubts(amount)) for amount in (2000, 2001, 7001)] == [0, 1, 2]


def test_setting_a_fee_says_what_goes_into_the_book():
    book = Book(Hall(2, publish=False))
    book.mark(1, paid=True)
    hall = book.hall
    (effect,) = effects_of(
        hall.id, lambda: change_settings(hall.id, hall.organizer, entry_fee=5000)
    )
    assert (effect.kind, reais(5000) in effect.message) == ("money", True)
