"""Buraco, Cacheta, Nap, UNO and Dorminhoco. A test named "required" is a founding rule."""

import pytest

from rules.catalogue import RULESETS
from rules.refusal import Refusal
from scoring import replay, summarise
from tests.rules.test_melds import ask

LIMPA, SUJA = "4p 5p 6p 7p 8p 9p 10p".split(), "4c 5c 2o 7c 8c 9c 10c".split()
NAP_HANDS = [h.split() for h in ("Kc 2o 3o 4o 5o", "Ac 2e 3e 4e 5e", "2p 6o 7o 8o 9o")]


def state(ruleset, *events, **options):
    return summarise(replay({"ruleset": ruleset, "options": options, "events": [*events]}))


def refused(ruleset, *events, **options):
    with pytest.raises(Refusal) as raised:
        state(ruleset, *events, **options)
    assert raised.value.index == len(events) - 1
    return raised.value.code


def hand(**fields):
    return {"type": "hand", **fields}


def counted(first, second=None):
    return hand(sides=[{"morto": True, **first}, {"morto": True, **(second or {})}])


def fault(code, side, **fields):
    return {"type": "infraction", "code": code, "side": side, **fields}


def bids(*tricks, first=0):
    return [{"type": "bid", "seat": (first + n) % 3, "tricks": t} for n, t in enumerate(tricks)]


def plays(first, *cards):
    return [{"type": "play", "seat": (first + n) % 3, "card": c} for n, c in enumerate(cards)]


def test_required_buraco_is_played_from_the_dealers_right_who_alone_may_draw_again():
    start = {"type": "start", "dealer": 3}
    assert state("buraco-aberto", start)["first_player"] == 0
    assert state("buraco-aberto", start, hand(points=[5, 5]))["first_player"] == 1
    assert state("buraco-aberto", fault("second_draw", 1))["score"] == [0, -100]


def test_required_twos_and_jokers_are_wild_and_the_class_comes_from_the_cards():
    with_joker = [name.replace("2o", "JK") for name in SUJA]
    scores = [
        state("buraco-aberto", counted({"melds": [m]}))["score"][0]
        for m in (LIMPA, SUJA, with_joker)
    ]
    assert scores == [50 + 200, 55 + 100, 65 + 100]


def test_required_no_three_is_melded_in_tranca_so_a_suja_stays_suja():
    assert refused("tranca", counted({"melds": [["3c", "3p", "3e"]]})) == "illegal_meld"
    assert refused("tranca", counted({"melds": [["Ac", "2c", "3c"]]})) == "illegal_meld"
    assert state("tranca", counted({"melds": [["2p", *LIMPA]]}))["score"][0] == 80 + 100


def test_required_trancas_threes():
    threes = counted({"melds": [SUJA], "red_threes": 1}, {"red_threes": 1, "held": ["3p", "3o"]})
    assert state("tranca", threes)["score"] == [70 + 100 + 100, -300]


def test_required_half_the_target_is_vulneravel_from_the_next_hand():
    half, small = hand(points=[1500, 1490]), {"melds": [["4o", "5o", "6o"]]}
    assert state("buraco-aberto", half)["vulnerable"] == [0]
    assert state("tranca", half)["vulnerable"] == []
    assert refused("buraco-aberto", half, counted(small)) == "illegal_meld"
    assert state("buraco-aberto", half, counted({}, small))["score"] == [1500, 1505]


def test_counts_give_what_the_cards_do():
    cards = {"melds": [LIMPA, SUJA], "held": ["Ae"], "went_out": True}
    counts = {"counts": {"limpas": 1, "sujas": 1, "tabled": 105, "held": 15}, "went_out": True}
    assert (
        state("canastra", counted(cards))["score"]
        == state("canastra", counted(counts))["score"]
        == [490, 0]
    )


@pytest.mark.parametrize(
    ("ruleset", "event", "code"),
    [
        (
            "canastra",
            counted({"melds": [LIMPA], "went_out": True}, {"melds": [SUJA], "went_out": True}),
            "illegal_batida",
        ),
        (
            "canastra",
            counted({"melds": [LIMPA], "went_out": True, "morto": False}),
            "illegal_batida",
        ),
        ("canastra", counted({"held": ["JK"] * 3}, {"held": ["JK"] * 2}), "duplicate_card"),
        ("canastra", counted({"counts": {"limpas": 2, "tabled": 35}}), "invalid_points"),
        ("canastra", counted({"counts": {"tabled": 2000}}), "invalid_points"),
        ("canastra", hand(points=[123, 0]), "invalid_points"),
        ("tranca", counted({"held": ["JK"]}), "invalid_card"),
        ("tranca", counted({"red_threes": 3}, {"red_threes": 2}), "duplicate_card"),
        ("cacheta", hand(winner=0, cards=8), "illegal_batida"),
        ("cacheta", hand(winner=0, vira="4p", shown=[*LIMPA, "4p", "4c"]), "duplicate_card"),
        ("cacheta", hand(points=[-1, -1]), "invalid_points"),
        ("cacheta", hand(winner=0, points=[0, -1]), "invalid_event"),
        ("cacheta", {"type": "game", "score": [3, 2]}, "invalid_score"),
        ("nap", hand(declarer=0, bid=3, tricks=6), "invalid_points"),
        ("nap", hand(declarer=0, bid=6, tricks=5), "invalid_bid"),
        ("nap", hand(points=[3, 3]), "invalid_points"),
        ("uno", hand(points=[30, 20]), "invalid_points"),
        ("pife", hand(points=[1, 1]), "invalid_points"),
        ("dorminhoco", hand(), "invalid_event"),
        ("truco-mineiro", {"type": "score", "score": [11, 4]}, "invalid_score"),
        ("truco-mineiro", {"type": "deal", "vira": "4p"}, "invalid_event"),
        ("truco-paulista", fault("misconduct", 0, sanction="points"), "invalid_event"),
    ],
)
def test_a_count_that_cannot_happen_is_refused(ruleset, event, code):
    assert refused(ruleset, event) == code


def test_required_going_out_is_nine_cards_in_melds():
    shown = "4p 5p 6p 9e 9o 9p Jo Qo Ko".split()
    assert state("cacheta", hand(winner=0, shown=shown))["score"] == [10, 9]
    assert refused("cacheta", hand(winner=0, shown=[*shown[:8], "Kc"])) == "illegal_batida"
    assert refused("cacheta", hand(winner=0, cards=10), going_out="nine") == "illegal_batida"


def test_required_cacheta_has_ten_lives_and_nine_cards_cost_one():
    assert state("cacheta", sides=3)["score"] == [10, 10, 10]
    assert state("cacheta", *[hand(winner=1, cards=9)] * 10, sides=3)["score"] == [0, 10, 0]


def test_those_who_fall_together_rank_by_their_lives_before():
    before = {"type": "score", "score": [1, 5, 2]}
    assert state("cacheta", before, hand(winner=1, cards=10), sides=3)["placings"] == [1, 2, 0]


def test_on_one_life_a_player_must_play():
    low = {"type": "score", "score": [1, 5]}
    assert refused("cachetao", low, hand(winner=1, folded=[0])) == "must_play"


def test_required_nap_seats_two_to_six():
    assert state("nap", sides=6)["deals"] == 12
    with pytest.raises(Refusal, match="at most 6"):
        state("nap", sides=7)


def test_required_the_highest_card_drawn_deals_first_and_the_ace_is_high():
    assert str(ask("nap", "dealer", cards="Kc Ao 2p").reason.values["card"]) == "A♦"


def test_required_five_cards_each_and_the_deal_moves_left():
    assert (
        refused("nap", {"type": "deal", "hands": [*NAP_HANDS[:2], ["2p"]]}, sides=3)
        == "invalid_event"
    )
    start = {"type": "start", "dealer": 2}
    assert state("nap", start, hand(declarer=0, bid=1, tricks=1), sides=3)["dealer"] == 0


def test_required_one_round_of_rising_bids_from_the_dealers_left():
    deal = {"type": "deal", "dealer": 0}
    assert refused("nap", deal, *bids(2), sides=3) == "out_of_turn"
    assert refused("nap", deal, *bids(3, 2, first=1), sides=3) == "invalid_bid"
    assert refused("nap", deal, *bids(1, 2, 3, 4, first=1), sides=3) == "invalid_bid"


def test_required_when_all_pass_the_dealer_must_bid():
    assert refused("nap", {"type": "deal"}, *bids(0, 0, 0), sides=3) == "invalid_bid"


def test_required_the_highest_bidder_names_trumps_and_leads():
    opening = [{"type": "deal"}, *bids(1, 2, 0)]
    assert refused("nap", *opening, *plays(1, "Ac"), sides=3) == "out_of_turn"
    assert state("nap", *opening, {"type": "trump", "suit": "p"}, sides=3)["turn"] == 1


def test_required_players_follow_suit_or_else_trump_or_discard():
    opening = [{"type": "deal", "hands": NAP_HANDS}, *bids(2, 0, 0), {"type": "trump", "suit": "p"}]
    assert refused("nap", *opening, *plays(0, "Kc", "2e"), sides=3) == "revoke"
    assert state("nap", *opening, *plays(0, "Kc", "Ac", "6o"), sides=3)["turn"] == 1
    assert state("nap", *opening, *plays(0, "Kc", "Ac", "2p"), sides=3)["turn"] == 2


def test_required_the_highest_trump_wins_else_the_highest_of_the_suit_led():
    assert [ask("nap", "trick", cards="Qc Ao Kc 2p", trump=s).reason.values["n"] for s in "pe"] == [
        4,
        3,
    ]


@pytest.mark.parametrize(("bid", "score"), [(5, [5, 0, 0]), (4, [0, 4, 4])])
def test_required_the_declarer_takes_exactly_the_bid(bid, score):
    tricks = [p for rank in "23456" for p in plays(0, f"{rank}p", f"{rank}o", f"{rank}c")]
    events = [{"type": "deal"}, *bids(bid, 0, 0), {"type": "trump", "suit": "p"}, *tricks]
    assert state("nap", *events, sides=3)["score"] == score


def test_nap_ends_after_its_deals_once_someone_leads():
    level = [hand(declarer=side, bid=2, tricks=2) for side in (0, 1)]
    assert state("nap", *level, deals=2)["status"] == "playing"
    assert state("nap", *level, level[1], deals=2)["placings"] == [1, 0]


def test_required_a_plus_four_is_legal_only_with_no_card_of_the_colour():
    def judged(**held):
        finding = ask("uno", "plus-four", colour="red", **held)
        return finding.is_yes, finding.reason.values["outcome"].text

    assert judged(blue="on") == (
        True,
        "Its player picks the colour, and the next draws four and is skipped.",
    )
    assert judged(challenged="on") == (True, "The challenger draws 6, and is skipped.")
    assert judged(red="on", challenged="on") == (False, "Its player draws 4.")


@pytest.mark.parametrize("code", ["early_joker", "showed_card"])
def test_required_dorminhocos_infractions(code):
    assert state("dorminhoco", fault(code, 1), sides=3)["score"] == [3, 2, 3]


def test_the_others_play_on_without_the_absent_and_the_disqualified():
    gone = [{"type": "walkover", "absent": [0]}, fault("marked_cards", 3)]
    playing = state("cacheta", *gone, hand(winner=2), sides=4, target=2)
    assert (playing["status"], playing["score"]) == ("playing", [2, 1, 2, 2])
    assert refused("cacheta", *gone, hand(winner=3), sides=4) == "not_applicable"
    over = state("cacheta", *gone, hand(winner=2, cards=10), sides=4, target=2)
    assert (over["winner"], over["placings"], over["disqualified"]) == (2, [2, 1, 0, 3], [3])


def test_at_the_time_limit_the_hand_is_finished_and_the_leader_wins():
    start = {"type": "start", "at": "2026-03-07T14:00:00-03:00"}
    late = hand(points=[100, 250], at="2026-03-07T14:50:00-03:00")
    ended = state("tranca", start, late, time_limit=2700)
    assert (ended["winner"], ended["reason"]) == (1, "time")


def test_an_edited_list_of_infractions_travels_with_the_record():
    own = [
        {
            "code": "phone",
            "article": "8",
            "title": "Celular {0}",
            "sanction": "points",
            "points": 50,
        }
    ]
    assert state("uno", fault("phone", 0), offences=own)["score"] == [-50, 0]
    assert refused("uno", fault("misdeal", 0), offences=own) == "invalid_event"


@pytest.mark.parametrize("ruleset", [r for r in RULESETS if not r.is_tallied], ids=lambda r: r.name)
def test_every_counted_game_has_all_five_kinds_of_sanction(ruleset):
    kinds = {offence.sanction for offence in ruleset.offences}
    assert kinds >= {"warning", "points", "void_hand", "match", "disqualify"}


@pytest.mark.parametrize(("size", "turn"), [(1, 0), (2, 2), (3, 2)])
def test_truco_with_one_two_or_three_a_side(size, turn):
    first = [{"type": "play", "seat": seat, "card": card} for seat, card in enumerate(["3p", "4o"])]
    assert state("truco-manilha-velha", {"type": "deal"}, *first, side_size=size)["turn"] == turn
