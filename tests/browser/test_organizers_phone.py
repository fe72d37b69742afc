"""A whole event on a server, by an organizer who has only a phone: taps, and no keys."""

import re
from pathlib import Path
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from tests.browser.audit import SCREENSHOTS
from tests.browser.conftest import PHONE, fits
from tests.server import Server

pytestmark = pytest.mark.browser
LIST = """*TRUCO DA FESTA DO DIVINO* 🃏
1. Sebastião Albuquerque e Maria da Conceição ✅
2. Zuleica Brandão e Beto
3. Caio / Davi pago
4. Rui, Gil e Bia
5. Washington Nascimento e Hugo"""
_OF_A_LAPTOP = re.compile(
    r"(?i)(?<!Levar para um )notebook|computador|firewall|janela|"
    r"pen drive|clique|\bEnter\b|\bEsc\b|"
    r"rede do salão|mesmo Wi-Fi|mesma rede"
)
# A link inside a sentence is as tall as its line, and a box is tapped through its label.
_HARD_TO_TAP = """() => [...document.querySelectorAll('a[href], button, input, select, summary')]
  .filter((each) => each.checkVisibility() && !each.closest('.sr, [inert]'))
  .filter((each) => getComputedStyle(each).display !== 'inline')
  .map((each) => each.closest('label') ?? each)
  .filter((each) => { const box = each.getBoundingClientRect();
    return box.height < 43.5 || box.width < 43.5 || each.scrollWidth > box.width + 6
      && each.matches('.btn') })
  .map((each) => each.outerHTML.slice(0, 120))"""
_SHARE_SHEET = """navigator.canShare = () => true;
  navigator.share = async ({ files: [file] }) => {
    window.shared = [file.name, file.type, (await file.text()).slice(0, 4)] }"""


class SharedServer(Server):
    def start(self):
        self.env["TENTO_PUBLIC_URL"] = self.origin
        super().start()


class Phone:
    def __init__(self, page):
        self.page, self.faults = page, []
        page.set_default_timeout(20_000)
        page.on("pageerror", lambda error: self.faults.append(str(error)))

    def control(self, name, within=None):
        within = within or self.page
        return within.get_by_role("button", name=name).or_(within.get_by_role("link", name=name))

    def tap(self, name, within=None):
        with self.page.expect_navigation():
            self.control(name, within).first.tap()

    def tab(self, name):
        self.tap(name, self.page.get_by_role("navigation").first)

    def unfold(self, text):
        self.page.locator("summary", has_text=text).tap()

    def fill(self, label, text):
        self.page.get_by_label(label).first.fill(text)

    def shows(self, text):
        expect(self.page.get_by_text(text).first).to_be_visible()

    def whatsapp_text(self):
        return unquote(self.control("Enviar por WhatsApp").first.get_attribute("href"))

    def look(self, name):
        found = [f"hard to tap: {each}" for each in self.page.evaluate(_HARD_TO_TAP)]
        found += _OF_A_LAPTOP.findall(self.page.locator("body").inner_text())
        found += [] if fits(self.page) else ["scrolls sideways"]
        self.faults += [f"{name}: {fault}" for fault in found]
        if SCREENSHOTS:
            self.page.screenshot(path=Path(SCREENSHOTS) / f"phone-{name}.png", full_page=True)


@pytest.fixture
def phone(browser):
    with browser.new_context(viewport=PHONE, has_touch=True, is_mobile=True) as context:
        context.add_init_script(_SHARE_SHEET)  # a headless browser has none
        yield Phone(context.new_page())


def test_a_whole_event_by_touch(phone, tmp_path):
    with SharedServer(tmp_path) as server:
        phone.page.goto(server.links[-1])
        for step in (create, paste, desk, draw, staff, papers, play, podium, erase):
            step(phone)
        phone.page.goto(f"{server.origin}/privacy/")
        phone.look("privacy")
        phone.tap("Encerrar a minha conta")
        phone.look("closure")
        phone.page.get_by_label("Deixar os resultados no ar").tap()
        phone.fill("Sua senha", "uma senha comprida")
        phone.tap("Encerrar a conta de vez")
        phone.shows("A sua conta foi encerrada.")
    assert not phone.faults, "\n".join(phone.faults)


def create(phone):
    phone.fill("Seu nome", "Dona Alzira")
    for field in phone.page.locator("[type=password]").all():
        field.fill("uma senha comprida")
    phone.tap("Criar a conta")
    phone.fill("Nome do torneio", "Truco da Festa do Divino")
    phone.page.get_by_label("Queda única").tap()
    phone.tap("Criar o torneio")
    phone.look("empty")


def paste(phone):
    phone.fill("Cole a lista", LIST)
    phone.tap("Conferir a lista")
    phone.look("preview")
    row = phone.page.locator(".listed", has_text="Rui, Gil e Bia")
    row.get_by_label("Jogador 1").fill("Rui")
    row.get_by_label("Jogador 2").fill("Gil")
    phone.tap("Pronto", row)
    phone.tap("Inscrever 5")
    phone.look("entries")
    phone.tap("Formulário e Pix")
    phone.page.get_by_label("formulário público").tap()
    phone.fill("Taxa por dupla", "20")
    phone.tap("Salvar")
    phone.shows("consta como paga")
    phone.tap("Confirmar")
    assert "/s/truco-da-festa-do-divino/" in phone.whatsapp_text()
    phone.look("signup-settings")


def desk(phone):
    phone.tap("Presença e pagamento")
    for mark in ("Presente", "Pago"):
        row = phone.page.locator("#entry-2")
        phone.control(mark, row).tap()
        if mark == "Pago":
            phone.control("Dinheiro", row).first.tap()
        expect(phone.control(mark, row)).to_have_attribute("aria-pressed", "true")
    phone.look("desk")


def draw(phone):
    phone.tab("Chave")
    phone.look("draw")
    phone.tap("Sortear")
    phone.unfold("Trocar duas duplas")
    phone.look("draft")
    phone.tap("Trocar")
    phone.tap("Publicar")
    phone.shows("O sorteio está publicado.")
    phone.look("dashboard")


def staff(phone):
    phone.tab("Equipe")
    phone.fill("Nome", "Seu Juca")
    phone.tap("Convidar")
    expect(phone.control("WhatsApp").first).to_be_in_viewport()
    link = phone.page.get_by_label("Link", exact=True).input_value()
    assert re.fullmatch(rf"whatsapp://send\?text=Seu Juca, .*\n{link}", phone.whatsapp_text())
    phone.look("staff")
    phone.tab("Salão")
    phone.look("venue")


def papers(phone):
    phone.tab("Imprimir")
    phone.look("print")
    phone.tap("Enviar : Cartaz")
    phone.control("Compartilhar o arquivo").tap()
    name, *kind = phone.page.wait_for_function("window.shared").json_value()
    assert kind == ["application/pdf", "%PDF"]
    with phone.page.expect_download() as download:
        phone.control("Baixar o arquivo").tap()
    assert download.value.suggested_filename == name
    assert download.value.path().read_bytes().startswith(b"%PDF")
    phone.look("sending")


def play(phone):
    phone.tab("Mesas")
    phone.tap("Iniciar")
    phone.look("tables")
    phone.tab("Súmulas")
    phone.look("sheets")
    awaited = phone.page.locator("section", has=phone.page.get_by_text("Sem resultado"))
    played = []
    while awaited.locator("a.match").count():
        with phone.page.expect_navigation():
            awaited.locator("a.match").first.tap()
        played.append(phone.page.url)
        score(phone, "12x7")
    phone.page.goto(played[-1])
    phone.look("sheet")
    phone.fill("Placar", "7x12")
    phone.tap("Salvar")
    phone.look("correction")
    agree(phone)
    phone.shows(re.compile(r"Jogo \d+: "))


def score(phone, typed):
    phone.fill("Placar", typed)
    phone.tap("Salvar")
    agree(phone)


def agree(phone):
    while phone.page.locator("[data-question]").count():
        with phone.page.expect_navigation():
            phone.page.locator("button[name=confirmed]").first.tap()


def podium(phone):
    phone.tab("Pódio")
    assert phone.page.locator(".podium b").first.inner_text() in phone.whatsapp_text()
    phone.look("podium")


def erase(phone):
    phone.tab("Duplas")
    phone.control("Ir direto para a lista").tap()
    expect(phone.control("Zuleica")).to_be_in_viewport()
    phone.tap("Zuleica")
    entry = phone.page.url
    phone.tap("QR code")
    phone.look("entry-link")
    phone.page.goto(entry)
    phone.unfold("Apagar um nome")
    phone.look("entry")
    public = phone.page.context.new_page()
    public.goto(re.sub("/o/(.*)/entries/.*", r"/t/\1/places/", entry))
    expect(public.locator("main")).to_contain_text("Zuleica")
    phone.page.bring_to_front()
    phone.tap("Apagar o nome : Zuleica")
    phone.look("erasure")
    agree(phone)
    public.bring_to_front()
    expect(public.locator("main")).to_contain_text("Anônimo")
    expect(public.locator("main")).not_to_contain_text("Zuleica")
    public.close()
    phone.unfold("Apagar um nome")
    phone.tap("Procurar alguém")
    phone.fill("Parte do nome", "bet")
    phone.tap("Procurar o nome")
    phone.look("names")
