import pytest

from rules.refusal import Refusal
from scoring import paper, summarise
from tests.events import event, game, hand, infraction, record, score, void


def typed_into(kept, typed, *, on_time=False):
    return paper.events_for_scores(kept, paper.read_scores(typed, 2), on_time=on_time)


@pytest.mark.parametrize(
    "typed",
    ["12x7 9x12", "12 X 7, 9 X 12", " 12-7;9-12 ", "12 a 7 e 9 a 12", "12×07 / 09×12", "12 7 9 12"],
)
def test_scores_are_read_however_they_are_typed(typed):
    assert paper.read_scores(typed, 2) == [(12, 7), (9, 12)]


@pytest.mark.parametrize("typed", ["", "12", "12x7 9", "doze a sete", "12x7?"])
def test_what_is_no_score_is_refused(typed):
    with pytest.raises(Refusal, match="is no score"):
        paper.read_scores(typed, 2)


def test_a_score_that_is_too_long_is_refused_with_the_limit():
    with pytest.raises(Refusal, match="at most 200 characters"):
        paper.read_scores("1x1 " * 99, 2)


def test_a_small_score_is_the_games_won():
    assert typed_into(record(best_of=3), "1x2") == [event("result", winner=1, games_won=[1, 2])]


def test_at_the_time_limit_the_last_score_is_an_unfinished_game():
    kept = record(best_of=3)
    state = summarise(kept.extend(typed_into(kept, "12x7 3x12 1x2", on_time=True)))
    assert (state["winner"], state["reason"], state["score"]) == (1, "time", [1, 2])


@pytest.mark.parametrize(
    ("typed", "on_time", "says"),
    [
        ("12x7", False, "Is a game missing"),
        ("12x7 12x3 5x12", False, "decided before 5 × 12"),
        ("11x7 12x3", False, "no finished game"),
        ("12x12 12x3", False, "cannot end 12 × 12"),
        ("120x7 12x3", False, "nobody passes 23"),
        ("1x1", False, "cannot win with 1 × 1"),
        ("12x7 7x12 4x4", True, "level"),
    ],
)
def test_a_paper_that_gives_no_winner_says_why(typed, on_time, says):
    with pytest.raises(Refusal, match=says):
        typed_into(record(best_of=3), typed, on_time=on_time)


def test_a_paper_completes_what_a_referee_began():
    kept = record(game(12, 7), hand(0, 3), best_of=3)
    assert typed_into(kept, "12x7 12x1") == [game(12, 1)]


def test_a_correction_annuls_only_what_it_must_and_keeps_warnings():
    kept = record(game(12, 5), infraction("misconduct", 0), score(9, 0), hand(0, 3), best_of=3)
    assert typed_into(kept, "12x7 12x0") == [void(3), void(2), void(0), game(12, 7), game(12, 0)]


def test_a_correction_leaves_the_clock_alone():
    kept = record(game(12, 5), event("start", dealer=1), event("pause"), best_of=3)
    assert typed_into(kept, "12x7 12x0")[0] == void(0)
