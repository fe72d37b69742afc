"""Standings and placings are worked out once for all their pages, and are never stale."""

import pytest

from tests.hall import KNOCKOUT, Hall
from tournaments.services.confirmation import Consent
from tournaments.services.entries.withdrawals import withdraw
from tournaments.services.setup.tournaments import change_settings

pytestmark = pytest.mark.django_db
GROUP = {"format": "round-robin", "advance": 2}


def read(client, hall, what, query=""):
    return client.get(f"/api/v1/tournaments/{hall.slug}/{what}/{query}").json()["results"]


@pytest.mark.parametrize("what", ["standings", "placings"])
def test_a_later_page_reads_only_the_tournament(what, anyone, django_assert_num_queries):
    hall = Hall(4, {"format": "round-robin"})
    hall.play_out()
    rows = read(anyone, hall, what, "?limit=2")
    with django_assert_num_queries(1):
        rows += read(anyone, hall, what, "?limit=2&offset=2")
    assert [row["entry"] for row in rows] == [entry.id for entry in hall.entries.values()]


def test_standings_follow_a_result_a_correction_a_withdrawal_and_a_new_plan(anyone):
    hall = Hall(3, GROUP, KNOCKOUT)
    numbers = {entry.id: number for number, entry in hall.entries.items()}

    def going_on():
        return [numbers[r["entry"]] for r in read(anyone, hall, "standings") if r["qualifies"]]

    hall.beat(1, 2)
    assert going_on() == [1, 3]
    hall.beat(2, 1)
    assert going_on() == [2, 3]
    withdraw(hall.id, hall.organizer, hall.entries[3].id, Consent())
    assert going_on() == [2, 1]
    change_settings(hall.id, hall.organizer, stages=[{"format": "round-robin"}])
    assert going_on() == []


def test_placings_follow_a_result(anyone, hall):
    assert read(anyone, hall, "placings") == []
    hall.play_out()
    assert [row["place"] for row in read(anyone, hall, "placings")] == [1, 2, 3, 4]


def test_two_tournaments_at_one_version_keep_their_own_standings(anyone):
    halls = [Hall(3, GROUP, KNOCKOUT) for _ in range(2)]
    assert halls[0].tournament.version == halls[1].tournament.version
    for hall in halls:
        listed = {row["entry"] for row in read(anyone, hall, "standings")}
        assert listed == {entry.id for entry in hall.entries.values()}
