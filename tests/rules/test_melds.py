"""The meld options, each of which the founding documents require."""

import random
from itertools import permutations, product

import pytest

from rules.cards import JOKER, RANKS, Card, Suit, deck_of, typed_cards
from rules.catalogue import find_ruleset
from rules.melds.batida import melds_of
from rules.melds.melder import Melder
from rules.terms import Terms


def ask(ruleset, question, options=None, **typed):
    terms = Terms.of(find_ruleset(ruleset), options or {})
    return terms.ruleset.checker(terms.options, {"q": question, **typed}).finding


def is_meld(cards, ruleset="buraco-fechado", **options):
    return ask(ruleset, "meld", options, cards=cards).is_yes


def test_a_run_is_three_in_one_suit_with_no_wrap():
    assert [*map(is_meld, ["6c 4c 5c", "4c 5c", "4c 5c 6o", "Kc Ac 2c 3c"])] == [
        True,
        False,
        False,
        False,
    ]


@pytest.mark.parametrize(("most", "legal"), [(0, 1), (1, 2), (2, 3), ("any", 4)])
def test_wilds_in_one_meld(most, legal):
    melds = ["5c 6c 7c", "5c JK 7c", "5c JK 2o", "5c JK 2o JK"]
    assert [is_meld(m, wilds_per_meld=most) for m in melds] == [n < legal for n in range(4)]


def test_wilds_in_sets_or_in_runs_only():
    assert is_meld("9c 9o JK")
    assert not is_meld("9c 9o JK", wilds_in_sets=False)
    assert is_meld("9c 10c JK", wilds_in_sets=False)


def test_a_wild_at_the_end_of_a_run_only_when_going_out():
    only = {"wild_at_end": "going_out"}
    assert is_meld("5c 6c JK")
    assert (is_meld("5c 6c JK", **only), is_meld("5c JK 7c", **only)) == (False, True)
    assert ask("buraco-fechado", "meld", only, cards="5c 6c JK", going_out="on").is_yes


@pytest.mark.parametrize("cards", ["Ae 2e 2o", "2e 2o 4e"])
def test_a_natural_two(cards):
    assert is_meld(cards)
    assert not is_meld(cards, natural_two=False)


@pytest.mark.parametrize(("most", "is_canastra"), [(1, False), (2, True)])
def test_wilds_in_a_canastra(most, is_canastra):
    options = {"wilds_per_meld": "any", "wilds_in_canastra": most}
    finding = ask("canastra", "meld", options, cards="4e 5e JK 7e 2o 9e 10e")
    assert (finding.is_yes, "bonus" in finding.reason.values) == (True, is_canastra)


@pytest.mark.parametrize(
    ("suits", "legal"),
    [("three", [1, 1, 0, 0]), ("different", [1, 0, 1, 0]), ("any", [1, 1, 1, 1])],
)
def test_suits_in_a_set(suits, legal):
    sets = ["9c 9o 9p", "9c 9o 9p 9c", "9c 9o 9p 9e", "9c 9c 9o"]
    assert [is_meld(cards, set_suits=suits) for cards in sets] == [*map(bool, legal)]


def test_the_ace_low_only_or_also_high():
    assert [is_meld(run) for run in ("Ac 2c 3c", "Qc Kc Ac")] == [True, True]
    assert [is_meld(run, ace="low") for run in ("Ac 2c 3c", "Qc Kc Ac")] == [True, False]


def test_taking_the_discard_pile():
    def may(ruleset, **typed):
        return ask(ruleset, "pile", top="7c", **typed).is_yes

    assert may("buraco-aberto")
    assert may("buraco-fechado", tabled="Qo Ko Ao / 4c 5c 6c")
    assert may("buraco-fechado", hand="Kp 8c JK")
    assert not may("buraco-fechado", hand="8c Kp", tabled="9c 10c Jc")


@pytest.mark.parametrize(("top", "hand"), [("JK", "4p 7p 2c"), ("4p", "8p 2c 2o JK")])
def test_the_pile_is_taken_for_a_run_with_many_wilds_inside(top, hand):
    assert ask("canastra", "pile", {"wild_at_end": "going_out"}, top=top, hand=hand).is_yes


def test_a_discarded_wild_locks_the_pile():
    assert ask("buraco-aberto", "pile", top="2c").is_yes
    assert not ask("buraco-aberto", "pile", {"wild_locks_pile": True}, top="2c").is_yes


def test_a_black_three_locks_the_pile_in_tranca():
    assert "locks" in ask("tranca", "pile", {"taking_pile": "free"}, top="3p").reason.text


def test_moving_a_tabled_card():
    def may(moving, card, replacement):
        typed = {"meld": "5c JK 7c", "card": card, "replacement": replacement}
        return ask("buraco-aberto", "move", {"moving_cards": moving}, **typed).is_yes

    assert may("joker", "JK", "6c")
    assert [may("never", "JK", "6c"), may("joker", "JK", "6o"), may("joker", "5c", "8c")] == [
        False
    ] * 3


def test_going_out_with_nine_and_a_discard_or_with_all_ten():
    only_as_ten, with_a_discard = "3p 4p 6p 5p 9e 9o 9p Jo Qo Ko", "3p 4p 5p Kc 9e 9o 9p Jo Qo Ko"
    assert ask("pife", "batida", cards=only_as_ten).reason.values["n"] == 10
    assert str(ask("pife", "batida", cards=with_a_discard).reason.values["card"]) == "K♥"
    assert "card" in ask("pife", "batida", {"going_out": "nine"}, cards=only_as_ten).reason.values


def test_a_vulneravel_opening_needs_its_minimum():
    def opens(**typed):
        return ask("buraco-fechado", "opening", melds="Ac Ao Ap / Kc Ko Kp", **typed).is_yes

    assert [
        opens(score="1500"),
        opens(score="1500", again="on"),
        opens(score="1495", again="on"),
    ] == [True, False, True]


def test_cards_as_people_type_them():
    assert typed_cards("10♥\ufe0f, qP coringa A♠2♦") == ["10c", "Qp", "JK", "Ae", "2o"]


def plain_meld(cards, options):
    """Written from the definitions, for cards with no wild among them."""
    suits = {card.suit for card in cards}
    if len({card.rank for card in cards}) == 1:
        return {"any": True, "three": len(suits) == 3, "different": len(suits) == len(cards)}[
            options.set_suits
        ]
    ladder = [*RANKS, "A"] if options.ace == "low_or_high" else [*RANKS]
    ranks = sorted(card.rank for card in cards)
    return len(suits) == 1 and any(sorted(ladder[n : n + len(cards)]) == ranks for n in range(14))


def brute_meld(cards, melder):
    """Each wild as every card that could matter."""
    wilds, options = [card for card in cards if melder.is_wild(card)], melder.options
    plain = [card for card in cards if not melder.is_wild(card)]
    kin = [
        c
        for c in deck_of(RANKS).values()
        if any(c.suit == p.suit or c.rank == p.rank for p in plain[:1] or wilds)
    ]
    for stand_ins in product(kin, repeat=len(wilds)):
        used = sum(wild != card for wild, card in zip(wilds, stand_ins, strict=True))
        whole = [*plain, *stand_ins]
        is_set = len({card.rank for card in whole}) == 1
        is_allowed = options.wilds_per_meld == "any" or used <= options.wilds_per_meld
        if (
            is_allowed
            and used < len(cards)
            and (options.wilds_in_sets or not (is_set and used))
            and plain_meld(whole, options)
        ):
            return True
    return False


def brute_batida(cards, melder):
    subsets = {
        mask
        for mask in range(2 ** len(cards))
        if mask.bit_count() > 2
        and brute_meld([c for n, c in enumerate(cards) if mask >> n & 1], melder)
    }
    splits = (some for n in (1, 2, 3) for some in permutations(subsets, n))
    return any(
        sum(s) == 2 ** len(cards) - 1 and sum(m.bit_count() for m in s) == len(cards)
        for s in splits
    )


def test_the_batida_search_agrees_with_brute_force():
    chance, answers = random.Random(6), []
    for _ in range(60):
        choices = {
            "wilds_per_meld": [0, 1, 2, "any"],
            "wilds_in_sets": [True, True, False],
            "set_suits": ["three", "different", "any"],
            "ace": ["low", "low_or_high"],
        }
        options = {name: chance.choice(values) for name, values in choices.items()} | {
            "jokers": True
        }
        melder = Terms.of(find_ruleset("cacheta"), options).options.melder(
            Card(chance.choice("QK3"), Suit.COPAS)
        )
        cards = []
        for size in (3, 3, chance.choice([3, 4])):
            first, suit = chance.choice([0, 1, 2, 10]), chance.choice([*Suit])
            run = [Card([*RANKS, "A"][first + n], suit) for n in range(size)]
            cards += (
                run
                if chance.random() < 0.6
                else [Card(RANKS[first], s) for s in chance.sample([*Suit], size)]
            )
        cards[chance.randrange(9)] = chance.choice(
            [JOKER, JOKER, *deck_of(("A", "4")).values()][:6]
        )
        if sum(map(melder.is_wild, cards)) > 2:
            continue
        answers.append(melds_of(melder, cards) is not None)
        assert answers[-1] == brute_batida(cards, melder), (cards, options)
    assert min(answers.count(True), answers.count(False)) >= 10


def test_with_any_number_of_wilds_no_subset_is_judged_twice(monkeypatch):
    judged, readings = [], Melder.readings
    monkeypatch.setattr(
        Melder,
        "readings",
        lambda self, cards, **k: judged.append(cards) or readings(self, cards, **k),
    )
    options = {"wilds_per_meld": "any", "wilds_in_sets": False, "jokers": True, "ace": "low"}
    melder = Terms.of(find_ruleset("cacheta"), options).options.melder(Card("4", Suit.COPAS))
    assert melds_of(melder, melder.stock.cards("JK JK JK JK 5c 5o 9p Ke 8o Qc".split())) is None
    assert len(judged) == len({*judged}) <= 2**10
