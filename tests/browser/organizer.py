"""What an organizer does in a browser, by the words on the screen."""

import re

from playwright.sync_api import expect

from tests.browser.conftest import LAPTOP, follow


def first_run(device, server):
    page = device(server.links[-1], LAPTOP)
    page.get_by_label("Seu nome").fill("Ana")
    for field in page.locator("[type=password]").all():
        field.fill("uma senha comprida")
    follow(page, "Criar a conta")
    return page


def keys(page, *typed):
    """Types into whatever has the focus, as someone with no mouse does."""
    for text in typed:
        expect(page.locator("input:focus")).to_be_visible()
        for n, typed_in_a_box in enumerate(text.split("\t")):
            if n:
                page.keyboard.press("Tab")
            page.keyboard.type(typed_in_a_box)
        with page.expect_navigation():
            page.keyboard.press("Enter")


def tab(page, name):
    with page.expect_navigation():
        page.get_by_role("navigation").get_by_role("link", name=name, exact=True).first.click()


def paste(page, lines):
    page.get_by_label("Cole a lista").fill("\n".join(["*Copa*", *lines]))
    follow(page, "Conferir a lista")
    follow(page, f"Inscrever {len(lines)}")


def draw(page):
    tab(page, "Painel")
    for step in ("Ir para o sorteio", "Sortear", "Publicar"):
        follow(page, step)
    expect(page.get_by_text("O sorteio está publicado.")).to_be_visible()


def invite(page, device, name, role="Árbitro"):
    tab(page, "Equipe")
    page.get_by_label("Função").select_option(label=role)
    page.get_by_label("Nome", exact=True).fill(name)
    follow(page, "Convidar")
    card = page.get_by_role("listitem").filter(has_text=name)
    phone = device(card.get_by_label("Link", exact=True).input_value())
    follow(phone, "Entrar")
    return phone


def awaited(page):
    """On the page of score sheets: each match with no result, and its entries' numbers."""
    cards = page.locator("section", has=page.get_by_text("Sem resultado")).locator(".match")
    texts = cards.evaluate_all(
        "cards => cards.map(c => [c.innerText, [...c.querySelectorAll('.no')].map(n => "
        "+n.innerText)])"
    )
    return {int(re.search(r"(?i)jogo (\d+)", text)[1]): numbers for text, numbers in texts}
