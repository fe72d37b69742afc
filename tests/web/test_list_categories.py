"""Lists with categories, clubs and answers, and the spreadsheets that give them back."""

from datetime import date
from types import SimpleNamespace

import pytest
from django.utils import translation

from tests.categories import SHIRT, divided_hall, draw_stage
from tests.events import game
from tests.hall import KNOCKOUT, Hall
from tests.web.conftest import signed_in
from tests.web.preview import Preview
from tournaments.documents import spreadsheets
from tournaments.lists.listing import Choices
from tournaments.lists.reading.grids import grid_of, read_grid
from tournaments.services.entries.editing import edit_entry
from tournaments.services.setup.tournaments import change_settings


def read(text, size=2, **choices):
    listing = read_grid(grid_of(text.encode(), size), size, Choices(**choices), 100)
    return [row for row in listing.rows if row.takes_part]


def paste(hall, text, **fields):
    return Preview(signed_in(hall), hall, text, **fields)


def stored(hall, *fields):
    return [*hall.tournament.entries.listed().values_list("name", *fields)]


def sheet(hall, rows_of):
    heading, *rows = rows_of(SimpleNamespace(tournament=hall.tournament, counting=iter))
    return [dict(zip(heading, row, strict=True)) for row in rows]


@pytest.mark.parametrize(
    ("text", "name", "club"),
    [
        *[
            (f"Dupla;Jogador 1;Jogador 2;{t}\nZap;Ana;Bia;Itu", "Zap", "Itu")
            for t in ("Município", "Cidade", "Equipe", "Entidade")
        ],
        ("Equipe;Dupla;Jogador 1;Jogador 2\nItu;Zap;Ana;Bia", "Zap", "Itu"),
        ("Equipe;Nome;Jogador 1;Jogador 2\nItu;Zap;Ana;Bia", "Zap", "Itu"),
        ("Jogador 1;Jogador 2;Equipe\nAna;Bia;Itu", "", "Itu"),
        ("Equipe;Jogador 1;Jogador 2\nItu;Ana;Bia\nItu;Rui;Gil", "", "Itu"),
        ("Equipe;Jogador 1;Jogador 2\nZap;Ana;Bia\nCopas;Rui;Gil", "Zap", ""),
        ("Jogador 1;Jogador 2;Nome da equipe\nAna;Bia;Zap", "Zap", ""),
        ("Equipe;Jogador 1;Jogador 2;Jogador 3\nZap;Ana;Bia;", "Zap", ""),
        ("Jogador;Equipe\nAna;Zap\nBia;Zap", "Zap", ""),
    ],
)
def test_headers_for_a_club(text, name, club):
    first = read(text)[0]
    assert (first.players, first.name, first.club) == (["Ana", "Bia"], name, club)


@pytest.mark.parametrize(
    "text",
    [
        "*Copa da Serra*\n*Itu*\n1. Ana e Bia\n2. Rui e Gil\n\n*Salto e Região*\n1. Zé e Tó",
        "Itu:\nAna e Bia\nRui e Gil\nSalto e Região:\nZé e Tó",
        "*Itu*\n1. Ana e Bia\nHá vagas\n2. Rui e Gil\n*Salto e Região*\nPagos:\n3. Zé e Tó",
    ],
)
def test_where_clubs_compete_a_chat_may_come_club_by_club(text):
    rows = read(text, ranks_clubs=True)
    assert [(row.title, row.club, row.question) for row in rows] == [
        ("Ana e Bia", "Itu", None),
        ("Rui e Gil", "Itu", None),
        ("Zé e Tó", "Salto e Região", None),
    ]


def test_what_follows_the_players_once_is_a_club_only_where_clubs_compete():
    text = "1. Ana e Bia (Itu)\n2. Rui e Gil (Salto)"
    assert [row.club for row in read(text, ranks_clubs=True)] == ["Itu", "Salto"]
    assert [row.club for row in read(text)] == ["", ""]


@pytest.mark.parametrize(
    "text",
    [
        "*Truco do Zé*\n1. Ana e Bia",
        "Torneio\nSábado às 14h\n1. Ana e Bia\nFaltam duas vagas\n2. Rui e Gil",
        "Ana e Bia\nCarlos\nRui e Gil\nPedro Paulo\nZé e Tó",
        "*Local: Bar do Zé*\n1. Ana e Bia\n*Itu*\n2. Rui e Gil",
    ],
)
def test_a_title_a_remark_or_a_lone_player_is_no_club(text):
    assert read(text, ranks_clubs=True) == read(text)


def test_a_clubs_heading_does_not_reach_the_waiting_list_nor_yield_to_a_name():
    text = "*Itu*\n1. Ana e Bia (Zap)\n*Salto*\n1. Zé e Tó (Zap)\nLista de espera\n1. Rui e Gil"
    assert [row.club for row in read(text, ranks_clubs=True)] == ["Itu", "Salto", ""]


@pytest.mark.parametrize(
    "text",
    [
        "*LIVRE*\n1. Rui e Gil\nLista de espera\n2. Zé e Tó\n\n💃 Duplas femininas:\n1. Ana e Bia",
        "Categoria Livre (16 vagas)\nRui e Gil\nLista de espera - Livre\n"
        "Zé e Tó\nFEMININO\nAna e Bia",
        "Jogador 1;Jogador 2\nLivre\nRui;Gil\nEspera\nZé;Tó\nFeminino\nAna;Bia",
        "Jogador 1;Jogador 2;Naipe;Espera\nRui;Gil;livre;\nZé;Tó;Livre;sim\nAna;Bia;feminina;",
        "Rui;Gil;Livre;\nZé;Tó;Livre;espera\nAna;Bia;Feminino;",
        "Jogador 1: Rui\nJogador 2: Gil\nCategoria: Livre\n\n"
        "Jogador 1: Zé\nJogador 2: Tó\nCategoria: Livre\nObs: espera\n\n"
        "Jogador 1: Ana\nJogador 2: Bia\nCategoria: Feminino",
    ],
)
def test_a_category_comes_from_a_heading_or_a_cell(text):
    rows = read(text, categories=["Livre", "Feminino"])
    assert [(row.title, row.category, row.waiting) for row in rows] == [
        ("Rui e Gil", "Livre", False),
        ("Zé e Tó", "Livre", True),
        ("Ana e Bia", "Feminino", False),
    ]


def test_a_heading_right_above_the_categories_spans_them():
    rows = read(
        "Pagos:\nLivre\n1. Rui e Gil\nFeminino\n1. Ana e Bia", categories=["Livre", "Feminino"]
    )
    assert [row.paid for row in rows] == [True, True]


def test_an_unknown_category_is_asked_about_once_for_all_its_lines(db):
    hall = divided_hall()
    text = "Jogador 1;Jogador 2;Categoria\nAna;Bia;Fem\nLia;Eva;Fem\nSol;Mel;Fem\nRui;Gil;"
    preview = paste(hall, text).save()
    assert "Não existe a categoria 'Fem'" in preview.text
    assert stored(hall) == []
    preview.choose("categories-Fem", "Feminino").choose("categories-*", "Livre").update().save()
    assert [row[1:] for row in stored(hall, "category", "waiting")] == [
        ("Feminino", False),
        ("Feminino", False),
        ("Feminino", True),
        ("Livre", False),
    ]


def test_a_second_list_matches_within_a_category_and_wipes_nothing(db):
    hall, both = (
        divided_hall(questions=[SHIRT]),
        "LIVRE\n1. Ana e Bia\n2. Rui e Gil\nFEMININO\n1. Ana e Bia",
    )
    paste(hall, both).save()
    private = {"answers": {"camisa": ["P", "G"]}, "birth_dates": [date(1950, 1, 1), None]}
    rui = edit_entry(
        hall.id,
        hall.organizer,
        hall.tournament.entries.get(number=2).id,
        category="Sênior",
        **private,
    )
    paste(hall, f"{both} ✅").save()
    paste(hall, "1. Gil e Rui ✅").save()
    assert stored(hall, "category", "paid") == [
        ("Ana e Bia", "Livre", False),
        ("Rui e Gil", "Sênior", True),
        ("Ana e Bia", "Feminino", True),
    ]
    assert stored(hall, "answers", "birth_dates")[1][1:] == (rui.answers, ["1950-01-01", None])
    assert "De qual delas é esta linha?" in paste(hall, "1. Ana e Bia desistiu").text


def test_a_list_for_one_category_is_not_late_because_another_is_drawn(db):
    hall = divided_hall()
    paste(hall, "LIVRE\n1. Ana e Bia\n2. Rui e Gil").save()
    draw_stage(hall, 1)
    assert "Escolha uma categoria" in paste(hall, "1. Lia e Eva").text
    preview = paste(hall, "FEMININO\n1. Ana e Eva\n2. Sol e Mel")
    assert "Para conferir" not in preview.sections()
    preview.save()
    assert [row[1] for row in stored(hall, "category")] == ["Livre"] * 2 + ["Feminino"] * 2


def test_single_players_are_drawn_within_their_category_with_their_answers(db):
    hall = divided_hall(questions=[SHIRT])
    text = "Nome;Categoria;Camisa\nAna;Feminino;P\nRui;Livre;G\nBia;Feminino;P\nGil;Livre;G"
    paste(hall, text, individuals="on").save()
    assert [row[1:] for row in stored(hall, "category", "answers")] == [
        ("Feminino", {"camisa": ["P", "P"]}),
        ("Livre", {"camisa": ["G", "G"]}),
    ]
    assert [*paste(hall, text, individuals="on").sections()] == ["Sem mudança"]


def test_an_unknown_column_is_kept_as_an_answer_and_the_export_reads_back(db):
    hall = divided_hall(questions=[SHIRT, {"label": "Pagou o almoço?", "kind": "yes_no"}])
    text = (
        "Jogador 1;Jogador 2;Categoria;Camisa;Pagou o almoço?;Placa\n"
        "Ana;Bia;Livre;g / p;Sim;=ABC1\nRui;Gil;Livre;XG;não;"
    )
    preview = paste(hall, text)
    assert "'XG' não serve de resposta para “Camisa”" in preview.text
    preview.choose("columns-6:Placa", "answer").update().save()
    assert stored(hall, "paid", "answers") == [
        ("Ana e Bia", False, {"camisa": ["G", "P"], "pagou-o-almoco": True, "placa": "=ABC1"}),
        ("Rui e Gil", False, {"pagou-o-almoco": False}),
    ]
    assert "ABC1" not in str([*hall.tournament.log.values("data")])
    edit_entry(
        hall.id,
        hall.organizer,
        hall.tournament.entries.first().id,
        birth_dates=[date(1950, 1, 2), None],
    )
    row = sheet(hall, spreadsheets.entries)[0]
    assert [row[n] for n in ("Category", "Date of birth 1", "Camisa (2)")] == [
        "Livre",
        date(1950, 1, 2),
        "P",
    ]
    with translation.override("pt-br"):
        export = spreadsheets.as_csv(
            spreadsheets.entries, SimpleNamespace(tournament=hall.tournament)
        )
    other = divided_hall(questions=hall.tournament.questions)
    paste(other, export.decode("utf-8-sig")).save()
    assert stored(other, "category", "answers") == stored(hall, "category", "answers")


def test_the_sheets_have_titles_points_draws_and_clubs(db):
    league = {"format": "round-robin", "options": {"fixed_games": 2}}
    cups = [
        KNOCKOUT | {"name": name, "third_place": False, "from": {"stage": 1, "places": places}}
        for name, places in [("Ouro", [1, 2]), ("Prata", [3, 4])]
    ]
    hall = Hall(4, league, *cups)
    change_settings(hall.id, hall.organizer, club_ranking={"points": [10, 7, 5, 3]})
    hall.tournament.entries.filter(number__in=[1, 4]).update(club="Itu")
    hall.post(hall.between(1, 2), game(12, 5), game(5, 12))
    while match := hall.matches.filter(status="ready").first():
        first, second = hall.sides(match.number)
        hall.post(match.number, *[game(12, 5) if first < second else game(5, 12)] * 2)
    hall.draw()
    hall.draw()
    hall.play_out()
    level = sheet(hall, spreadsheets.matches)[hall.between(1, 2) - 1]
    assert level["Result"] == "A draw"
    top = sheet(hall, spreadsheets.standings)[0]
    assert (top["table points"], top["drawn matches"]) == (7, 1)
    last = sheet(hall, spreadsheets.places)[-1]
    assert [last[n] for n in ("Position", "Title", "Place in the title", "Club")] == [
        4,
        "Prata",
        2,
        "Itu",
    ]
    assert sheet(hall, spreadsheets.clubs) == [
        {"Position": 1, "Club": "Itu", "Points": 13, "Best place": 1}
    ]
