import csv
import io
import json
import zipfile
from pathlib import Path

import openpyxl
import pytest

from rules.phrases import Voice
from rules.refusal import Refusal
from tournaments.lists.listing import Choices, Column, Meaning, Standing
from tournaments.lists.reading.grids import grid_of, read_grid

SAMPLES = Path(__file__).with_name("samples")
EXPECTED = json.loads((SAMPLES / "expected.json").read_bytes())
FILES = sorted(path for path in SAMPLES.iterdir() if path.suffix != ".json")
ROWS = [[entry["name"], *entry["players"]] for entry in EXPECTED]


def read_list(data, size=2, **choices):
    data = data.encode() if isinstance(data, str) else data
    return read_grid(grid_of(data, size), size, Choices(**choices), 4096)


def entries_in(data, size=2, **choices):
    listing = read_list(data, size, **choices)
    entries = [row for row in listing.rows if row.takes_part]
    assert listing.questions + [entry.question for entry in entries if entry.question] == []
    return entries


def read(data, size=2):
    return [{"name": entry.name, "players": entry.players} for entry in entries_in(data, size)]


def faults(text):
    entries = [row for row in read_list(text).rows if row.takes_part]
    return [(entry.line, Voice().say(entry.question)) for entry in entries if entry.question]


def as_csv(rows, delimiter=";"):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


def as_xlsx(**sheets):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(data)
    return data.getvalue()


def refusal_of(data):
    try:
        return read_list(data).questions[0].code
    except Refusal as refusal:
        return refusal.code


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_every_sample_is_the_same_list(path):
    assert read(path.read_bytes()) == EXPECTED


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("delimiter", ",;\t|")
def test_columns_in_any_order_under_a_title(encoding, delimiter):
    rows = [["Lista de duplas"], [], ["JOGADOR 2", "Nº da dupla", "equipe", "Nome do 1º jogador"]]
    for n, (name, first, second) in enumerate(ROWS):
        rows += [[second, n, name, first], ["", "", "", ""]]
    rows += [["Total: 4"]]
    assert read(as_csv(rows, delimiter).encode(encoding)) == EXPECTED
    assert read(as_xlsx(Lista=rows)) == EXPECTED


@pytest.mark.parametrize("delimiter", ",;\t")
def test_with_no_header_the_assumption_is_stated(delimiter):
    data = as_csv(ROWS, delimiter).encode()
    assert read(data) == EXPECTED
    assert read_list(data).assumptions


def test_the_other_columns_are_kept():
    text = (
        "Nome;Parceiro;Telefone do jogador 1;Clube;Reservas;Cabeça de chave;Pago?\n"
        "Ana;Bia;(11) 90000-0000;Vila;Cida, Dora;1º;SIM"
    )
    (entry,) = entries_in(text)
    assert (entry.players, entry.contact, entry.club) == (["Ana", "Bia"], "(11) 90000-0000", "Vila")
    assert (entry.reserves, entry.seed, entry.paid) == (["Cida", "Dora"], 1, True)


@pytest.mark.parametrize(
    ("line", "name", "players"),
    [
        ("João e Zé", "", ["João", "Zé"]),
        ("João e Zé - não pago", "", ["João", "Zé"]),
        ("João e Zé (falta pagar)", "", ["João", "Zé"]),
        ("Campeões 2024-2025: João e Zé", "Campeões 2024-2025", ["João", "Zé"]),
        ("Copa e Cozinha - João e Zé", "Copa e Cozinha", ["João", "Zé"]),
        ("Dupla A;João;Zé", "Dupla A", ["João", "Zé"]),
        ("Total;João;Zé", "Total", ["João", "Zé"]),
        ("Zap\uffff: João e Zé D\u2019Ávila", "Zap", ["João", "Zé D'Ávila"]),
        ("João x Zé n pago", "", ["João", "Zé"]),
        ("João e Zé - vai pagar na hora", "", ["João", "Zé"]),
        ("João e Zé - chega tarde", "", ["João", "Zé"]),
        ("João e Zé R$50 pix ok", "", ["João", "Zé"]),
        ("João e Zé (reserva: Beto)", "", ["João", "Zé"]),
        ("Brutos - João e Zé - Jundiaí", "Brutos", ["João", "Zé"]),
        ("João (Itu) e Zé (Salto)", "", ["João (Itu)", "Zé (Salto)"]),
        ("João - Zé", "", ["João", "Zé"]),
        ("Zap - João - Zé", "Zap", ["João", "Zé"]),
        ("1️⃣ *Zap:* JOÃO E ZÉ 👍🏽", "Zap", ["JOÃO", "ZÉ"]),
        ("01 João / Ana Melo e Silva (pago)", "", ["João", "Ana Melo e Silva"]),
        ("• João (Tico) + Zé - (11) 98888-7777", "", ["João (Tico)", "Zé"]),
        ("João e Zé (Os Marrecos)", "Os Marrecos", ["João", "Zé"]),
        ("Tico e Teco - Ana-Lúcia, Zé", "Tico e Teco", ["Ana-Lúcia", "Zé"]),
        ("[01/03/2026, 19:00:12] Juca: Dupla 1: João e Zé ok", "", ["João", "Zé"]),
        ("Copa e Cozinha: João e Zé", "Copa e Cozinha", ["João", "Zé"]),
    ],
)
def test_a_line_as_people_type_it(line, name, players):
    assert read(line) == [{"name": name, "players": players}]


def test_only_what_says_paid_is_paid():
    chat = "1. A e B pago\n2. C e D - não pagou\n3. F e G"
    table = "Jogadores;Forma de pagamento;Pago\nA e B;Pix;R$ 25,00\nC e D;Pix;não\nF e G;Pix;"
    for text in (chat, table):
        assert [e.paid for e in entries_in(text)] == [True, False, False]


def test_who_left_and_who_waits():
    chat = "1. A e B (desistiu)\n2. C e D (lista de espera)\n*Pagos*\n3. F e G\n*Não vão*\n4. H e I"
    table = "Jogadores;Situação\nA e B;Desistiu\nC e D;Espera\nF e G;Pago\nNão vão;\nH e I;"
    for text in (chat, table):
        found = [(e.players[0], e.waiting, e.paid) for e in entries_in(text)]
        assert found == [("C", True, False), ("F", False, True)]


def test_what_follows_the_players_is_a_club_when_it_repeats():
    listing = read_list(b"A e B - Itu\nC e D (Itu)\nF e G - Salto", 2)
    assert [(e.name, e.club) for e in listing.rows] == [("", "Itu"), ("", "Itu"), ("", "Salto")]
    assert listing.assumptions


def test_a_row_for_each_player():
    text = "Dupla;Jogador\nZap;Ana\nZap;Bia\nCopas;Cida\n;Dora"
    assert [entry["players"] for entry in read(text)] == [["Ana", "Bia"], ["Cida", "Dora"]]


def test_a_placeholder_is_no_player():
    assert (
        len(faults("1. Marcos e ?\n2. Paulo e parceiro\n3. eu e Tião\n4. Juca e (a confirmar)"))
        == 4
    )


def test_a_number_among_unnumbered_lines_is_a_name():
    assert read("Zap: Ana e Bia\n007 - Tião e Vânia")[1]["name"] == "007"


def test_remarks_are_shown_and_a_waiting_list_is_kept_apart():
    text = (
        "1º Torneio de Truco\nSábado: truco e churrasco\n25/12 às 14h\n"
        "1. Ana e Bia\n2. ~Cida e Dora~\n"
        "Tragam baralho!\n*Duplas na espera (2):*\n1. Eva e Fia\n2."
    )
    assert [(e.players[0], e.waiting) for e in entries_in(text)] == [("Ana", False), ("Eva", True)]
    rows = read_list(text).rows
    assert [row.line for row in rows if row.standing is Standing.LEFT_OUT] == [1, 2, 3, 6, 7]
    assert [row.line for row in rows if row.standing is Standing.GONE] == [5]


def test_individuals():
    for text in ("*Cacheta*\n1. Ana\n2. Bia", "Nome\nAna\nBia", "Nº;Nome\n1;Ana\n2;Bia"):
        assert [entry["players"] for entry in read(text, 1)] == [["Ana"], ["Bia"]]


def test_an_ambiguous_row_names_its_line_and_cause():
    found = faults("1. Ana e Bia\n\n2. Ana Melo e Silva e Zé\n3. Juca\nCida e Dora")
    assert [line for line, _ in found] == [3, 4, 5]
    assert "slash" in found[0][1]
    assert "no number" in found[2][1]
    assert faults('Dupla,Jogador 1,Jogador 2\n"A\nB",Ana,Bia\nC,Cida,') == [
        (4, "This row has 1 of the players' columns filled, and it takes 2.")
    ]


def test_a_padded_number_is_read_as_shown():
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in (["Dupla", "Jogadores"], [7, "Ana e Bia"]):
        book.active.append(row)
    book.active["A2"].number_format = "000"
    book.save(data)
    assert read(data.getvalue()) == [{"name": "007", "players": ["Ana", "Bia"]}]


def test_what_is_wrong_with_a_whole_file():
    header = [["Jogador 1", "Jogador 2"], ["Ana", "Bia"]]
    assert refusal_of(as_xlsx(Manhã=header, Tarde=header)) == "ambiguous"
    assert refusal_of(b"a;b;c;d;e\nf;g;h;i;j") == "no_header"
    assert refusal_of(b"") == refusal_of(b"Dupla;Jogador 1;Jogador 2") == "empty"
    for data in (b"PK\x03\x04 cut short", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0\0", b"%PDF-1.4"):
        assert refusal_of(data) == "unreadable"


def test_the_limits_hold_also_once_unzipped():
    def zipped(content):
        data = io.BytesIO()
        with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as book:
            book.writestr("xl/worksheets/sheet1.xml", content)
        return data.getvalue()

    for data in (
        b"a" * (5 * 2**20 + 1),
        b"Ana e Bia\n" * 20_001,
        zipped(b" " * 6 * 2**20),
        zipped(b"<row></row>" * 20_001),
    ):
        assert refusal_of(data) == "too_large"
    assert len(read(b"Ana e Bia\n" * 20_000)) == 20_000


def test_three_names_are_no_dupla():
    assert [line for line, _ in faults("1. Ana e Zé\n2. Rui, Gil e Bia\n3. LIA, IVO E EDU")] == [
        2,
        3,
    ]


def test_a_forgotten_dot_is_forgiven_where_the_number_follows_on():
    lines = ["1. Ana e Zé", "2 Juninho,Careca", "3 de março", "3. Rui e Eva", "4. Ivo e Lia"]
    assert [entry["players"][0] for entry in read("\n".join(lines))] == [
        "Ana",
        "Juninho",
        "Rui",
        "Ivo",
    ]


def test_hidden_rows_are_left_out_and_listed():
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in (["Jogador 1", "Jogador 2"], ["Ana", "Bia"], ["Cida", "Dora"], ["Eva", "Fia"]):
        book.active.append(row)
    book.active.row_dimensions[3].hidden = True
    book.save(data)
    assert [entry["players"][0] for entry in read(data.getvalue())] == ["Ana", "Eva"]
    hidden = read_list(data.getvalue()).rows[1]
    assert (hidden.line, hidden.players) == (3, ["Cida", "Dora"])
    assert Voice().say(hidden.explanation) == "Hidden in the spreadsheet."


@pytest.mark.parametrize("saved_as", [as_csv, lambda rows: as_xlsx(Lista=rows)])
def test_a_sixty_first_column_is_refused_by_its_limit(saved_as):
    def table(width):
        others = [f"Pergunta {n}" for n in range(width - 2)]
        return saved_as([[*others, "Jogador 1", "Jogador 2"], [*["-"] * len(others), "Ana", "Bia"]])

    assert read(table(60)) == [{"name": "", "players": ["Ana", "Bia"]}]
    with pytest.raises(Refusal, match="at most 60 columns"):
        read_list(table(61))


def test_reading_stops_at_the_first_entry_past_the_limit():
    listing = read_list("\n".join(f"Ana {n} e Bia {n}" for n in range(20_000)))
    assert [(each.code, each.line) for each in listing.questions] == [("invalid_rows", 4097)]


def test_the_organizers_meanings_outrank_any_guess():
    ticked = "1. Ana e Bia ✅\n2. Cida e Dora 🐢"
    entries = entries_in(ticked, marks={"✅": Meaning.NOTHING, "🐢": Meaning.WAITING})
    assert [(entry.paid, entry.waiting) for entry in entries] == [(False, False), (False, True)]
    columns = {"1": Column.CLUB, "2": Column.PLAYER, "3": Column.PLAYER}
    (entry,) = entries_in("Vila;Ana;Bia", columns=columns)
    assert (entry.name, entry.club, entry.players) == ("", "Vila", ["Ana", "Bia"])
