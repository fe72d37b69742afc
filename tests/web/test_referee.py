import json

import pytest

from tests.events import event, hand, infraction, score
from tests.hall import Hall
from tests.web.conftest import guards, signed_in, text_of
from tests.web.taps import Tap, confirm_infraction, tap

pytestmark = pytest.mark.django_db


def test_a_timed_matchs_first_hand_starts_the_clock_and_a_double_tap_counts_once():
    hall = Hall(8)
    tapped = tap(signed_in(hall), hall, hand(0))
    first = tapped.answer
    assert (first["outcome"], first["events"], first["match"]["score"]) == ("saved", 2, [1, 0])
    assert tapped.send().answer == first
    assert [stored.body["type"] for stored in hall.match(1).events.all()] == ["start", "hand"]


def test_a_repeat_after_someone_elses_entry_does_not_claim_to_have_seen_it(hall, organizer):
    tapped = tap(organizer, hall, hand(0))
    hall.post(1, hand(1, 3))
    again = tapped.send().answer
    assert (again["outcome"], again["events"], again["match"]["events"]) == ("saved", 2, 3)


def test_the_second_of_two_referees_sees_what_was_entered(hall, organizer):
    second = Tap(organizer, hall, hand(0))
    hall.post(1, hand(1, 3))
    told = second.send().answer
    assert (told["outcome"], told["match"]["score"]) == ("stale", [0, 3])
    assert told["entered"] == [f"+3 D4 · por {hall.user.username}"]


def test_a_tap_for_sides_that_have_changed_is_never_credited_to_the_new_ones(hall, organizer):
    hall.win(1)
    hall.win(2)
    waiting = Tap(organizer, hall, hand(0), number=4)
    hall.beat(4, 1)
    assert (waiting.send().outcome, hall.match(4).event_count) == ("other_sides", 0)


def test_an_entry_that_ends_the_match_on_time_is_confirmed_first():
    hall = Hall(8)
    hall.post(1, event("start", elapsed=3600), score(7, 5))
    tapped = tap(signed_in(hall), hall, hand(1, 3))
    assert "Vitória de D8, no tempo" in tapped.question
    assert hall.match(1).status == "playing"
    tapped.confirm()
    assert hall.match(1).state["reason"] == "time"


def test_starting_a_match_whose_side_is_called_elsewhere_is_confirmed_first():
    hall = Hall(4, {"format": "round-robin"})
    tapped = tap(signed_in(hall), hall, hand(0), number=3)
    assert tapped.answer["question"]["text"].endswith("Jogo 1 · Jogo 2")
    assert not hall.match(3).has_begun
    tapped.confirm()
    assert [hall.match(n).table for n in (1, 2)] == [None, None]
    assert hall.match(3).has_begun


def test_an_undo_that_reaches_a_begun_match_is_confirmed_first(hall, organizer):
    hall.win(1)
    hall.win(2)
    hall.post(4, hand(0))
    tapped = tap(organizer, hall, {"type": "undo"})
    assert ("O jogo 4, D1 × D2, deixa de valer" in tapped.question, hall.sides(4)) == (True, [1, 2])
    tapped.confirm()
    assert hall.sides(4) == [None, 2]


def test_only_the_infractions_that_apply_are_offered(hall, organizer):
    def offered(side):
        groups = organizer.get(f"/r/{hall.slug}/1/infraction/?side={side}").context["page"].groups
        return {charge.offence.code for group in groups for charge in group.charges}

    hall.post(1, score(11, 2, dealer=1))
    assert offered(1) - offered(0) == {
        "burned_card",
        "burned_card_accident",
        "misdeal_opponent",
        "misdeal_own_side",
        "saw_partner_cards",
    }


def test_another_sanction_needs_its_reason(hall, organizer):
    address = f"/r/{hall.slug}/1/infraction/?side=0&code=saw_deck&sanction=warning"
    refusal = confirm_infraction(organizer, hall, address).answer
    assert (refusal["message"].endswith("anote o motivo."), refusal["article"]) == (True, "25")
    confirm_infraction(organizer, hall, address, note="Sem querer")
    assert hall.match(1).events.get().body["sanction"] == "warning"


def test_warnings_from_earlier_matches_are_shown(hall, organizer):
    hall.post(1, infraction("misconduct", 0), infraction("misconduct", 1))
    hall.win(1)
    hall.win(2)
    assert (
        "1 advertência anterior"
        in organizer.get(f"/r/{hall.slug}/4/infraction/?side=0&code=other").text
    )


def test_a_written_score_is_checked(hall, organizer):
    refused = tap(organizer, hall, {"type": "written"}, typed={"score": [12, 13]})
    assert "Uma queda não termina em 12 × 13" in refused.answer["message"]
    tap(organizer, hall, {"type": "written"}, typed={"score": [7, 3], "dealer": 2})
    assert (hall.match(1).state["score"], hall.match(1).state["dealer"]) == ([7, 3], 2)


@pytest.mark.parametrize("text", ["{", "[" * 5000, "9" * 5000, '{"key": "a"}'], ids=range(4))
def test_an_unreadable_tap_is_a_message(hall, organizer, text):
    answer = organizer.post(f"/r/{hall.slug}/1/taps/", text, "application/json")
    assert (answer.status_code, answer.json()["outcome"]) == (400, "refused")
    assert "Não foi possível ler" in answer.json()["message"]


def test_the_same_hand_from_a_second_referee_is_questioned(hall, client):
    hall.post(1, event("start"), hand(0))
    client.post(f"/join/{hall.link.token}/")
    tapped = tap(client, hall, hand(0))
    assert hall.match(1).state["score"] == [1, 0]
    tapped.confirm()
    tap(client, hall, hand(0))
    assert hall.match(1).state["score"] == [3, 0]


def test_a_walkover_in_the_middle_of_a_match_is_confirmed_first(hall, organizer):
    hall.post(1, event("start"), hand(0))
    tapped = tap(organizer, hall, event("walkover", absent=[0]))
    assert hall.match(1).status == "playing"
    tapped.confirm()
    assert hall.match(1).state["winner"] == 1


def test_a_page_of_version_one_that_is_still_open_empties_its_queue(hall, organizer):
    def send(tapped, **fields):
        sent = guards(hall, 1) | {"event": json.dumps(tapped), **fields}
        return organizer.post(f"/r/{hall.slug}/1/", sent, headers={"X-Queued": "1"}).json()

    assert send(hand(0, 3), is_play="1") == {"expected": 2, "score": [3, 0], "onPaper": False}
    assert send({"type": "written", "score": [7, 3]})["score"] == [7, 3]
    assert send(hand(1), expected=2)["code"] == "stale"
    assert 'value="walkover"' in send(event("walkover", absent=[0]))["asks"]
    send(event("walkover", absent=[0]), confirmed="walkover")
    assert hall.match(1).state["winner"] == 1


def test_a_table_on_paper_shows_no_score_and_a_sanction_there_asks_for_it(hall, organizer):
    hall.post(1, event("start"))
    assert "No papel" in organizer.get(f"/r/{hall.slug}/").text
    address = f"/r/{hall.slug}/1/infraction/?side=0&code=saw_deck&points=3"
    assert "Informe o placar antes" in organizer.get(address).text
    confirm_infraction(organizer, hall, address + "&score_0=7&score_1=4")
    assert hall.match(1).state["score"] == [7, 7]


def test_a_wrong_count_offers_article_9_and_playing_on_asks_before_it_disqualifies(hall, organizer):
    hands = ["3O ae, jc kp", "2o Ke Jp", "6o 6e 6c", "7o 7e 7c"]
    tap(organizer, hall, event("deal", vira="4o"), typed={"typed": hands})
    assert "code=misdeal_opponent" in organizer.get(f"/r/{hall.slug}/1/?depth=card").text
    tapped = tap(organizer, hall, event("play", seat=0, card="3o"))
    assert ("Art. 9 III" in tapped.question, hall.match(1).status) == (True, "playing")
    tapped.confirm()
    assert hall.match(1).state["disqualified"] == [0]


@pytest.mark.parametrize(("closing", "events"), [("3o", 6), ("4e", 4)])
def test_23_two_cards_at_once_are_saved_only_if_the_first_earns_the_lead(
    hall, organizer, closing, events
):
    plays = [event("play", seat=seat, card=card) for seat, card in enumerate(["6o", "7o", "Qo"])]
    hall.post(1, event("deal", vira="4o"), *plays)
    assert "Duas cartas de uma vez" in organizer.get(f"/r/{hall.slug}/1/").text
    tap(organizer, hall, *(event("play", seat=3, card=card) for card in (closing, "2o")))
    assert hall.match(1).event_count == events


@pytest.mark.parametrize(
    ("cards", "says"),
    [
        ({"trick0seat0": "3p", "trick0seat1": "5o"}, ["1ª rodada: Dupla B, com 5♦", "Art. 1 e-g"]),
        (
            {"trick0seat0": "3p", "trick0seat1": "3o", "trick1seat0": "Ko", "trick1seat1": "Jo"},
            ["A mão é da Dupla A", "15 II"],
        ),
        ({"trick0seat0": "4o"}, ["já saiu"]),
    ],
)
def test_anyone_can_ask_who_won(client, cards, says):
    text = text_of(client.get("/checker/", {"vira": "4o", **cards}))
    assert [each for each in says if each not in text] == []
