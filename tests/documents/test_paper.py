import csv
import io

import openpyxl
import pypdf
import pytest

from tests.events import hand
from tests.hall import KNOCKOUT, Hall
from tests.lists.test_reading import entries_in
from tournaments.documents.catalogue import DOCUMENTS
from tournaments.documents.request import DocumentRequest
from tournaments.services.entries.editing import edit_entry
from tournaments.services.setup.tournaments import change_settings

pytestmark = pytest.mark.django_db
AWKWARD = ["=1+1", "<b>&<script>", '"; --', "Čapek 🃏"]
GROUPS = {"format": "round-robin", "groups": 1, "advance": 2}


def made(hall, kind):
    return DOCUMENTS[kind].make(DocumentRequest(hall.tournament, "http://10.0.0.1:8000"))


def pages(hall, kind):
    return [page.extract_text() for page in pypdf.PdfReader(io.BytesIO(made(hall, kind))).pages]


def awkward(*stages):
    hall = Hall(4, *stages)
    for entry, name in zip(hall.entries.values(), AWKWARD, strict=True):
        edit_entry(hall.id, hall.organizer, entry.id, name=name)
    for number in (1, 2):
        hall.post(number, hand(0))
    return hall


@pytest.mark.parametrize(
    "kind",
    ["cards", "seating", "called-sheets", "blank-sheets", "filled-sheets", "bracket", "groups"],
)
def test_names_stay_text_on_paper(kind):
    text = "".join(pages(awkward(*[GROUPS, KNOCKOUT] * (kind == "groups")), kind))
    assert all(name in text for name in [*AWKWARD[:3], "Čapek"])


def test_the_poster_and_the_regulation(hall):
    change_settings(hall.id, hall.organizer, name="<i>Copa", wifi_name="Salão", wifi_password="a;b")
    (poster,) = pages(hall, "poster")
    assert all(said in poster for said in ("<i>Copa", "10.0.0.1:8000/t/copa/", "Salão", "a;b"))
    assert "<i>Copa" in pages(hall, "regulation")[0]


def test_a_card_has_its_code_and_the_list_is_alphabetical(hall):
    assert hall.entries[3].links.get().spaced_code in pages(hall, "cards")[0]
    edit_entry(hall.id, hall.organizer, hall.entries[2].id, players=["Ábaco", "Zuza"])
    text = pages(hall, "seating")[0]
    assert text.index("Ábaco") < text.index("Ana") < text.index("Zuza")


def test_a_large_bracket_is_cut_into_pages_that_hold_every_match():
    hall = Hall(40, {"format": "double-elimination"})
    text = "".join(pages(hall, "bracket"))
    assert all(f"Match {match.number}" in text for match in hall.matches.exclude(status="skipped"))
    skipped = hall.matches.filter(status="skipped").values_list("number", flat=True)
    assert not any(f"of match {n}\n" in text for n in skipped)


def test_a_formula_stays_text_in_spreadsheets():
    hall = awkward()
    book = openpyxl.load_workbook(io.BytesIO(made(hall, "workbook")))
    cells = [cell for sheet in book for row in sheet for cell in row]
    assert {cell.data_type for cell in cells if cell.value == "=1+1"} == {"s"}
    for kind in ("entries", "matches"):
        rows = csv.reader(io.StringIO(made(hall, kind).decode("utf-8-sig")), delimiter=";")
        cells = [cell for row in rows for cell in row]
        assert "'=1+1" in cells
        assert not any(cell.startswith("=") for cell in cells)


def test_exported_entries_import_again():
    assert [entry.name for entry in entries_in(made(awkward(), "entries"))] == AWKWARD


def test_two_stages_of_one_name_are_numbered_once():
    text = "".join(pages(Hall(4, GROUPS, {"format": "round-robin"}), "groups"))
    assert (text.count("Stage 1: "), "Stage 1: League" in text) == (1, True)
