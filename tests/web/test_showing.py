"""What shared screens and paper say about a match, a place or a rule is true."""

import hashlib
from dataclasses import replace

import pytest
from bs4 import BeautifulSoup
from django.test import Client

from tests.documents.test_paper import made, pages
from tests.events import event, game, hand
from tests.hall import KNOCKOUT, Hall
from tests.web.conftest import signed_in, text_of
from tournaments.queries.draws.standings import ranks_by_tentos, standings_by_stage
from tournaments.queries.matches.summaries import MatchSummary
from tournaments.queries.setup.regulation import regulation_of
from tournaments.services.confirmation import Consent
from tournaments.services.entries.editing import edit_entry
from tournaments.services.entries.withdrawals import withdraw
from tournaments.services.setup.tournaments import change_settings
from tournaments.web.hall import tv

pytestmark = pytest.mark.django_db
LEAGUE = {"format": "round-robin", "groups": 1}
BEST_OF_3 = {"options": {"best_of": 3}}


def public(hall, path=""):
    return Client().get(f"/t/{hall.slug}/{path}")


def texts(answer, selector):
    found = BeautifulSoup(answer.text, "html.parser").select(selector)
    return [" ".join(each.get_text().split()) for each in found]


def printed(hall, kind):
    return " ".join(" ".join(pages(hall, kind)).split())


def name_the_winner(hall, winner, loser, **fields):
    number = hall.between(winner, loser)
    hall.post(number, event("result", winner=hall.sides(number).index(winner), **fields))
    return number


def stay_away(hall, absent, other):
    number = hall.between(absent, other)
    hall.walkover(number, hall.sides(number).index(absent))


@pytest.mark.parametrize("events", [[], [event("start")], [event("start"), game(12, 5)]])
def test_a_table_on_paper_shows_no_score_of_nothing(events):
    hall = Hall(4, KNOCKOUT | BEST_OF_3)
    if events:
        hall.post(1, *events)
    assert texts(public(hall, "matches/1/"), ".score__points") == ["–", "–"]
    for path in ("", "tables/", "tv/", "entries/1/"):
        figures = texts(public(hall, path), ".pair b, .match b, .score__points")
        assert not any("0" in each for each in figures)


def test_on_paper_the_games_won_still_show_and_a_hand_brings_the_tentos():
    hall = Hall(4, KNOCKOUT | BEST_OF_3)
    hall.post(1, game(12, 5))
    assert texts(public(hall, "tv/"), ".board .pair > small") == ["(1)", "(0)"]
    hall.post(1, hand(1))
    assert texts(public(hall, "tv/"), ".board .pair b") == ["0", "1"]


def test_a_walkover_is_no_plain_loss():
    hall = Hall(4)
    hall.walkover(1, 1)
    assert "derrota por W.O." in text_of(public(hall, "entries/4/"))
    assert "vitória por W.O." in text_of(public(hall, "entries/1/"))
    assert texts(public(hall, "matches/1/"), ".score .tag") == ["W.O."]
    assert "4 D4 W.O." in texts(public(hall, "tv/"), ".fixtures .name")


def test_a_walkover_after_some_play_says_so_in_a_group():
    hall = Hall(4, LEAGUE)
    hall.post(hall.between(1, 4), hand(0))
    stay_away(hall, 4, 1)
    assert "1 derrota por W.O." in text_of(public(hall))
    assert "Victory for D1, by walkover" in printed(hall, "groups")


def test_a_second_final_that_was_not_needed_has_no_winner():
    hall = Hall(2, {"format": "double-elimination"})
    hall.play_out()
    last = hall.matches.last()
    assert "Dispensada" in texts(public(hall), f"#match-{last.id}")[0]
    assert texts(public(hall), f"#match-{last.id} .is-winner") == []
    assert "Not needed" in printed(hall, "bracket")


def test_after_a_victory_the_winners_score_comes_first():
    hall = Hall(4)
    hall.post(1, game(0, 12))
    assert "Vitória de D4 · 12 × 0" in text_of(public(hall, "matches/1/"))
    assert "Victory for D4 · 12 × 0" in printed(hall, "filled-sheets")


def test_a_ties_lot_can_be_checked_from_the_page_and_the_places_own_up_to_it():
    hall = Hall(3, LEAGUE)
    for winner, loser in ((1, 2), (2, 3), (3, 1)):
        hall.beat(winner, loser)
    lots = {n: hashlib.sha256(f"tie-7:{n}".encode()).hexdigest()[:8] for n in (1, 2, 3)}
    order = sorted(lots, key=lots.get, reverse=True)
    assert texts(public(hall), ".standings tbody th") == [
        f"{n} D{n} por sorteio: {lots[n]}" for n in order
    ]
    assert f"“tie-7:{order[0]}” começa com {lots[order[0]]}" in text_of(public(hall))
    assert lots[1] in printed(hall, "groups")
    assert texts(public(hall, "places/"), ".item small") == ["Empate: decidido por sorteio"] * 3


def two_groups_of_two():
    groups = {"format": "round-robin", "groups": 2, "advance": 1, "best_runners_up": 1}
    return Hall(4, groups, KNOCKOUT)


def test_a_lot_between_the_runners_up_of_two_groups_is_told():
    hall = two_groups_of_two()
    hall.play_out()
    rows = texts(public(hall), ".standings tbody th")
    assert ["sorteio entre grupos" in row for row in rows] == [False, True, False, True]


def test_missing_tentos_are_told_where_they_choose_the_best_runner_up():
    hall = two_groups_of_two()
    number = name_the_winner(hall, 1, 4)
    hall.beat(2, 3)
    assert [each.without_tentos for each in standings_by_stage(hall.tournament)[1]] == [
        [number],
        [],
    ]


@pytest.mark.parametrize("in_games", [False, True])
def test_missing_tentos_that_decide_a_place_are_named_everywhere(in_games):
    hall = Hall(4, LEAGUE | BEST_OF_3)
    games = [2, 0] if hall.sides(hall.between(1, 4))[0] == 1 else [0, 2]
    number = name_the_winner(hall, 1, 4, **{"games_won": games} if in_games else {})
    stay_away(hall, 3, 2)
    for path in ("", "tv/"):
        assert f"o jogo {number} foi lançado sem eles" in text_of(public(hall, path))
    assert f"match {number} was recorded without them" in printed(hall, "groups")


def test_missing_tentos_that_decide_nothing_are_let_be():
    hall = Hall(3, LEAGUE)
    for winner, loser in ((1, 2), (2, 3), (1, 3)):
        name_the_winner(hall, winner, loser)
    assert "sem eles" not in text_of(public(hall))


@pytest.mark.parametrize(
    ("stage", "ruleset", "expected"),
    [
        (LEAGUE, "truco-paulista", True),
        ({"format": "swiss"}, "truco-paulista", True),
        ({"format": "tables", "rounds": 2}, "uno", True),
        (KNOCKOUT, "truco-paulista", False),
        (LEAGUE | {"tiebreaks": ["wins", "lot"]}, "truco-paulista", False),
        (LEAGUE, "generic", False),
        ({"format": "tables"}, "uno", False),
    ],
)
def test_which_stages_rank_by_tentos(stage, ruleset, expected):
    assert ranks_by_tentos(Hall(4, stage, ruleset=ruleset).match(1)) is expected


def test_a_game_with_no_target_ranks_by_points_once_somebody_counts_them():
    hall = Hall(4, LEAGUE, ruleset="generic")
    hall.post(1, game(5, 3))
    assert ranks_by_tentos(hall.match(2))


def test_places_that_the_seats_decided_say_so_on_screen_and_on_paper():
    hall = Hall(4, {"format": "tables"}, ruleset="uno")
    hall.post(1, game(100, 500, 100, 20))
    second, first, third, last = (f"D{n}" for n in hall.sides(1))
    level = "Empate: vale a ordem do sorteio"
    assert [level in row for row in texts(public(hall, "places/"), ".item")] == [
        *(False, True, True, False)
    ]
    assert "= ordem do sorteio" in text_of(public(hall))
    assert level in text_of(public(hall, f"entries/{hall.sides(1)[0]}/"))
    places = f"1º {first}; 2º = {second}; 3º = {third}; 4º {last}; = Level"
    assert places in printed(hall, "groups")
    assert places in printed(hall, "filled-sheets")
    assert places in made(hall, "matches").decode()


def test_standings_name_the_table_whose_seats_gave_placing_points():
    hall = Hall(4, {"format": "tables", "rounds": 2}, ruleset="uno")
    hall.post(1, game(100, 500, 100, 20))
    assert "No jogo 1 houve empate" in text_of(public(hall))


@pytest.mark.parametrize(
    ("ruleset", "options", "last"),
    [
        ("uno", {}, "32ª"),
        ("buraco-aberto", {}, "20ª"),
        ("buraco-aberto", {"best_of": 3}, "Game 3"),
        ("truco-paulista", {"best_of": 7}, "Game 7"),
        ("truco-paulista", {"best_of": 3, "target": 30}, "Game 3"),
    ],
)
def test_a_blank_sheet_has_room_for_the_whole_match(ruleset, options, last):
    hall = Hall(2, KNOCKOUT | {"options": options}, ruleset=ruleset)
    assert last in printed(hall, "called-sheets")


def test_the_tv_numbers_its_names_and_marks_the_withdrawn():
    hall = Hall(4, LEAGUE)
    withdraw(hall.id, hall.organizer, hall.entries[4].id, Consent(()))
    names = texts(public(hall, "tv/"), ".name")
    assert any("4 D4 Desistiu" in name for name in names)
    assert all(f"{name.partition('D')[2][0]} D" in name for name in names)


def test_before_the_draw_the_tv_tells_only_what_its_viewer_may_know():
    hall = Hall(3, publish=False)
    hidden = public(hall, "tv/")
    assert (hidden.status_code, texts(hidden, ".welcome h1")) == (404, ["O sorteio sai já"])
    assert "Copa" not in hidden.text
    change_settings(hall.id, hall.organizer, check_in=True)
    assert "3 duplas" in text_of(public(hall, "tv/"))
    assert texts(public(hall, "tv/"), ".name") == ["1 D1", "2 D2", "3 D3"]
    change_settings(hall.id, hall.organizer, lists_entries=False)
    assert texts(public(hall, "tv/"), ".name") == []


def test_the_tv_shows_changed_calls_as_text(monkeypatch):
    hall, page_of = Hall(4), tv._page
    assert texts(public(hall, "tv/"), ".changed-calls") == []
    monkeypatch.setattr(tv, "_page", lambda *of: replace(page_of(*of), changed_calls=["<b>Mesa 1"]))
    assert texts(public(hall, "tv/"), ".changed-calls li") == ["<b>Mesa 1"]


def house_rules(hall):
    paragraphs = (each for _, chapter in regulation_of(hall.tournament) for each in chapter)
    return {each.text: each.label for each in paragraphs if each.is_house_rule}


@pytest.mark.parametrize("ruleset", ["truco-paulista", "truco-mineiro", "tranca", "nap", "generic"])
def test_a_regulation_left_alone_has_no_house_rule(ruleset):
    assert house_rules(Hall(4, ruleset=ruleset)) == {}


def test_what_the_organizer_changed_is_marked_as_the_houses():
    hall = Hall(8, KNOCKOUT | {"options": {"time_limit": 1800}}, publish=False)
    options = {"target": 15, "ladder": [1, 3, 6, 9, 12], "blind_iron_hand": True}
    change_settings(hall.id, hall.organizer, house_rules=options)
    hall.draw()
    marked = house_rules(hall)
    for words, label in {
        "15 tentos win": "House rule, changing Art. 1 h-j",
        "30\u00a0min": "House rule, changing Art. 10 III",
        "played blind: nobody": "House rule",
        "Tentos that win a game: 15.": "House rule",
    }.items():
        assert [marked[text] for text in marked if words in text] == [label]
    assert not any("raise by raise" in text or "Raises take" in text for text in marked)
    assert "Regra da casa, altera o Art. 1 h-j" in text_of(public(hall, "regulation/"))
    assert "House rule, changing Art. 1 h-j" in printed(hall, "regulation")


def test_a_rule_switched_off_and_an_edited_list_of_infractions_are_the_houses():
    hall = Hall(2, ruleset="buraco-aberto", publish=False)
    _dropped, changed, *kept = (
        each.model_dump(mode="json") for each in hall.tournament.terms.offences
    )
    added = changed | {"code": "beer", "title": "Derrubou cerveja"}
    offences = [changed | {"sanction": "disqualify"}, *kept, added]
    change_settings(
        hall.id, hall.organizer, house_rules={"offences": offences, "vulnerable": False}
    )
    marked = house_rules(hall)
    assert [label.partition(",")[1] for label in marked.values()] == ["", ",", "", ","]
    for text, words in zip(
        marked, ["ulner", changed["title"], "cerveja", "No infraction"], strict=True
    ):
        assert words in text


@pytest.mark.parametrize(
    ("players", "short"),
    [
        (["Seu Zé da Silva", "Dona Maria Souza"], "Seu Zé e Dona Maria"),
        (["Dr. Paulo Lima", "Vó Nair Costa"], "Dr. Paulo e Vó Nair"),
        (["Ana Lima", "Tio"], "Ana e Tio"),
    ],
)
def test_a_short_name_is_more_than_a_form_of_address(players, short):
    hall = Hall(2, publish=False)
    edit_entry(
        hall.id, hall.organizer, hall.entries[1].id, name=" e ".join(players), players=players
    )
    assert hall.tournament.entries.get(number=1).short_name == short


def test_the_matches_of_two_group_stages_have_different_titles():
    hall = Hall(2, LEAGUE | {"advance": 2}, LEAGUE)
    hall.play_out()
    hall.draw()
    assert [MatchSummary(match).title for match in hall.matches] == [
        "Round 1",
        "Stage 2 · Round 1",
    ]


def test_each_game_is_spoken_of_in_its_own_words():
    assert "SQ" in texts(public(Hall(4, LEAGUE)), "abbr")
    assert "SQ" not in text_of(public(Hall(4, LEAGUE, ruleset="buraco-aberto")))
    assert "Grupo A" in text_of(public(two_groups_of_two()))
    mineiro = Hall(2, ruleset="truco-mineiro")
    assert "mão de 11" not in text_of(signed_in(mineiro).get(f"/o/{mineiro.slug}/settings/rules/"))


def test_truco_one_against_one_has_no_partners():
    hall = Hall(0, publish=False)
    change_settings(hall.id, hall.organizer, house_rules={"side_size": 1}, check_in=True)
    said = text_of(public(hall, "regulation/"))
    assert "Vale a primeira resposta" in said
    assert "parceir" not in said
