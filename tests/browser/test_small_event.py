import pytest
from playwright.sync_api import expect

from tests.browser.conftest import LAPTOP, fits, follow, press
from tests.browser.organizer import keys
from tests.server import Server

pytestmark = pytest.mark.browser
DUPLAS = ["Zap", "Copas", "Espadilha", "Pica-Fumo", "Marrecos"]


def test_five_duplas_from_the_first_run_to_the_podium(device, tmp_path):
    with Server(tmp_path) as server:
        laptop = device(server.links[-1], LAPTOP)
        laptop.get_by_label("Seu nome").fill("Dona Alzira")
        laptop.get_by_label("Senha", exact=True).fill("manilha velha")
        laptop.get_by_label("Repita a senha").fill("manilha velha")
        press(laptop, "Criar a conta")
        laptop.get_by_label("Nome do torneio").fill("Copa do Clube")
        laptop.get_by_label("Queda única").check()
        press(laptop, "Criar o torneio")
        for seed, name in enumerate(DUPLAS, 1):
            for label, text in {"Jogador 1": f"Ana {seed}", "Jogador 2": f"João {seed}"}.items():
                laptop.get_by_label(label).fill(text)
            laptop.get_by_label("Nome da dupla").fill(name)
            laptop.get_by_label("Cabeça de chave").focus()
            keys(laptop, str(seed))

        player = device(f"{server.origin}/t/copa-do-clube/")
        expect(player.get_by_text("Ainda não há chave aqui")).to_be_visible()
        press(laptop, "Ir para o sorteio")
        press(laptop, "Sortear")
        press(laptop, "Publicar")
        press(laptop, "Equipe")
        keys(laptop, "Seu Juca")
        quarterfinal = player.locator(".match", has_text="Jogo 2").first
        expect(quarterfinal).to_contain_text("Mesa 1")

        phone = device(laptop.get_by_label("Link", exact=True).input_value())
        press(phone, "Entrar como árbitro")
        follow(phone, "Mesa 1")
        press(phone, "João 5")
        expect(phone.get_by_role("timer").first).to_contain_text("59:")
        press(phone, "+1 4 Pica-Fumo")
        expect(quarterfinal).to_contain_text("Ao vivo")
        phone.get_by_role("radio", name="Nove").check()
        press(phone, "+9 4 Pica-Fumo")
        press(phone, "Infração 5 Marrecos")
        press(phone, "Orientou o parceiro falando")
        expect(phone.get_by_role("dialog")).to_contain_text("+1 para Pica-Fumo Art. 14 I")
        press(phone, "Confirmar")
        expect(phone.locator(".eleven")).to_contain_text("Mão de 11")
        assert fits(phone)
        press(phone, "+3 5 Marrecos")
        press(phone, "Desfazer")
        press(phone, "+3 4 Pica-Fumo")
        expect(phone.get_by_text("12 × 0")).to_be_visible()

        player.get_by_label("Buscar por nome ou número").fill("joao 4")
        expect(player.locator("#found")).to_contain_text("Pica-Fumo")
        assert fits(player)

        press(laptop, "Súmulas")
        keys(laptop, "5", "12x7", "6", "0x1", "7", "12 a 11", "8", "9-12")
        expect(player.locator(".champion")).to_contain_text("Espadilha")
        press(laptop, "Pódio")
        expect(laptop.locator(".podium b")).to_have_text(["Espadilha", "Zap", "Pica-Fumo"])
        quarterfinal.click()
        expect(player.get_by_text("Art. 14 I")).to_be_visible()
