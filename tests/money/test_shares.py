from itertools import permutations

import pytest

from tournaments.money.fees import FeeAccount
from tournaments.money.shares import percentages_for, split


@pytest.mark.parametrize(
    ("pot", "weights", "parts"),
    [
        (10001, [50, 30, 20], [5001, 3000, 2000]),
        (100, [1, 1, 1], [34, 33, 33]),
        (1, [30, 70], [0, 1]),
        (5, [0, 0], [3, 2]),
        (0, [60, 40], [0, 0]),
    ],
)
def test_a_split_loses_no_centavo(pot, weights, parts):
    assert split(pot, weights) == parts


def test_a_shared_place_divides_the_places_that_it_covers():
    assert percentages_for([1, 2, 3, 3, 5], [50, 25, 15, 5, 5]) == [50, 25, 10, 10, 5]


@pytest.mark.parametrize("fee", [3, 100, 101, 5000])
def test_players_shares_add_up_in_any_order(fee):
    for order in permutations(range(3)):
        account, shares = FeeAccount(fee, 3), []
        for n, player in enumerate(order):
            assert account.shares_paid == sorted(order[:n])
            shares.append(account.due_from(player))
            account.add(shares[-1], player)
        assert (sum(shares), account.due) == (fee, 0)
        assert max(shares) - min(shares) <= 1


def test_a_refund_to_the_entry_takes_back_a_players_share():
    account = FeeAccount(5000, 2)
    account.add(2500, 0)
    account.add(-2500)
    account.add(2500, 1)
    assert (account.shares_paid, account.due_from(0)) == ([1], 2500)
