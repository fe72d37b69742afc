"""Beyond the conformance records. The right values are model-labelled, from the house rules."""

import pytest

from rules import Refusal, find_ruleset
from rules.game import Options
from rules.gauderio.options import GauderioOptions
from rules.phrases import Voice
from rules.terms import Terms
from scoring import replay, summarise
from scoring.sheet import sheet_lines
from tests.events import appeal, game, infraction, score, verdict

RULESET = find_ruleset("truco-gauderio")


def part(calls="", winner=1, accepted=True, **more):
    return {"calls": calls.split(), "accepted": accepted, "winner": winner, **more}


def hand(**parts):
    return {"type": "hand", "truco": {"winner": 0}, **parts}


def played(*events, **options):
    return replay({"ruleset": RULESET.name, "options": options, "events": [*events]})


def state(*events, **options):
    return summarise(played(*events, **options))


def refusal(*events, **options):
    with pytest.raises(Refusal) as refused:
        played(*events, **options)
    return refused.value.code


def last_line(record):
    return sheet_lines(record, Voice(sides=["A", "B"]))[-1]


FALTA = hand(envido=part("falta"))


@pytest.mark.parametrize(
    ("said", "points", "spelt"),
    [
        ({"envido": part("envido")}, 2, "envido = 2"),
        ({"envido": part("real")}, 3, "real envido = 3"),
        ({"envido": part("envido real")}, 5, "envido 2 + real 3 = 5"),
        ({"envido": part("envido envido real")}, 7, "envido 2 + envido 2 + real 3 = 7"),
        ({"envido": part("envido envido", accepted=False)}, 2, "envido 2, envido, não quero = 2"),
        ({"envido": part("falta", accepted=False)}, 1, "falta, não quero = 1"),
        ({"envido": part("real falta")}, 14, "real, falta envido = 14"),
        ({"flor": part("flor", flores=2)}, 6, "2 flores × 3 = 6"),
        ({"flor": part("flor", accepted=False)}, 4, "com flor me achico = 4"),
        ({"flor": part("flor contraflor", flores=4)}, 12, "contraflor: 4 flores × 3 = 12"),
        (
            {"flor": part("flor contraflor", accepted=False, flores=3)},
            7,
            "contraflor, não quero: 2 flores × 3 + 1 = 7",
        ),
        ({"flor": part("flor resto", accepted=False)}, 4, "resto, não quero: flor 3 + 1 = 4"),
        ({"flor": part("flor resto")}, 20, "resto: 2 flores × 3 + falta 14 = 20"),
    ],
)
def test_the_sum_is_spelt_out(said, points, spelt):
    line = last_line(played(score(10, 0), hand(**said)))
    assert (line.score, line.consequence) == ((11, points), f"{spelt} to B; mão = 1 to A")


@pytest.mark.parametrize(
    ("said", "code"),
    [
        ({"envido": part()}, "invalid_points"),
        ({"envido": part("envido envido envido")}, "invalid_points"),
        ({"envido": part("falta real")}, "invalid_points"),
        ({"envido": part("real real")}, "invalid_points"),
        ({"flor": part()}, "invalid_points"),
        ({"flor": part("contraflor")}, "invalid_points"),
        ({"flor": part("flor resto contraflor")}, "invalid_points"),
        ({"flor": part("flor", flores=0)}, "invalid_points"),
        ({"flor": part("flor contraflor", flores=1)}, "invalid_points"),
        ({"flor": part("flor contraflor", flores=5)}, "invalid_points"),
        ({"truco": part("truco vale_quatro")}, "invalid_points"),
        ({"envido": part("falta"), "truco": part("retruco")}, "invalid_points"),
        ({"truco": None}, "invalid_event"),
        ({"truco": part(winner=2)}, "invalid_event"),
        ({"truco": {}}, "invalid_event"),
        ({"tentos": [1, 0]}, "invalid_event"),
        ({"truco": None, "tentos": [0, 0]}, "invalid_points"),
        ({"truco": None, "tentos": [2, -1]}, "invalid_points"),
    ],
)
def test_what_cannot_be_said(said, code):
    assert refusal(hand(**said)) == code


def test_one_against_one_goes_to_18_with_one_flor_a_side():
    assert state(FALTA, side_size=1)["games"] == [[0, 18]]
    assert refusal(hand(flor=part("flor", flores=2)), side_size=1) == "invalid_points"
    assert state(FALTA, side_size=1, target=30)["games"] == [[0, 30]]


def test_written_scores_are_capped_and_only_one_side_reaches_the_target():
    assert state(game(26, 20), score(23, 23), best_of=3)["games"] == [[24, 20]]
    assert state(score(23, 0), {"type": "hand", "tentos": [5, 2]})["score"] == [24, 2]
    wrong = game(24, 24), game(25, 24), game(23, 3), game(24, -1), score(24, 3), score(-1, 0)
    assert {*map(refusal, wrong)} == {"invalid_score"}


def test_there_is_no_card_by_card_and_no_hand_of_11():
    assert refusal({"type": "deal", "vira": "4p"}) == "invalid_event"
    assert state(score(11, 23), hand(truco=part("truco retruco", 0)))["score"] == [14, 23]


def test_every_figure_is_a_house_rule():
    own = GauderioOptions.model_fields.keys() - Options.model_fields.keys() - {"offences"}
    assert {rule.option for rule in RULESET.house_rules} == own | {"target"}
    figures = {"plain_hand": 2, "truco": 4, "retruco": 6, "vale_quatro": 8, "target": 99}
    figures |= {
        "envido": 3,
        "refused_envido": 2,
        "each_flor": 4,
        "achico": 3,
        "refused_contraflor": 0,
    }
    hands = [
        hand(envido=part("envido")),
        hand(envido=part("real", accepted=False), truco=part("truco", 0)),
        hand(flor=part("flor", accepted=False), truco=part("truco retruco", 0)),
        hand(
            flor=part("flor contraflor", accepted=False), truco=part("truco retruco vale_quatro", 0)
        ),
    ]
    assert [state(each, **figures)["score"] for each in hands] == [[2, 3], [4, 2], [6, 3], [8, 4]]
    assert refusal(retruco=2) == "invalid_options"


def course_of_testas(*events, **options):
    return [
        line.state.game.summary()["testa"] for line in played(*events, side_size=3, **options).lines
    ]


def test_trios_alternate_between_one_hand_together_and_three_of_a_testa():
    assert course_of_testas(*[hand()] * 5) == [1, 2, 3, 0, 1]
    assert course_of_testas(hand(), {"type": "hand", "tentos": [1, 2]}) == [1, 2]
    assert course_of_testas(*[hand()] * 2, testa_until=None) == [0, 0]
    assert {line.state.game.testas.hand for line in played(hand(), hand()).lines} == {0}


def test_testas_stop_for_good_but_one_that_has_begun_is_finished():
    assert course_of_testas(score(17, 0), hand(), hand()) == [0, 0, 0]
    assert course_of_testas(score(16, 0), *[hand()] * 6) == [0, 1, 2, 3, 0, 0, 0]
    assert course_of_testas(score(20, 0), score(10, 0), hand()) == [0, 0, 1]  # a typo, put right
    assert course_of_testas(game(24, 0), hand(), best_of=3) == [0, 1]


def test_in_a_testa_the_falta_is_capped_and_a_side_has_one_flor():
    assert state(hand(), FALTA, side_size=3)["score"] == [2, 6]
    assert state(hand(), hand(flor=part("flor resto")), side_size=3, testa_falta=4)["score"] == [
        2,
        10,
    ]
    assert state(
        score(16, 0), hand(), hand(truco=part("truco retruco vale_quatro", 0)), FALTA, side_size=3
    )["score"] == [22, 3]
    assert state(hand(flor=part("flor", flores=3)), side_size=3)["score"] == [1, 9]
    assert refusal(hand(), hand(flor=part("flor", flores=2)), side_size=3) == "invalid_points"


def test_the_console_says_who_plays_and_a_testa_has_one_pe():
    record, voice = played({"type": "start", "dealer": 4}, side_size=3), Voice(seats="abcdef")
    said = []
    for _hand in range(5):
        said.append((voice.say(record.state.game.console([]).next_hand), record.state.game.dealer))
        record = record.append(hand())
    assert said == [
        ("Everyone together", 4),
        ("Testa 1 of 3: a × d", 5),
        ("Testa 2 of 3: b × e", 5),
        ("Testa 3 of 3: c × f", 5),
        ("Everyone together", 0),
    ]


def test_taking_over_from_paper_in_the_middle_of_a_testa():
    assert course_of_testas(score(19, 4, testa=3), hand(), hand()) == [3, 0, 0]
    assert refusal(score(1, 1, testa=1)) == "not_applicable"


def test_a_testa_cannot_begin_once_they_have_stopped():
    assert refusal(score(19, 4, testa=1), side_size=3) == "not_applicable"


@pytest.mark.parametrize(
    "ending",
    [[score(23, 0, testa=2), hand()], [infraction("misconduct", 1, sanction="game")]],
)
def test_the_pe_moves_on_however_a_game_ends(ending):
    assert state({"type": "start", "dealer": 0}, *ending, side_size=3, best_of=3)["dealer"] == 1


NOT_SHOWN, LAST_NOT_SHOWN = infraction("cards_not_shown", 1), infraction("last_cards_not_shown", 1)
ENVIDO = hand(envido=part("envido"))


def test_cards_not_shown_give_the_last_hands_tentos_to_the_opponents_until_an_appeal_wins():
    events = hand(envido=part("envido real")), LAST_NOT_SHOWN
    assert (
        last_line(played(*events)).consequence == "The last hand's envido 2 + real 3 = 5 goes to A"
    )
    assert state(*events, ENVIDO)["score"] == [7, 2]
    assert state(*events, appeal(1, 1), verdict(2, "annul"))["score"] == [1, 5]


@pytest.mark.parametrize(
    "before",
    [
        [ENVIDO, LAST_NOT_SHOWN],
        [ENVIDO, hand()],
        [score(10, 22), ENVIDO],
        [{"type": "hand", "tentos": [1, 5]}],
        [hand(envido=part("envido", accepted=False))],
        [hand(envido=part("envido", winner=0))],
    ],
)
def test_with_nothing_to_take_back_no_later_hand_is_punished(before):
    assert refusal(*before, LAST_NOT_SHOWN, best_of=3) == "not_applicable"


def test_cards_not_shown_before_the_hand_is_saved_reach_that_hand_alone():
    assert state(NOT_SHOWN, FALTA)["winner"] == 0
    assert state(ENVIDO, NOT_SHOWN, hand(flor=part("flor")), ENVIDO)["score"] == [6, 4]
    assert state(NOT_SHOWN, hand(), ENVIDO)["score"] == [2, 2]
    assert state(NOT_SHOWN, score(5, 5), ENVIDO)["score"] == [6, 7]
    assert refusal(NOT_SHOWN, NOT_SHOWN) == "not_applicable"


def test_a_flor_not_announced_costs_a_flor_where_there_is_one():
    assert state(infraction("flor_not_announced", 1), each_flor=4)["score"] == [4, 0]
    assert refusal(infraction("flor_not_announced", 1), flor=False) == "invalid_event"


@pytest.mark.parametrize(
    ("ruling", "after"),
    [
        (infraction("flor_not_announced", 1), [23, 5]),
        (infraction("outside_help", 0, points=3), [20, 8]),
        (infraction("misconduct", 0), [20, 5]),
        (infraction("misconduct", 0, sanction="award"), [20, 6]),
        (infraction("misconduct", 0, sanction="game"), [20, 24]),
    ],
)
def test_the_other_sanctions(ruling, after):
    assert state(score(20, 5), ruling)["score"] == after


def test_a_sanction_can_be_edited():
    own = [
        {"code": "cards_not_shown", "article": "8", "title": "x", "sanction": "award", "points": 2}
    ]
    assert state(NOT_SHOWN, offences=own)["score"] == [2, 0]
    assert state(infraction("left_table", 0))["reason"] == "sanction"
    assert refusal(offences=[own[0] | {"sanction": "points"}]) == "invalid_options"


def test_a_fixed_number_of_hands_has_no_cap_and_keeps_its_falta():
    ended = state(hand(envido=part("falta")), FALTA, fixed_hands=2)
    assert (ended["score"], ended["winner"]) == ([2, 25], 1)


@pytest.mark.parametrize(
    ("cards", "titles"),
    [
        ("7o 6o 1p", ["Envido of 33", "In a trick, the 1 of batons wins"]),
        ("12c 11c 5e", ["Envido of 20", "In a trick, the 12 of cups wins"]),
        ("10o 11c 12e", ["Envido of 0", "In a trick, the 12 of swords wins"]),
        ("4o 7c 2e", ["Envido of 7", "In a trick, the 2 of swords wins"]),
        ("7e 6e 5e", ["Flor of 38", "In a trick, the 7 of swords wins"]),
        ("3o 3c 7p 1c", ["In a trick, these are level"]),
        ("7o 3c 7c 1o", ["In a trick, the 7 of coins wins"]),
        ("1e 1p 7e 7o", ["In a trick, the 1 of swords wins"]),
        ("1e 2e 3e 4e 5e 6e 7e", ["Too many cards"]),
        ("8o", []),
    ],
)
def test_the_checker(cards, titles):
    checked = RULESET.checker(Terms.of(RULESET, {}).options, dict.fromkeys(cards.split(), "on"))
    assert [Voice().say(answer.title) for answer in checked.answers] == titles


def test_with_no_flor_three_of_a_suit_are_an_envido():
    options = Terms.of(RULESET, {"flor": False}).options
    answer = RULESET.checker(options, dict.fromkeys(["7e", "6e", "5e"], "on")).answers[0]
    assert Voice().say(answer.title) == "Envido of 33"
