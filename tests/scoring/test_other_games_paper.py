"""Scores that are set, typed or counted in the games that are not Truco."""

import pytest

from rules.catalogue import find_ruleset
from rules.house import with_house_rules
from rules.phrases import Voice
from rules.refusal import Refusal
from rules.terms import Terms
from scoring import Record, paper, summarise
from scoring.sheet import sheet_lines
from tests.events import event

HAND, COUNT = {"type": "hand"}, {"type": "hand", "sides": []}
TRANCA = {
    "limpas_0": 1,
    "tabled_0": 20,
    "red_threes_0": 2,
    "held_0": 2,
    "held_threes_0": 1,
    "tabled_1": 5,
    "red_threes_1": 2,
    "held_1": 7,
    "morto_0": "on",
    "morto_1": "on",
}


def blank(ruleset, **options):
    return Record(Terms.of(find_ruleset(ruleset), options))


def tapped(record, button, **typed):
    fields = {name: each if isinstance(each, list) else [str(each)] for name, each in typed.items()}
    return record.append(record.state.game.with_typed(button, fields))


@pytest.mark.parametrize("ruleset", ["nap", "generic"])
def test_with_no_target_setting_the_score_ends_nothing(ruleset):
    record = blank(ruleset)
    state = record.append(record.state.game.written_score([5, 3]) | {"dealer": 1}).state
    assert (state.outcome, state.games, state.game.score) == (None, (), (5, 3))


@pytest.mark.parametrize("ruleset", ["nap", "generic"])
@pytest.mark.parametrize(("on_time", "reason"), [(False, "score"), (True, "time")])
def test_with_no_target_a_paper_still_ends_the_match(ruleset, on_time, reason):
    record = blank(ruleset)
    state = summarise(record.extend(paper.events_for_scores(record, [(3, 5)], on_time=on_time)))
    assert (state["winner"], state["reason"], state["scores"]) == (1, reason, [[3, 5]])


def test_nap_counts_its_hands_and_names_the_one_that_breaks_a_tie():
    record, titles = blank("nap", deals=2), []
    for declarer in (0, 1):
        record = record.append(event("hand", declarer=declarer, bid=2, tricks=2))
        titles.append(Voice().say(record.state.game.hand_title))
    assert titles == ["Hand 2 of 2", "Hand 3, to break the tie"]


def test_nap_taken_over_from_paper_can_be_ended():
    record = blank("nap").append(event("score", score=[4, 9]))
    assert record.append(record.state.game.early_end).state.outcome.winner == 1


@pytest.mark.parametrize("target", [None, 100])
def test_in_another_games_best_of_three_a_winner_wins_one_game(target):
    record, won = blank("generic", best_of=3, target=target), []
    for side in (0, 1, 0):
        assert record.state.outcome is None
        record = record.append(record.offers()[side])
        won.append(record.state.games_won)
    assert (won, record.state.outcome.winner) == ([(1, 0), (1, 1), (2, 1)], 0)


def test_a_games_winner_keeps_its_points_and_must_be_ahead():
    record = blank("generic", best_of=3).append(event("hand", points=[30, 50]))
    assert record.append(event("hand", game_winner=1)).state.games == ((30, 50),)
    with pytest.raises(Refusal, match="is not ahead"):
        record.append(event("hand", game_winner=0))


def test_trancas_threes_count_once_and_the_labels_leave_them_out_of_the_cards():
    record = blank("tranca")
    labels = {row.name: Voice().say(row.label) for row in record.state.game.count_rows}
    assert [name for name in labels if "without the threes" in labels[name]] == ["tabled", "held"]
    assert tapped(record, COUNT, **TRANCA).state.game.score == (480, -220)


def test_a_saved_count_reads_line_by_line():
    ours, theirs = sheet_lines(tapped(blank("tranca"), COUNT, **TRANCA), Voice())[0].counts
    assert (ours.total, theirs.total) == (480, -220)
    assert ours.items == [
        ("Canastras limpas: 1 × 200", 200),
        ("Red threes tabled: 2 × 100", 200),
        ("Tabled cards: 20 × 10", 200),
        ("Cards in hand: 2 × 10", -20),
        ("Threes in hand: 1 × 100", -100),
    ]
    assert theirs.items[0] == ("Red threes, with no canastra: 2 × 100", -200)


def test_a_count_by_cards_shows_each_meld():
    typed = {"melds_0": "4p 5p 6p / Qo Ko Ao", "held_0": "Ke", "held_1": "7e"}
    record = tapped(blank("canastra"), COUNT, by="cards", **typed)
    assert sheet_lines(record, Voice())[0].counts[0].items == [
        ("Tabled cards: 4♣ 5♣ 6♣", 15),
        ("Tabled cards: Q♦ K♦ A♦", 35),
        ("Cards in hand: K♠", -10),
        ("Did not take the morto", -100),
    ]


@pytest.mark.parametrize(
    ("ruleset", "button", "typed", "says"),
    [
        ("generic", HAND, {"points": ["5", ""]}, "box for Side 1 is empty"),
        ("canastra", HAND, {"points": ["", " "]}, "box for Side 0 is empty"),
        ("tranca", COUNT, {}, "First count"),
        ("tranca", COUNT, TRANCA | {"held_1": ""}, "Side 1: “Number of cards in hand"),
        ("tranca", COUNT, TRANCA | {"tabled_1": ""}, "Side 1: “Number of tabled cards"),
        ("canastra", COUNT, {"by": "cards", "held_0": "4p"}, "Side 1 did not go out"),
        ("uno", event("hand", points=[1, 0]), {"numbers": ""}, "First count"),
        ("nap", event("hand", tricks=2), {"bid": 2}, "First choose the bid"),
    ],
)
def test_a_blank_is_not_a_zero(ruleset, button, typed, says):
    with pytest.raises(Refusal, match=says):
        tapped(blank(ruleset), button, **typed)


def test_whoever_is_out_needs_no_figure():
    record = blank("generic", sides=3).append(event("walkover", absent=[1]))
    assert tapped(record, HAND, points=["4", "", "0"]).state.game.score == (4, 0, 0)


@pytest.mark.parametrize("typed", ["12x 9x 12x3", "12x, x12", "x12 x12", "12x7 x12 x12", "12x 12x"])
def test_half_a_typed_score_borrows_nothing_from_the_next(typed):
    with pytest.raises(Refusal, match="is no score"):
        paper.read_scores(typed, 2)


@pytest.mark.parametrize(
    ("ruleset", "example"),
    [
        ("truco-paulista", "12x7"),
        ("truco-mineiro", "12x6"),
        ("tranca", "3000x1750"),
        ("cacheta", "10x0"),
        ("nap", "15x8"),
    ],
)
def test_the_example_of_a_score_is_one_that_the_game_can_end_on(ruleset, example):
    assert paper.example_score(blank(ruleset).terms) == example


@pytest.mark.parametrize(
    ("rules", "says"),
    [
        ({"target": 0}, "“Points that win a game” cannot be 0"),
        ({"penalty": None}, "“What an infraction takes away.*” cannot be left empty"),
    ],
)
def test_a_refused_house_rule_is_called_by_its_label(rules, says):
    with pytest.raises(Refusal, match=says):
        with_house_rules(find_ruleset("uno"), rules)


def test_an_order_with_no_score_keeps_the_score_that_agrees_with_it():
    played = [event("score", score=[400, 30, 30, 10]), event("hand", points=[120, 0, 0, 0])]
    record = blank("uno", sides=4).extend(played)
    state = record.extend(paper.events_for_order(record, [0, 2, 1, 3], None)).state
    assert (state.placings, state.level, state.scores) == ([0, 2, 1, 3], [], ((520, 30, 30, 10),))
