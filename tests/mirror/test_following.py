"""The server's copy follows the laptop."""

import os
from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.utils import timezone

from tests.api.conftest import client_with
from tests.events import hand
from tests.hall import KNOCKOUT, Hall
from tests.mirror.conftest import SERVER, Pair, refusal
from tests.push_service import PushService
from tests.services.test_random_plans import Day
from tests.sharing.pictures import patch
from tests.test_roles import BODY, OF_A_TOURNAMENT, address
from tests.web.conftest import text_of
from tournaments.documents.archive.export import archive_of
from tournaments.models import Mirror
from tournaments.queries.accounts.roles import Actor
from tournaments.services.confirmation import UNASKED
from tournaments.services.draws.drawing import draw
from tournaments.services.entries.editing import edit_entry
from tournaments.services.hall.deadlines import handle_deadlines, is_a_deadline_due
from tournaments.services.installation.jobs import order_document
from tournaments.services.installation.periodic_tasks import send_notifications
from tournaments.services.mirror.sending import keep_mirrors_current
from tournaments.services.privacy.names import erase_name
from tournaments.services.setup.tournaments import change_settings


def test_a_published_tournament_is_the_same_on_the_server(pair):
    url = f"{SERVER}/t/{pair.copy.slug}/"
    assert pair.status == {"url": url, "behind": 0, "error": None, "state": "sending"}
    pair.assert_alike()
    assert pair.copy.owner == pair.copy.staff.get(role="organizer").user == pair.wire.user
    assert pair.wire.token not in str([*Mirror.objects.values()])


def test_a_hand_sends_its_event_and_its_match_and_no_more(pair):
    pair.hall.post(1, hand(0))
    assert pair.status["behind"] == 1
    keep_mirrors_current()
    request, said = pair.wire.sent[-1]
    assert {name: len(each["rows"]) for name, each in said["changes"]["sections"].items()} == {
        "matches": 1,
        "events": 1,
    }
    assert [*said["changes"]["tournament"]] == ["version"]
    assert len(request.content) < 1000
    assert pair.status["behind"] == 0
    pair.assert_alike()


@pytest.mark.parametrize("seed", range(int(os.environ.get("TENTO_TEST_EVENTS", 2))))
@pytest.mark.thorough
def test_the_copy_is_alike_at_every_step_of_a_random_event(seed, wire, time_machine):
    time_machine.move_to(timezone.now())
    day = Day(seed, time_machine)
    pair = Pair(day.hall, wire)
    assert pair.publish().status_code == 201
    for step in range(600):
        goes_on = day.step()
        if day.chance.random() < 0.6 or not goes_on:
            assert pair.send() is None, pair.status
        if not goes_on or (step % 10 == 0 and not pair.status["behind"]):
            pair.assert_alike()
        if not goes_on:
            break
    assert step > 5


def test_a_draft_that_is_drawn_again_is_replaced_there(wire):
    pair = Pair(Hall(5, publish=False), wire)
    pair.publish()
    for seed, entries in ((1, 0), (2, 0), (3, 4)):
        draw(pair.hall.id, pair.hall.organizer, seed=seed)
        assert pair.send() is None
        pair.assert_alike()
        pair.hall.enter(entries)
    pair.hall.draw()
    assert pair.send() is None
    pair.assert_alike()


def test_two_entries_swap_seeds_in_one_delivery(wire):
    pair = Pair(Hall(4, publish=False), wire)
    pair.publish()
    hall = pair.hall
    for number, seed in ((1, None), (2, 1), (1, 2)):
        edit_entry(hall.id, hall.organizer, hall.entries[number].id, seed=seed)
    assert pair.send() is None
    assert [each.seed for each in pair.copy.entries.all()] == [2, 1, 3, 4]


def test_payments_logos_and_an_erasure_follow(wire):
    pair = Pair(Hall(4, entry_fee=4000), wire)
    pair.publish()
    hall, base = pair.hall, f"/api/v1/tournaments/{pair.hall.slug}"
    line = {"entry": hall.entries[1].id, "amount": 2500, "method": "pix", "kind": "fee"}
    wrong = pair.api.post(f"{base}/payments/", line).json()["id"]
    pair.api.post(f"{base}/payments/{wrong}/reversal/", {})
    pair.api.post(f"{base}/payments/", line | {"amount": 2000})
    logo = {"file": SimpleUploadedFile("logo.png", patch())}
    pair.api.post(f"{base}/logos/", logo, format="multipart")
    name = hall.entries[2].player_names[0]
    hall.post(2, hand(0, note=f"{name} reclamou"))
    assert pair.send() is None
    assert pair.copy.entries.get(number=1).amount_due == 2000
    assert pair.copy.logos.count() == 1

    order_document(pair.copy, Actor(wire.user.id), "cards", SERVER)
    erase_name(hall.id, hall.organizer, hall.entries[2].id, name, UNASKED)
    assert pair.send() is None
    pair.assert_alike()
    assert name not in str(archive_of(pair.copy.id))
    assert not pair.copy.jobs.exists()


def test_play_goes_on_through_an_outage_and_the_copy_catches_up(pair):
    pair.wire.is_down = True
    pair.hall.post(1, hand(0))
    pair.hall.win(2)
    assert pair.send() == "server_unreachable"
    assert (pair.status["behind"], "does not answer" in pair.status["error"]) == (2, True)
    pair.wire.is_down = False
    assert pair.send() is None
    assert (pair.status["behind"], pair.status["error"]) == (0, None)
    pair.assert_alike()


def test_after_a_lost_answer_only_what_is_new_is_sent(pair):
    pair.wire.answers_to_lose = [lambda said: said["changes"]]
    pair.hall.post(1, hand(0))
    assert pair.send() == "server_unreachable"
    pair.hall.post(1, hand(1))
    assert pair.send() is None
    assert len(pair.wire.sent[-1][1]["changes"]["sections"]["events"]["rows"]) == 1
    pair.assert_alike()


def test_an_old_or_repeated_delivery_changes_nothing(pair):
    for winner in (0, 1, 0):
        pair.hall.post(1, hand(winner))
        pair.send()
    before = archive_of(pair.copy.id)
    assert {pair.wire.repeat(n).status_code for n in (-1, -3, -2, -4)} == {200}
    assert archive_of(pair.copy.id) == before


def test_a_laptop_that_restarts_goes_on_and_the_servers_rows_keep_their_ids(pair, settings):
    ids = [*pair.copy.matches.values_list("id")], [*pair.copy.staff.values_list("id", "user")]
    pair.hall.win(1)
    pair.restart(settings)
    assert pair.send() is None
    pair.assert_alike()
    assert (
        [*pair.copy.matches.values_list("id")],
        [*pair.copy.staff.values_list("id", "user")],
    ) == ids

    pair.restart(settings)
    pair.send()
    pair.hall.post(2, hand(0))
    pair.send()
    assert pair.wire.sent[-1][1]["changes"]["sections"].keys() == {"matches", "events"}


def test_the_copy_refuses_every_write(pair):
    there = Hall.of(pair.copy)
    there.entries, there.link = {1: pair.copy.entries.first()}, pair.copy.staff.get(role="referee")
    event = pair.wire.api.post(f"/api/v1/matches/{there.match(1).id}/events/", hand(0))
    entry = pair.wire.api.post(
        f"/api/v1/tournaments/{there.slug}/entries/", {"players": ["A", "B"]}
    )
    signup = client_with(None).post(
        f"/api/v1/tournaments/{there.slug}/signups/", {"players": ["A", "B"]}
    )
    assert {*map(refusal, (event, entry, signup))} == {(409, "held_elsewhere")}

    before, page = archive_of(there.id), Client()
    page.force_login(pair.wire.user)
    for route in (each for each in OF_A_TOURNAMENT if "reclaim" not in each):
        if route.startswith("/api/"):
            for send in (pair.wire.api.post, pair.wire.api.patch, pair.wire.api.delete):
                send(address(route, there), {} if send != pair.wire.api.post else BODY)
        else:
            page.post(address(route, there), {"name": "X"})
    assert archive_of(there.id) == before


def test_no_deadline_falls_on_the_copy(pair, time_machine):
    time_machine.move_to(timezone.now() + timedelta(minutes=20))
    before = pair.copy.version
    handle_deadlines()
    assert (pair.copy.version, is_a_deadline_due()) == (before, False)
    pair.send()
    assert pair.copy.log.filter(kind="grace_over").count() == 2


def test_public_pages_say_when_the_hall_was_last_heard(wire, time_machine):
    time_machine.move_to("2026-03-07T18:00:00Z", tick=False)
    pair = Pair(Hall(4), wire)
    pair.publish()

    def said(page=""):
        return text_of(Client().get(f"/t/{pair.copy.slug}/{page}"))

    time_machine.shift(timedelta(minutes=2))
    pair.send()
    assert all(
        "Último contato com o salão às 15:02." in said(each) for each in ("", "tv/", "tables/")
    )
    assert "pode estar atrasada" not in said().replace(
        "sem conexão, esta página pode estar atrasada", ""
    )
    time_machine.shift(timedelta(minutes=4))
    assert "às 15:02. Esta página pode estar atrasada." in said()


def test_a_duplas_link_shows_the_call_and_notifies_on_the_mirror(wire, settings):
    pair = Pair(Hall(4, KNOCKOUT, tables=1, table_scoring="result"), wire)
    pair.publish()
    link = pair.copy.staff.get(entry__number=2)
    assert link.token[::-1] == pair.hall.entries[2].links.get().token
    with PushService() as service:
        settings.PUSH_ORIGINS, phone = [service.origin], service.new_phone()
        path = f"/api/v1/tournaments/{pair.copy.slug}/entries/{link.entry_id}/subscriptions/"
        assert client_with(link.token).post(path, phone.subscription).status_code == 204
        pair.hall.win(1)
        pair.send()
        send_notifications()
    assert phone.titles == ["Go to table 1"]
    page = Client().post(f"/join/{link.token}/", follow=True)
    assert "use o Wi-Fi e o QR code do salão" in text_of(page)
    assert ('data-opens="call"' in page.text, "/result/" in page.text) == (False, False)


def test_a_new_name_is_found_by_the_servers_search(pair):
    change_settings(pair.hall.id, pair.hall.organizer, name="Taça São João")
    pair.send()
    assert "taca sao joao" in pair.copy.folded_title


def test_a_fault_of_the_laptops_own_is_told_and_stops_no_other_mirror(pair):
    other = Pair(Hall(2), pair.wire)
    other.publish()
    pair.hall.tournament.log.create(kind="publish", data={"team": 7}, at=timezone.now())
    for each in (pair, other):
        each.hall.post(1, hand(0))
    keep_mirrors_current()
    assert ("went wrong" in pair.status["error"], other.status["behind"]) == (True, 0)
