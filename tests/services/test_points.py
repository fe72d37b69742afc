"""Level matches, points and the new ways to split a tie."""

import pytest

from tests.api.test_formats import api_of
from tests.events import event, game, hand
from tests.hall import KNOCKOUT, Hall
from tests.web.conftest import press, signed_in, text_of
from tournaments.services.confirmation import Consent
from tournaments.services.draws.drawing import draw
from tournaments.services.entries.withdrawals import withdraw
from tournaments.services.problems import AgainstTheRules, Conflict, Malformed

pytestmark = pytest.mark.django_db
LEAGUE = {"format": "round-robin"}
TWO_GAMES = {"options": {"fixed_games": 2}}
BY_PLAYOFF = {"tiebreaks": ["wins", "playoff"]}


def table_of(hall, *figures):
    api, base = api_of(hall)
    numbers = {entry.id: n for n, entry in hall.entries.items()}
    rows = api.get(f"{base}/standings/").json()["results"]
    return {numbers[row["entry"]]: tuple(row[each] for each in figures) for row in rows}


def test_a_league_match_of_two_games_that_ends_level_gives_a_point_each():
    hall = Hall(2, LEAGUE | TWO_GAMES)
    assert hall.post(1, game(12, 5)).status == "playing"
    state = hall.post(1, game(3, 12)).state
    assert (state["status"], state["winner"], state["reason"]) == ("finished", None, "draw")
    assert table_of(hall, "points", "draws", "wins") == {1: (1, 1, 0), 2: (1, 1, 0)}
    assert hall.standings() == [[2, 1]]  # 17 tentos to 15


def test_in_a_bracket_one_more_game_decides():
    hall = Hall(2, KNOCKOUT | TWO_GAMES)
    with pytest.raises(AgainstTheRules, match="cannot end in a draw"):
        hall.post(1, event("result", winner=None, games_won=[1, 1]))
    assert hall.post(1, game(12, 5), game(3, 12)).status == "playing"
    assert hall.post(1, game(0, 12)).state["winner"] == 1


@pytest.mark.parametrize(("stage", "winner"), [(LEAGUE, None), (KNOCKOUT, 1)])
def test_level_after_its_fixed_hands_is_a_draw_only_outside_a_bracket(stage, winner):
    hall = Hall(2, stage | {"options": {"fixed_hands": 2}})
    match = hall.post(1, hand(0, 12), hand(1, 12))
    if winner:
        assert "Mão de desempate" in text_of(signed_in(hall).get(f"/r/{hall.slug}/1/"))
        match = hall.post(1, hand(winner))
    assert (match.status, match.state["winner"]) == ("finished", winner)


def test_points_may_go_by_the_games_and_punish_an_absence():
    points = {"win": 3, "loss": 1, "absent": -1, "by_games": {"2-1": [2, 1]}}
    hall = Hall(4, LEAGUE | {"options": {"best_of": 3}, "points": points})
    close, missed = hall.between(1, 2), hall.between(3, 4)
    hall.post(
        close,
        event(
            "result",
            winner=hall.sides(close).index(1),
            games_won=[2 if n == 1 else 1 for n in hall.sides(close)],
        ),
    )
    hall.walkover(missed, hall.sides(missed).index(4))
    assert table_of(hall, "points") == {3: (3,), 1: (2,), 2: (1,), 4: (-1,)}


@pytest.mark.parametrize(
    ("rule", "played", "count"),
    [("under_half", 2, False), ("under_half", 5, True), ("always", 5, False), ("never", 2, True)],
)
def test_the_matches_of_a_dupla_that_left_may_count_for_nobody(rule, played, count):
    hall = Hall(10, LEAGUE | {"annul_withdrawn": rule})
    for rival in range(1, played + 1):
        hall.beat(rival, 10)
    withdraw(hall.id, hall.organizer, hall.entries[10].id, Consent())
    others = {n: row for n, row in table_of(hall, "played", "wins").items() if n != 10}
    assert others == dict.fromkeys(range(1, 10), (1, 1) if count else (0, 0))


def circle(hall):
    for winner, loser in ((1, 2), (2, 3), (3, 1), (1, 4), (2, 4), (3, 4)):
        hall.beat(winner, loser)


def test_a_playoff_is_drawn_before_the_next_stage_where_it_decides_who_goes_on():
    hall = Hall(4, LEAGUE | BY_PLAYOFF | {"advance": 2}, KNOCKOUT)
    circle(hall)
    page = signed_in(hall).get(f"/o/{hall.slug}/draw/")
    assert "Jogam o desempate: D1; D2; D3" in text_of(page)
    assert hall.numbers_in(hall.draw().layout) == {1, 2, 3}
    assert hall.matches.filter(phase="playoff").count() == 3
    hall.play_out()
    assert table_of(hall, "played", "split_by")[3] == (3, "playoff")
    hall.draw()
    assert hall.in_stage(2) == {1, 2}


def test_no_playoff_where_all_those_level_go_on():
    hall = Hall(4, LEAGUE | BY_PLAYOFF | {"advance": 3}, KNOCKOUT)
    circle(hall)
    assert hall.draw().stage.number == 2


def test_a_correction_that_ends_the_tie_takes_the_playoff_back():
    hall = Hall(4, LEAGUE | BY_PLAYOFF)
    circle(hall)
    hall.draw()
    hall.beat(1, 3)
    assert not hall.matches.filter(phase="playoff").exists()
    assert hall.places() == {1: 1, 2: 2, 3: 3, 4: 4}


def test_a_correction_that_makes_a_tie_asks_before_undoing_the_next_stage():
    hall = Hall(4, LEAGUE | BY_PLAYOFF | {"advance": 2}, KNOCKOUT)
    hall.play_to_the_end()
    with pytest.raises(Conflict) as asked:
        hall.beat(3, 1)
    hall.beat(3, 1, cascade=asked.value.details["matches"])
    assert hall.numbers_in(hall.draw().layout) == {1, 2, 3}


def test_fixed_games_are_not_also_a_best_of():
    with pytest.raises(Malformed, match="not both"):
        Hall(2, LEAGUE | {"options": {"fixed_games": 2, "best_of": 3}})


@pytest.mark.parametrize(
    ("button", "typed"), [("Salvar", "12x3 9x12"), ("Salvar", "1x1"), ("Deu empate", "")]
)
def test_a_draw_is_typed_from_its_paper(button, typed):
    hall = Hall(2, LEAGUE | TWO_GAMES)
    press(signed_in(hall).get(f"/o/{hall.slug}/sheets/1/"), button, scores=typed)
    assert (hall.match(1).is_drawn, hall.match(1).state["games_won"]) == (True, [1, 1])


@pytest.mark.parametrize(("stage", "is_offered"), [(LEAGUE, True), (KNOCKOUT, False)])
def test_another_games_console_offers_a_draw_where_one_can_stand(stage, is_offered):
    hall = Hall(2, stage | {"options": {"draws": True}}, ruleset="generic")
    console = signed_in(hall).get(f"/r/{hall.slug}/1/")
    assert (console.status_code, "Deu empate" in text_of(console)) == (200, is_offered)


def test_going_home_after_its_last_match_annuls_nothing():
    hall = Hall(4, LEAGUE | {"annul_withdrawn": "always"})
    hall.walkover(1, hall.sides(1).index(4))
    hall.play_out()
    before = table_of(hall, "played", "wins")
    withdraw(hall.id, hall.organizer, hall.entries[4].id, Consent())
    assert table_of(hall, "played", "wins") == before


def test_a_playoff_that_is_drawn_fixes_the_way_of_ranking_and_takes_no_layout():
    hall = Hall(4, LEAGUE | BY_PLAYOFF)
    circle(hall)
    with pytest.raises(Malformed, match="cannot be drawn by hand"):
        draw(hall.id, hall.organizer, layout=[[hall.entries[1].id, hall.entries[4].id]])
    hall.draw()
    with pytest.raises(Conflict, match="already drawn"):
        hall.replan(LEAGUE | {"tiebreaks": ["wins", "tento_difference", "playoff"]})


def test_a_walkover_in_a_game_of_fixed_hands_counts_the_usual_target():
    hall = Hall(2, LEAGUE | {"options": {"fixed_hands": 4}})
    hall.walkover(1, 1)
    assert table_of(hall, "tentos_scored")[hall.sides(1)[0]] == (12,)


@pytest.mark.parametrize("points", [{"win": 0, "loss": 3}, {"by_games": {"1-1": [2, 0]}}])
def test_points_that_make_no_sense_are_refused(points):
    with pytest.raises(Malformed):
        Hall(2, LEAGUE | {"points": points})
