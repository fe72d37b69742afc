"""What screens and paper say of categories, divisions, drawn matches and clubs is true."""

import hashlib
import re

import pytest
from bs4 import BeautifulSoup
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.documents.test_paper import pages
from tests.events import game, hand
from tests.hall import Hall
from tests.web.conftest import signed_in, text_of
from tests.web.test_showing import printed, public, texts
from tournaments.queries.draws import bracket_parts, stages
from tournaments.queries.draws.onward import spell_places
from tournaments.queries.hall.news import news_in
from tournaments.queries.setup.regulation import regulation_of
from tournaments.services.confirmation import Consent
from tournaments.services.draws.drawing import draw
from tournaments.services.entries.editing import add_entry, edit_entry
from tournaments.services.entries.withdrawals import withdraw
from tournaments.services.setup.tournaments import change_settings

pytestmark = pytest.mark.django_db
CUP = {"format": "single-elimination"}
LEAGUE = {"format": "round-robin", "groups": 1}
TWO_GAMES = {"options": {"fixed_games": 2}}
GOLD_AND_SILVER = [
    {"format": "round-robin", "groups": 2, "advance": 1},
    CUP | {"name": "Ouro"},
    CUP | {"name": "Prata", "from": {"stage": 1, "places": [2]}},
]
CATEGORIES = [{"name": "Livre", "cap": 8}, {"name": "Feminino", "fee": 3000, "min_age": 60}]


def hall_of(details, *plan, **settings):
    """Entry n has the nth of those details. Nothing is drawn."""
    hall = Hall(0, publish=False)
    change_settings(hall.id, hall.organizer, stages=plan, **settings)
    for n, own in enumerate(details, 1):
        hall.entries[n] = add_entry(hall.id, hall.organizer, hall._details(n, seed=n, **own))
    return hall


def draw_stage(hall, number):
    return draw(hall.id, hall.organizer, stage=number, seed=7, publish=True)


def in_categories():
    details = [{"category": "Livre"}] * 2 + [{"category": "Feminino"}] * 4
    plan = [CUP | {"from": {"category": each["name"]}} for each in CATEGORIES]
    return hall_of(details, *plan, categories=CATEGORIES, prizes=["Leitoa"])


def in_clubs(count, *plan, **settings):
    hall = hall_of([{"club": f"Clube {'ABCDE'[n // 2]}"} for n in range(count)], *plan, **settings)
    hall.draw()
    return hall


def ticket(hall, number):
    return texts(public(hall, f"entries/{number}/"), ".ticket")[0]


def club_rows(answer):
    rows = BeautifulSoup(answer.text, "html.parser").select(
        ":is(.standings--clubs, .ranking) tbody tr"
    )
    return [row.get_text(" ", strip=True) for row in rows]


def rules(hall):
    chapters = regulation_of(hall.tournament)
    return {title: " ".join(each.text for each in paragraphs) for title, paragraphs in chapters}


def shared_text(hall):
    return signed_in(hall).get(f"/o/{hall.slug}/podium/").context["page"].text_to_share


def test_a_category_that_is_not_drawn_says_so():
    hall = in_categories()
    draw_stage(hall, 1)
    assert "Falta sortear: Feminino · Mata-mata." in text_of(public(hall))
    assert "2 duplas" in texts(public(hall, "?stage=2"), ".heading p")[0]
    assert ticket(hall, 3).startswith("Feminino Vaga garantida")
    assert {news.body for news in news_in(hall.tournament)} >= {"Livre · D1 × D2"}


def test_each_category_has_its_page_its_champion_and_its_podium():
    hall = in_categories()
    draw_stage(hall, 1)
    draw_stage(hall, 2)
    assert texts(public(hall), ".pills [aria-current]") == ["Livre · Mata-mata"]
    assert texts(public(hall, "?match=2"), ".pills [aria-current]") == ["Feminino · Mata-mata"]
    hall.win(1)
    assert texts(public(hall), ".pills [aria-current]") == ["Feminino · Mata-mata"]
    assert texts(public(hall), ".champion b, .winner b") == ["Dupla campeã"]
    assert texts(public(hall, "?stage=1"), ".champion") == ["Livre · Dupla campeã D1"]
    slides = texts(public(hall, "tv/"), "main h2")
    assert slides[-2:] == ["Feminino · Mata-mata · Semifinais", "Pódio · Livre"]
    assert shared_text(hall).splitlines()[1:4] == ["Resultados até agora", "", "*Livre*"]
    hall.play_out()
    assert texts(public(hall, "places/"), ".podium__step--1 :is(b, p)") == [
        *("D1", "Leitoa"),
        *("D3", "Leitoa"),
    ]
    assert ticket(hall, 3) == "Feminino Dupla campeã"
    assert "Copa · Feminino · Knockout" in printed(hall, "bracket")
    assert printed(hall, "cards").count("Feminino") == 4


def test_groups_say_who_goes_to_gold_and_who_to_silver():
    hall = Hall(6, *GOLD_AND_SILVER)
    assert "Para Ouro: 1º de cada grupo. Para Prata: 2º de cada grupo." in text_of(public(hall))
    hall.play_out()
    assert texts(public(hall), ".is-through .destination") == ["→ Ouro"] * 2
    assert texts(public(hall), ".is-aside .destination") == ["→ Prata"] * 2
    assert texts(public(hall, "tv/"), ".destination") == ["→ Ouro", "→ Prata"] * 2
    assert printed(hall, "groups").count("→ Prata") == 2
    assert ticket(hall, 3).startswith("Próxima fase Prata")
    draw_stage(hall, 3)
    assert texts(public(hall, "tv/"), ".ranking thead th:first-child")[0] == "Grupos · Grupo A"
    draw_stage(hall, 2)
    assert texts(public(hall, "tv/"), "[data-slide=other] h2") == ["Ouro · Final", "Prata · Final"]
    hall.play_out()
    assert texts(public(hall, "?stage=3"), ".champion") == ["Prata · Dupla campeã D3"]
    assert texts(public(hall), ".winner b") == ["D1", "D3"]
    assert ticket(hall, 3) == "Prata Dupla campeã 3º no geral"
    assert ticket(hall, 4) == "Prata 2º lugar 4º no geral"
    places = public(hall, "places/")
    assert texts(places, "#places h2") == ["Ouro", "Prata", "Pararam em Grupos"]
    assert texts(places, ".plate") == ["1º", "2º", "1º", "2º", "5º", "6º"]
    assert re.findall(r"\*\w+\*|[🥇🥈] D\d", shared_text(hall))[1:] == [
        *("*Ouro*", "🥇 D1", "🥈 D2"),
        *("*Prata*", "🥇 D3", "🥈 D4"),
    ]


def test_a_first_loser_is_told_of_the_consolation_cup():
    hall = Hall(4, CUP, CUP | {"name": "Consolação", "from": {"stage": 1, "losers_of_round": 1}})
    hall.win(1)
    assert ticket(hall, 4).startswith("Próxima fase Consolação")
    assert "não há cabeça de chave" in text_of(public(hall, "draws/"))
    assert "those who lose their first match" in rules(hall)["Stage 2: Consolação · Knockout"]


def test_a_drawn_match_reads_as_one():
    hall = Hall(2, LEAGUE | TWO_GAMES)
    assert "or a draw" in printed(hall, "blank-sheets")
    hall.post(1, game(5, 12), game(12, 3))
    assert texts(public(hall), ".match") == ["Jogo 1 Empate 1 D1 1 2 D2 1"]
    assert texts(public(hall), ".standings--wide thead abbr")[:4] == ["J", "Pts", "V", "E"]
    assert texts(public(hall, "entries/1/"), ".path b")[0].endswith(": empate")
    assert "A draw · 5 × 12, 12 × 3" in printed(hall, "filled-sheets")
    assert "5 × 12, 12 × 3 · A draw" in printed(hall, "groups")


def test_a_game_of_fixed_hands_has_a_box_for_each_and_no_target():
    options = {"options": {"fixed_hands": 4}}
    league, cup = Hall(2, LEAGUE | options), Hall(2, CUP | options)
    assert "tentos 1ª 2ª 3ª 4ª Total" in printed(league, "blank-sheets")
    assert "tentos 1ª 2ª 3ª 4ª + Total" in printed(cup, "blank-sheets")
    league.post(1, hand(0))
    assert texts(public(league, "matches/1/"), ".score__note, .beans") == ["Mãos jogadas: 1 de 4"]
    league.post(1, hand(1), hand(0), hand(1))
    assert texts(public(league), ".match__side > b") == ["2", "2"]


def test_a_play_off_is_announced_and_owes_nothing_to_chance():
    hall = Hall(2, LEAGUE | TWO_GAMES | {"tiebreaks": ["points", "playoff"]})
    hall.post(1, game(5, 12), game(12, 5))
    assert texts(public(hall), ".log__note") == ["empate: decide o jogo de desempate"] * 2
    hall.draw()
    assert "Nada ficou para a sorte" in text_of(public(hall, "draws/"))
    assert len(texts(public(hall, "draws/"), "details")) == 1
    assert "Play-off" in printed(hall, "groups")
    hall.post(2, game(12, 5), game(12, 5))
    assert texts(public(hall), ".log__note")[0] == "por jogo de desempate"


def test_annulled_matches_say_that_they_do_not_count():
    hall = Hall(4, LEAGUE | {"annul_withdrawn": "always"})
    hall.beat(1, 4)
    withdraw(hall.id, hall.organizer, hall.entries[4].id, consent=Consent(True))
    assert texts(public(hall), ".log__note")[-1] == "seus jogos não contam para ninguém"
    assert text_of(public(hall)).count("Não conta") == 3
    assert "vitória · Não conta" in text_of(public(hall, "entries/1/"))
    assert printed(hall, "groups").count("Does not count") == 3


def test_a_fresh_draw_can_be_repeated_from_its_page():
    hall = Hall(5, CUP | {"redraw": True, "third_place": True}, seeded=False)
    resting, *order = sorted(range(1, 6), key=lambda n: hashlib.sha256(b"7:%d" % n).digest())
    assert [hall.sides(n) for n in (1, 2, 3)] == [
        [order[0], order[3]],
        [order[1], order[2]],
        [resting, "bye"],
    ]
    assert "a primeira enfrenta a última" in text_of(public(hall, "draws/"))
    for _round in range(2):
        hall.play_out()
        hall.draw()
    hall.play_out()
    assert texts(public(hall), ".pills a") == ["Quartas de final", "Semifinais", "Final"]
    assert texts(public(hall), ".winner:not(.only-phones) b") == ["D1"]
    assert "Each round is a fresh draw" in printed(hall, "bracket")


def test_a_bracket_that_sends_on_five_is_cut_between_its_branches(monkeypatch):
    monkeypatch.setattr(bracket_parts, "MOST_IN_A_ROUND", 10)
    hall = Hall(21, CUP | {"advance": 5}, CUP)
    assert texts(public(hall), "details .pills a") == ["1", "2"]
    parts = [BeautifulSoup(public(hall, f"?page={n}").text, "html.parser") for n in (1, 2)]
    sizes = [[len(each.select(".slot")) for each in part.select(".round")] for part in parts]
    assert sizes == [[12, 6, 3], [8, 4, 2]]
    assert all(len(part.select(".round--feeds")) == 2 for part in parts)
    assert [len(re.findall(r"^Match \d+", page, re.M)) for page in pages(hall, "bracket")] == [
        14,
        21,
    ]


def test_a_club_goes_wherever_its_entry_does():
    hall = in_clubs(4, CUP)
    edit_entry(hall.id, hall.organizer, hall.entries[1].id, club="<b>Grêmio")
    for kind in ("cards", "seating", "blank-sheets", "bracket"):
        assert "<b>Grêmio" in printed(hall, kind)
    for path in ("", "tables/", "tv/", "entries/", "entries/1/", "matches/1/"):
        assert "<b>Grêmio" in texts(public(hall, path), ".club")
    hall.play_out()
    assert "<b>Grêmio" in printed(hall, "filled-sheets")
    assert "<b>Grêmio" in shared_text(hall)
    for path in ("places/", "tv/"):
        assert "<b>Grêmio" in texts(public(hall, path), ".podium__step--1")[0]


def test_with_no_club_there_is_no_word_of_one():
    hall = Hall(4)
    for path in ("", "tables/", "tv/", "entries/", "entries/1/", "places/"):
        assert "club" not in public(hall, path).text.lower()
    assert "Clubes" not in text_of(signed_in(hall).get(f"/o/{hall.slug}/print/"))
    assert "não tem classificação de clubes" in text_of(public(hall, "clubs/"))


def test_a_ranking_of_clubs_follows_results_settings_and_names():
    hall = in_clubs(4, CUP, club_ranking={"points": [10, 7, 5], "best": 1})
    assert "Clubes" in texts(public(hall), ".nav a")
    assert club_rows(public(hall, "clubs/")) == ["– Clube A 0 –", "– Clube B 0 –"]
    hall.play_out()
    assert club_rows(public(hall, "clubs/")) == ["1º Clube A 10 1º", "2º Clube B 5 3º"]
    assert "1º Clube A 10 1º 2º Clube B 5 3º" in printed(hall, "clubs")
    assert "🥈 Clube B · 5 pontos" in shared_text(hall)
    assert "(1º: 10; 2º: 7; 3º: 5)" in rules(hall)["Ranking of clubs"]
    change_settings(hall.id, hall.organizer, club_ranking={"by": "wins"})
    assert club_rows(public(hall, "tv/"))[0] == "1º Clube A 3 1º"
    edit_entry(hall.id, hall.organizer, hall.entries[1].id, club="Novo")
    assert club_rows(public(hall, "clubs/"))[0] == "1º Novo 2 1º"


def test_a_league_of_teams_shows_meetings_and_crowns_a_club():
    hall = in_clubs(6, LEAGUE | {"teams": True}, prizes=["Taça"])
    assert len(texts(public(hall, "draws/"), ".log li")) == 3
    hall.win(1)
    assert "1 × 0 parcial" in texts(public(hall), ".meeting__score")[0]
    assert texts(public(hall, "tv/"), ".fixtures b") == ["1", "0"]
    for winner, loser in ((1, 3), (4, 2), (1, 5), (6, 2), (3, 5), (4, 6)):
        hall.beat(winner, loser)
    page = public(hall)
    assert club_rows(page)[0] == "1º Clube B 2 4 1 1 3"
    assert texts(page, ".meeting__score b").count("1 × 1") == 2
    assert texts(page, ".winner") == ["Clube campeão Clube B"]
    assert texts(public(hall, "tv/"), ".podium__step--1") == ["Clube B Taça 1º"]
    assert ticket(hall, 1).startswith("Clube A Seu clube 2º lugar")
    assert "Clube campeão" in ticket(hall, 3)
    assert "🥇 Clube B · Taça" in shared_text(hall)
    assert re.search(r"Clube B × Clube C 2 × 0|Clube C × Clube B 0 × 2", printed(hall, "groups"))


def test_no_page_cuts_a_meeting(monkeypatch):
    monkeypatch.setattr(stages, "ROWS_PER_PAGE", 3)
    hall = in_clubs(6, LEAGUE | {"teams": True})
    parts = [BeautifulSoup(public(hall, f"?page={n}").text, "html.parser") for n in (1, 2)]
    assert [len(each.select(".match")) for p in parts for each in p.select(".meeting")] == [2] * 3


def test_the_regulation_states_categories_and_titles():
    said = rules(in_categories())
    assert said["Categories"].startswith(
        "Livre: up to 8 duplas. Feminino: entry fee of R$\u00a030.00; for players aged 60 or over."
    )
    assert "Livre · Knockout; Feminino · Knockout" in said["Titles"]
    assert "of the category Feminino" in said["Stage 2: Feminino · Knockout"]
    assert not {"Categories", "Titles", "Ranking of clubs"} & rules(Hall(2, CUP)).keys()


def test_the_regulation_says_where_a_level_match_is_a_draw():
    generic = {"options": {"fixed_games": 2, "draws": True, "time_limit": 600}}
    plan = LEAGUE | generic | {"advance": 2}, CUP | generic
    said = rules(Hall(8, *plan, publish=False, ruleset="generic"))
    league, cup = said["Stage 1: League"], said["Stage 2: Knockout"]
    assert "a draw is possible" in league
    assert "If level, it is a draw." in league
    assert "one more" not in league
    assert "No match here is drawn. If the games are level, one more game decides." in cup
    assert "If level, play goes on." in cup


def test_runs_of_places_are_spelt_short():
    assert spell_places([1, 2, 5, 6, 7, 8, 10]) == "1º, 2º, 5º–8º, 10º"


def test_more_entries_cost_no_more_queries():
    def queries(count):
        hall = in_clubs(count, LEAGUE | {"teams": True}, club_ranking={"by": "wins"})
        hall.win(1)
        with CaptureQueriesContext(connection) as made:
            for path in ("", "tv/", "entries/", "clubs/", "places/"):
                public(hall, path)
        return len(made)

    assert queries(10) <= queries(6)
