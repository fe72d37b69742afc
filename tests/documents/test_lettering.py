import io
import sys
from concurrent.futures import ThreadPoolExecutor

import pypdf
import pytest
from reportlab.pdfgen.canvas import Canvas

from tests.documents.test_paper import GROUPS, made
from tests.events import hand
from tests.hall import KNOCKOUT, Hall
from tournaments.documents.catalogue import PAPER
from tournaments.documents.lettering import PLAIN, printable
from tournaments.services.setup.tournaments import change_settings

NAME = "Łukasz Nguyễn Σοφία Жанна"


def fonts_of(page):
    return [font.get_object() for font in page["/Resources"]["/Font"].values()]


@pytest.mark.django_db
@pytest.mark.parametrize("kind", PAPER)
def test_a_document_carries_its_fonts_and_spells_names_whole(kind):
    hall = Hall(4, *[GROUPS, KNOCKOUT] * (kind == "groups"))
    change_settings(hall.id, hall.organizer, name=NAME)
    hall.post(1, hand(0))
    for page in pypdf.PdfReader(io.BytesIO(made(hall, kind))).pages:
        assert NAME in page.extract_text()
        assert all("/FontFile2" in font.get("/FontDescriptor", {}) for font in fonts_of(page))


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("4♣ 7♥ → 1º", "4♣ 7♥ → 1º"),
        ("Joa\u0303o", "João"),
        ("Zap 🃏👍🏽🇧🇷", "Zap"),
        ("Zé 🤷\u200d♂\ufe0f", "Zé"),
        ("Mesa 1\ufe0f\u20e3", "Mesa 1"),
        ("\U0001d4d0\U0001d4f7\U0001d4ea", "Ana"),
        ("Ana\ne Bia", "Ana e Bia"),
        ("田中 e Rui", "?? e Rui"),
        ("\u05d3\u05df e Rui", "?? e Rui"),
    ],
)
def test_what_the_fonts_lack(typed, printed):
    assert printable(typed) == printed


def test_documents_made_at_once_do_not_spoil_each_others_fonts():
    def document(_=None):
        canvas = Canvas(io.BytesIO(), invariant=True, initialFontName=PLAIN)
        canvas.drawString(0, 0, NAME)
        return canvas.getpdfdata()

    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(4) as threads:
            documents = set(threads.map(document, range(60)))
    finally:
        sys.setswitchinterval(usual)
    assert documents == {document()}
