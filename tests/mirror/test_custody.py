"""Taking a tournament down, handing it back, and losing the laptop."""

import pytest
from django.test import Client

from tests.api.conftest import client_with
from tests.events import hand
from tests.factories import UserFactory
from tests.hall import Hall
from tests.mirror.conftest import SERVER, Pair, refusal
from tests.web.conftest import confirm, press, signed_in, text_of
from tournaments.documents.archive.export import archive_file
from tournaments.models import Mirror, Tournament
from tournaments.queries.accounts.roles import Actor
from tournaments.services.accounts.organizers import api_token_for
from tournaments.services.accounts.staff import invite_official, revoke_official
from tournaments.services.confirmation import Consent, NeedsConfirmation
from tournaments.services.mirror.laptop import cut_off
from tournaments.services.mirror.pairing import make_a_code_to_take
from tournaments.services.privacy.closure import obstacle_to_closing
from tournaments.services.problems import Conflict
from tournaments.services.setup.archives import open_archive


def post_a_hand(api, tournament, number=2):
    match = tournament.matches.published().get(number=number)
    return api.post(f"/api/v1/matches/{match.id}/events/", hand(0))


def reclaim(pair):
    return pair.wire.api.post(f"/api/v1/tournaments/{pair.copy.slug}/reclaim/")


class Taker:
    """The organizer of `hall`, which is on the server, at a laptop."""

    def __init__(self, hall, wire):
        self.hall, self.wire, self.user = hall, wire, UserFactory()
        self.api = client_with(api_token_for(self.user.username))

    def take(self, **body):
        asked = {"token": api_token_for(self.hall.user.username), "slug": self.hall.slug}
        return self.api.post("/api/v1/mirrors/", {"server": SERVER, **(body or asked)})

    def pair(self, answer):
        assert answer.status_code == 201, answer.json()
        here = Hall.of(Tournament.objects.get(slug=answer.json()["slug"]))
        here.user, here.organizer = self.user, Actor(self.user.id)
        return Pair(here, self.wire)


@pytest.fixture
def taker(wire):
    return Taker(Hall(4, publish=False, entry_fee=3000, signup_open=True), wire)


def test_a_tournament_comes_down_with_its_payments_and_goes_back_whole(taker):
    there = client_with(api_token_for(taker.hall.user.username))
    line = {"entry": taker.hall.entries[1].id, "amount": 3000, "method": "pix", "kind": "fee"}
    there.post(f"/api/v1/tournaments/{taker.hall.slug}/payments/", line)
    pair = taker.pair(taker.take())
    assert [each.amount_due for each in pair.hall.tournament.entries.all()] == [0, 3000, 3000, 3000]
    assert (pair.status["behind"], pair.status["error"]) == (0, None)
    with pytest.raises(Conflict, match="laptop"):
        taker.hall.add()

    pair.hall.draw()
    pair.hall.win(1)
    assert pair.api.delete(pair.path).status_code == 204
    pair.assert_alike()
    assert (pair.status["state"], pair.status["behind"], pair.status["error"]) == (
        "returned",
        0,
        None,
    )
    assert refusal(post_a_hand(pair.api, pair.hall.tournament)) == (409, "held_elsewhere")
    assert post_a_hand(there, pair.copy).status_code == 201
    assert pair.api.delete(pair.path).status_code == 204


def test_a_code_stands_for_the_token_and_the_slug_for_ten_minutes(taker, time_machine):
    code = make_a_code_to_take(taker.hall.tournament.staff.first())
    time_machine.move_to("2099-01-01T00:00:00Z")
    assert refusal(taker.take(token=code)) == (400, "wrong_token")
    code = make_a_code_to_take(taker.hall.tournament.staff.first())
    first = taker.take(token=f" {code[:4].lower()} {code[4:]}")
    assert taker.pair(first).copy == taker.hall.tournament
    assert taker.take(token=code).json()["slug"] == first.json()["slug"]  # a second tap


def test_a_lost_answer_does_not_strand_the_tournament(taker):
    taker.wire.answers_to_lose = [lambda said: said.get("only_looks") is False]
    assert refusal(taker.take()) == (503, "server_unreachable")
    assert taker.pair(taker.take()).status["state"] == "sending"


def test_it_takes_no_write_until_the_server_knows_that_it_arrived(taker):
    def cut_the_line_once_it_is_taken(said):
        taker.wire.is_down = said.get("only_looks") is False
        return said

    taker.wire.tamper = cut_the_line_once_it_is_taken
    pair = taker.pair(taker.take())
    with pytest.raises(Conflict):
        pair.hall.draw()
    taker.wire.is_down = False
    pair.send()
    pair.hall.draw()
    assert pair.send() is None
    pair.assert_alike()


def test_a_second_laptop_is_refused(taker):
    taker.pair(taker.take())
    assert refusal(Taker(taker.hall, taker.wire).take()) == (409, "held_elsewhere")


def test_a_publication_whose_answer_was_lost_is_sent_again_with_no_question(wire):
    pair = Pair(Hall(4), wire)
    wire.answers_to_lose = [lambda said: True]
    assert refusal(pair.publish()) == (503, "server_unreachable")
    assert pair.publish().json()["url"] == pair.publish().json()["url"] == pair.mirror.url
    assert Tournament.objects.filter(owner=wire.user).count() == 1
    pair.assert_alike()


def test_with_no_line_a_hand_back_changes_nothing(pair):
    pair.wire.is_down = True
    assert refusal(pair.api.delete(pair.path)) == (503, "server_unreachable")
    assert post_a_hand(pair.api, pair.hall.tournament).status_code == 201


def test_a_hand_back_whose_answer_was_lost_leaves_one_writer_and_ends_by_itself(pair):
    pair.wire.answers_to_lose = [lambda said: said["hands_back"]]
    assert refusal(pair.api.delete(pair.path)) == (503, "leaving")
    assert refusal(post_a_hand(pair.api, pair.hall.tournament)) == (409, "held_elsewhere")
    pair.send()
    assert (pair.status["state"], pair.status["behind"]) == ("returned", 0)
    pair.assert_alike()


def test_a_reclaimed_laptop_is_told_and_keeps_what_it_has(pair):
    pair.hall.post(1, hand(0))
    pair.send()
    pair.hall.post(1, hand(1, 3))
    assert [reclaim(pair).status_code for _tap in range(2)] == [200, 200]
    assert post_a_hand(pair.wire.api, pair.copy, 1).json()["state"]["score"] == [2, 0]

    pair.send()
    assert (pair.status["state"], pair.status["behind"]) == ("reclaimed", 1)
    assert "taken back" in pair.status["error"]
    assert pair.hall.match(1).state["score"] == [1, 3]
    assert pair.copy.matches.get(number=1).state["score"] == [2, 0]
    assert refusal(post_a_hand(pair.api, pair.hall.tournament)) == (409, "held_elsewhere")
    assert refusal(pair.api.delete(pair.path)) == (409, "held_elsewhere")
    assert pair.api.get(f"/api/v1/tournaments/{pair.hall.slug}/archive/").status_code == 200


def test_taken_again_it_has_the_same_address_and_the_old_copy_is_in_the_bin(pair):
    pair.api.delete(pair.path)
    post_a_hand(pair.wire.api, pair.copy)
    asked = {"server": SERVER, "token": pair.wire.token, "slug": pair.copy.slug}
    assert pair.api.post("/api/v1/mirrors/", asked).json()["slug"] == pair.hall.slug
    assert Tournament.with_binned.get(id=pair.hall.id).binned_at
    pair.hall.id = Tournament.objects.get(slug=pair.hall.slug).id
    pair.hall.post(2, hand(0))
    assert pair.send() is None
    assert pair.copy.matches.get(number=2).state["score"] == [2, 0]
    pair.assert_alike()


@pytest.fixture
def restored(pair):
    """The laptop went back to before match 1 ended, and has played on since."""
    backup = archive_file(pair.hall.tournament)
    pair.hall.win(1)
    pair.send()
    with pytest.raises(NeedsConfirmation) as needed:
        open_archive(pair.hall.organizer, backup, Consent(answers=frozenset()))
    agreed = Consent(answers=frozenset([needed.value.question.key]))
    pair.hall.id = open_archive(pair.hall.organizer, backup, agreed)[0].id
    for _hand in range(5):
        pair.hall.post(2, hand(0))
    pair.send()
    return pair


def test_an_old_backup_never_rolls_the_mirror_back_unasked(restored):
    assert restored.status["state"] == "outrun"
    assert restored.copy.matches.get(number=1).status == "finished"
    assert refusal(restored.api.delete(restored.path)) == (409, "outrun")
    assert refusal(restored.publish()) == (409, "already_there")
    assert restored.copy.matches.get(number=1).status == "finished"


def choose(pair, label):
    client = signed_in(pair.hall)
    question = press(client.get(f"/o/{pair.hall.slug}/mirror/"), label)
    assert all(f"Jogos encerrados: {n}" in text_of(question) for n in (0, 1))
    confirm(client, question)
    pair.hall.id = Tournament.objects.get(slug=pair.hall.slug).id


def test_the_organizer_may_bring_the_servers_copy(restored):
    choose(restored, "Trazer a cópia do servidor")
    assert (restored.status["state"], restored.hall.match(1).status) == ("sending", "finished")
    restored.assert_alike()


def test_the_organizer_may_send_the_laptops_copy_and_the_other_goes_to_the_bin(restored):
    earlier = restored.copy
    choose(restored, "Enviar a cópia deste computador")
    assert (restored.copy.slug, restored.copy.owner) == (earlier.slug, earlier.owner)
    assert restored.copy.version > earlier.version
    assert Tournament.with_binned.get(id=earlier.id).matches.get(number=1).status == "finished"
    restored.assert_alike()


def test_a_laptop_that_is_cut_off_plays_on_alone(pair):
    reclaim(pair)
    pair.send()
    client = signed_in(pair.hall)
    confirm(client, press(client.get(f"/o/{pair.hall.slug}/mirror/"), "Desligar do servidor"))
    assert post_a_hand(pair.api, pair.hall.tournament).status_code == 201
    assert not Mirror.objects.exists()


def test_an_account_is_not_closed_while_its_tournament_is_with_a_laptop(pair):
    assert obstacle_to_closing(pair.wire.user).code == "held_elsewhere"
    reclaim(pair)
    assert obstacle_to_closing(pair.wire.user) is None


def test_the_dashboard_says_where_it_is_held_and_how_far_behind(wire):
    pair = Pair(Hall(4), wire)

    def dashboard(hall=pair.hall):
        return text_of(signed_in(hall).get(f"/o/{hall.slug}/"))

    assert "O torneio está só neste computador." in dashboard()
    pair.publish()
    assert "O torneio está neste computador. A página pública está em dia." in dashboard()
    wire.is_down = True
    pair.hall.post(1, hand(0))
    pair.hall.post(1, hand(0))
    pair.send()
    assert "Faltam enviar 2 alterações à página pública. Sem conexão desde as" in dashboard()
    there = Hall.of(pair.copy)
    there.user = wire.user
    assert "O torneio está em um notebook, e aqui é só para consulta." in dashboard(there)


@pytest.mark.parametrize("label", ["Trazer a cópia do servidor", "Enviar a cópia deste computador"])
def test_a_choice_whose_answer_was_lost_stops_no_play_and_can_be_made_again(restored, label):
    restored.wire.answers_to_lose = [
        lambda said: said.get("replace") or said.get("only_looks") is False
    ]
    choose(restored, label)
    restored.send()
    assert restored.status["state"] == "outrun"
    restored.hall.post(2, hand(1))
    client = signed_in(restored.hall)
    answer = press(client.get(f"/o/{restored.hall.slug}/mirror/"), label)
    if 'name="confirmed"' in answer.text:
        confirm(client, answer)
    restored.hall.id = Tournament.objects.get(slug=restored.hall.slug).id
    assert restored.status["state"] == "sending"
    restored.assert_alike()


def test_a_take_down_that_was_lost_is_no_leave_to_replace_the_servers_copy(pair):
    pair.api.delete(pair.path)
    post_a_hand(pair.wire.api, pair.copy)
    pair.wire.answers_to_lose = [lambda said: said.get("only_looks") is False]
    pair.api.post(
        "/api/v1/mirrors/", {"server": SERVER, "token": pair.wire.token, "slug": pair.copy.slug}
    )
    cut_off(pair.hall.id, pair.hall.organizer, Consent())
    assert refusal(pair.publish()) == (409, "already_there")


def test_a_tournament_whose_records_differ_does_not_leave(wire):
    taker = Taker(Hall(4), wire)
    taker.hall.matches.filter(number=1).update(event_count=3)
    assert refusal(taker.take()) == (400, "record_differs")
    assert not taker.hall.tournament.is_held_elsewhere


def test_a_laptop_restored_to_before_its_hand_back_says_what_it_never_sent(pair):
    pair.api.delete(pair.path)
    Tournament.objects.filter(id=pair.hall.id).update(custody="mirrored")
    Mirror.objects.update(state="sending")
    pair.hall.win(1)
    assert refusal(pair.api.delete(pair.path)) == (409, "held_elsewhere")
    assert "never sent: 1." in pair.status["error"]


def test_another_organizer_who_moves_it_is_not_removed_meanwhile_and_ousts_no_founder(wire):
    hall = Hall(4)
    helper = invite_official(hall.id, hall.organizer, "Bia", "organizer")
    asked = {"server": SERVER, "token": helper.token, "slug": hall.slug}
    taker = Taker(hall, wire)
    pair = taker.pair(taker.take(**asked))
    here = pair.hall.tournament.staff
    with pytest.raises(Conflict, match="Hand it back first"):
        revoke_official(pair.hall.id, Actor(link_ids=(here.first().id,)), here.get(name="Bia").id)

    here.filter(id=here.first().id).update(revoked=True)
    Mirror.objects.update(state="outrun")
    assert refusal(pair.publish(token=pair.mirror.key, replace=True)) == (409, "links_in_use")


def test_a_take_back_warns_of_a_laptop_in_use_and_can_be_undone(pair):
    there = Client()
    there.force_login(pair.wire.user)
    question = there.post(f"/o/{pair.copy.slug}/mirror/reclaim/")
    assert "ainda está conectado" in text_of(question)
    confirm(there, question)
    pair.hall.win(1)
    pair.send()
    assert refusal(pair.publish()) == (409, "held_elsewhere")

    here = signed_in(pair.hall)
    page = here.get(f"/o/{pair.hall.slug}/mirror/")
    confirm(here, press(page, "Pôr na internet", server=SERVER, token=pair.wire.token))
    pair.hall.win(2)
    assert pair.send() is None
    pair.assert_alike()


def test_a_sign_up_that_arrives_after_the_take_down_is_kept_on_screen(taker):
    taker.pair(taker.take())
    answer = Client().post(f"/s/{taker.hall.slug}/", {"player_0": "Zé Neto", "player_1": "Bia"})
    assert (answer.status_code, "Zé Neto" in answer.text) == (409, True)
    assert "não foi salva" in text_of(answer)


def test_an_exchange_that_comes_just_after_a_hand_back_changes_nothing(pair):
    assert pair.api.delete(pair.path).status_code == 204
    pair.send()
    assert (pair.status["state"], pair.status["error"]) == ("returned", None)
