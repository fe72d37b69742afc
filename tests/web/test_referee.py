import json

import pytest

from tests.events import event, hand, infraction, score
from tests.hall import Hall
from tests.web.conftest import confirm, guards, signed_in

pytestmark = pytest.mark.django_db


def tap(client, hall, tapped, number=1, seen=None):
    form = (seen or guards(hall, number)) | {
        "event": json.dumps(tapped),
        "is_play": tapped["type"] == "hand",
    }
    return client.post(f"/r/{hall.slug}/{number}/", form, follow=True)


def test_a_timed_matchs_first_hand_starts_the_clock_and_a_double_tap_counts_once():
    hall = Hall(8)
    client, seen = signed_in(hall), guards(hall, 1)
    tap(client, hall, hand(0), seen=seen)
    again = tap(client, hall, hand(0), seen=seen)
    assert [stored.body["type"] for stored in hall.match(1).events.all()] == ["start", "hand"]
    assert not again.context["messages"]


def test_the_second_of_two_referees_is_told_and_sees_the_new_state(hall, organizer):
    seen = guards(hall, 1)
    hall.post(1, hand(1, 3))
    told = tap(organizer, hall, hand(0), seen=seen)
    assert "não foi salvo" in told.text
    assert told.context["match"].state["score"] == [0, 3]


def test_an_entry_that_ends_the_match_on_time_is_confirmed_first():
    hall = Hall(8)
    hall.post(1, event("start", elapsed=3600), score(7, 5))
    client = signed_in(hall)
    question = tap(client, hall, hand(1, 3))
    assert "Vitória de D8, no tempo" in question.text
    assert hall.match(1).status == "playing"
    confirm(client, question)
    assert hall.match(1).state["reason"] == "time"


def test_starting_a_match_whose_side_is_called_elsewhere_is_confirmed_first():
    hall = Hall(4, {"format": "round-robin"})
    client = signed_in(hall)
    question = tap(client, hall, hand(0), number=3)
    assert [card.match.number for card in question.context["elsewhere"]] == [1, 2]
    assert not hall.match(3).has_begun
    confirm(client, question)
    assert [hall.match(n).table for n in (1, 2)] == [None, None]
    assert hall.match(3).has_begun


def test_an_undo_that_reaches_a_begun_match_is_confirmed_first(hall, organizer):
    hall.win(1)
    hall.win(2)
    hall.post(4, hand(0))
    question = tap(organizer, hall, {"type": "void", "event": 0})
    assert [card.match.number for card in question.context["undone"]] == [4]
    confirm(organizer, question)
    assert hall.sides(4) == [None, 2]


def test_only_the_infractions_that_apply_are_offered(hall, organizer):
    def offered(side):
        groups = organizer.get(f"/r/{hall.slug}/1/infraction/?side={side}").context["groups"]
        return {charge.offence.code for _, charges in groups for charge in charges}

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
    assert "anote o motivo. (Art. 25)" in organizer.post(address, guards(hall, 1)).text
    organizer.post(address, guards(hall, 1) | {"note": "Sem querer"})
    assert hall.match(1).events.get().body["sanction"] == "warning"


def test_warnings_from_earlier_matches_are_shown(hall, organizer):
    hall.post(1, infraction("misconduct", 0), infraction("misconduct", 1))
    hall.win(1)
    hall.win(2)
    assert (
        "1 advertência anterior"
        in organizer.get(f"/r/{hall.slug}/4/infraction/?side=0&code=other").text
    )


def test_an_impossible_score_keeps_what_was_typed(hall, organizer):
    typed = guards(hall, 1) | {"side_0": 12, "side_1": 13}
    refused = organizer.post(f"/r/{hall.slug}/1/adjust/", typed)
    assert "Uma queda não termina em 12 × 13" in refused.text
    assert 'value="13"' in refused.text
    assert hall.match(1).event_count == 0


@pytest.mark.parametrize("text", ["{", "[" * 5000, "9" * 5000], ids=range(3))
def test_an_unreadable_tap_is_a_message(hall, organizer, text):
    answer = organizer.post(f"/r/{hall.slug}/1/", guards(hall, 1) | {"event": text}, follow=True)
    assert "Não foi possível ler" in answer.text


def test_the_same_hand_from_a_second_referee_is_questioned(hall, client):
    hall.post(1, event("start"), hand(0))
    client.post(f"/join/{hall.link.token}/")
    question = tap(client, hall, hand(0))
    assert hall.match(1).state["score"] == [1, 0]
    confirm(client, question)
    tap(client, hall, hand(0))
    assert hall.match(1).state["score"] == [3, 0]


def test_a_walkover_in_the_middle_of_a_match_is_confirmed_first(hall, organizer):
    hall.post(1, event("start"), hand(0))
    question = tap(organizer, hall, event("walkover", absent=[0]))
    assert hall.match(1).status == "playing"
    confirm(organizer, question)
    assert hall.match(1).state["winner"] == 1


def test_a_table_on_paper_shows_no_score_and_a_sanction_there_asks_for_it(hall, organizer):
    hall.post(1, event("start"))
    assert "No papel" in organizer.get(f"/r/{hall.slug}/").text
    address = f"/r/{hall.slug}/1/infraction/?side=0&code=saw_deck&points=3"
    assert "Informe o placar antes" in organizer.get(address).text
    organizer.post(address + "&score_0=7&score_1=4", guards(hall, 1))
    assert hall.match(1).state["score"] == [7, 7]


def test_a_wrong_count_offers_article_9_and_playing_on_asks_before_it_disqualifies(hall, organizer):
    address, hands = (
        f"/r/{hall.slug}/1/?depth=card",
        ["3O ae, jc kp", "2o Ke Jp", "6o 6e 6c", "7o 7e 7c"],
    )
    deal = guards(hall, 1) | {"event": json.dumps(event("deal", vira="4o")), "typed": hands}
    assert "code=misdeal_opponent" in organizer.post(address, deal, follow=True).text
    question = tap(organizer, hall, event("play", seat=0, card="3o"))
    assert ("Art. 9 III" in question.text, hall.match(1).status) == (True, "playing")
    confirm(organizer, question)
    assert hall.match(1).state["disqualified"] == [0]


@pytest.mark.parametrize(("closing", "events"), [("3o", 6), ("4e", 4)])
def test_23_two_cards_at_once_are_saved_only_if_the_first_earns_the_lead(
    hall, organizer, closing, events
):
    plays = [event("play", seat=seat, card=card) for seat, card in enumerate(["6o", "7o", "Qo"])]
    hall.post(1, event("deal", vira="4o"), *plays)
    assert "Duas cartas de uma vez" in organizer.get(f"/r/{hall.slug}/1/").text
    both = [json.dumps(event("play", seat=3, card=card)) for card in (closing, "2o")]
    organizer.post(f"/r/{hall.slug}/1/", guards(hall, 1) | {"event": both[0], "then": both[1]})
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
    text = client.get("/checker/", {"vira": "4o", **cards}).text
    assert [each for each in says if each not in text] == []
