"""Every page empty, full and in error. With TENTO_TEST_SCREENSHOTS=FOLDER, each leaves pictures."""

import re
from datetime import timedelta
from urllib.parse import urlsplit

import pytest
from django.urls import resolve
from django.utils import timezone

from rules.catalogue import newest_rulesets
from tests.browser.audit import faults_of
from tests.browser.conftest import follow, press
from tests.browser.organizer import first_run
from tests.events import appeal, game, hand, infraction
from tests.mailbox import Mailbox
from tests.server import Server
from tests.test_roles import PAGES

pytestmark = pytest.mark.browser
NO_PAGES = (
    r"/api/|healthz|logout|language|/m/|live/|seated/|taps/|file/|/bin/.|removal/|export/"
    r"|/new/preview/"
    r"|\.(js|json|webmanifest|ics|png|txt|webp)$"
)
OF_THE_STAFF = """
    /o/{}/ /o/{}/entries/ /o/{}/entries/desk/ /o/{}/draw/ /o/{}/tables/ /o/{}/sheets/ /o/{}/print/
    /o/{}/entries/cash/ /o/{}/sharing/ /o/{}/sharing/logos/
    /o/{}/podium/ /o/{}/staff/ /o/{}/staff/activity/ /r/{}/ /c/{}/ /t/{}/ /t/{}/tv/ /s/{}/
"""
OF_A_DRAWN_ONE = """
    /o/{}/entries/1/ /o/{}/entries/1/link/ /o/{}/entries/import/ /o/{}/entries/signup/ /o/{}/hall/
    /o/{}/settings/ /o/{}/settings/rules/ /o/{}/settings/plan/ /o/{}/settings/stages/1/
    /o/{}/settings/planner/ /o/{}/sheets/3/ /r/{}/conduct/ /r/{}/entries/1/substitution/ /r/{}/1/
    /r/{}/3/ /r/{}/4/?depth=card /r/{}/3/adjust/ /r/{}/3/infraction/?side=1 /r/{}/5/appeal/
    /r/{}/3/infraction/?side=1&code=forbidden_speech /c/{}/2/ /t/{}/draws/ /t/{}/regulation/
    /t/{}/checker/ /t/{}/tables/ /t/{}/places/ /t/{}/entries/ /t/{}/entries/1/ /t/{}/matches/2/
    /o/{}/entries/signup/categories/ /o/{}/entries/signup/questions/ /o/{}/entries/qualifiers/
    /t/{}/clubs/ /o/{}/settings/clubs/ /o/{}/mirror/ /mirrors/ /account/laptop/
"""
# Each is sent with this typed into every one of its boxes.
WRONG = {
    "": "/login/ /code/ /new/ /archives/ /circuits/ /s/open/ /o/{}/entries/ /o/{}/entries/import/",
    "-1": "/o/{}/sheets/3/ /o/{}/settings/ /o/{}/entries/signup/ /c/{}/2/",
}


class Tour:
    def __init__(self, server, page):
        self.server, self.page, self.faults, self.routes = server, page, [], set()

    def look(self, name, page=None):
        page = page or self.page
        page.wait_for_load_state()
        path = urlsplit(page.url).path
        if path != "/nowhere/":
            self.routes.add(f"/{resolve(path).route}")
        self.faults += faults_of(page, name, has_a_way_on=not path.endswith("/tv/"))

    def visit(self, paths, slug=""):
        for path in paths.replace("{}", slug).split():
            self.page.goto(self.server.origin + path)
            self.look(path)

    def send(self, path, typed):
        self.page.goto(self.server.origin + path)
        form = self.page.locator("main form[method=post]").first
        form.evaluate(
            """(form, typed) => { form.noValidate = true;
            for (const box of form.querySelectorAll('[type=text], [type=number]'))
              box.value = typed }""",
            typed,
        )
        with self.page.expect_navigation():
            form.locator("button:visible:not([aria-hidden])").first.click()
        assert self.page.locator("[role=alert]").count(), path
        self.look(f"error {path}")


def in_full_swing(server):
    slug = server.field(16, tables=6, options={"best_of": 3})
    server.post(slug, 1, game(12, 3), game(12, 9))
    server.post(slug, 2, hand(0, 3), infraction("wrong_card_count", 1), appeal(1))
    server.post(slug, 3, hand(0, 9), hand(1, 3))
    server.post(slug, 5, hand(1), infraction("forbidden_speech", 0))
    return slug


def finished(server):
    slug = server.tournament(
        6, {"format": "round-robin", "groups": 2, "advance": 1}, {"format": "single-elimination"}
    )
    for number in range(1, 7):
        server.post(slug, number, game(12, number))
    server.api(f"tournaments/{slug}/draw/", {"publish": True})
    server.post(slug, 7, game(12, 11))
    server.api("circuits/", {"name": "Anual", "tournaments": [slug]})
    return slug


def tour_a_season(tour, device):
    server, slug = tour.server, "liga"
    plan = [{"format": "round-robin"}]
    server.api("tournaments/", {"name": "Liga", "slug": slug, "mode": "season", "stages": plan})
    for n in range(4):
        entry = server.api(f"tournaments/{slug}/entries/", {"players": [f"Ana {n}", f"Zé {n}"]})[1]
    server.api(f"tournaments/{slug}/draw/", {"publish": True})
    first = f"{timezone.localdate() + timedelta(days=1)}T20:00"
    server.api(f"tournaments/{slug}/calendar/", {"stage": 1, "first": first, "every_days": 7})
    tour.visit("/o/{}/season/ /o/{}/season/homes/ /o/{}/season/matches/1/ /t/{}/", slug)

    link = server.api(f"tournaments/{slug}/entries/{entry['id']}/link/")[1]["link"]
    phone = device(server.origin + link)
    follow(phone, "Entrar")
    for action in ("Informar o resultado", "Propor outra data", "Falar com a organização"):
        follow(phone, action)
        tour.look(f"season {action}", phone)
        phone.go_back()


def tour_the_accounts_of_a_shared_server(tour, device, folder):
    folder.mkdir()
    with (
        Mailbox() as mailbox,
        Server(folder, env={"TENTO_OPEN_SIGNUP": "1", "TENTO_EMAIL_URL": mailbox.url}) as server,
    ):
        tour.server, owner = server, first_run(device, server)
        tour.page = page = device(server.origin)
        tour.visit("/?q=copa /accounts/login/ /accounts/inactive/ /accounts/confirm-email/x/")
        tour.send("/accounts/signup/", "")
        for label, typed in (
            ("Seu nome", "Bia"),
            ("E-mail", "bia@example.org"),
            ("Senha", "zap e copas"),
        ):
            page.get_by_label(label).first.fill(typed)
        follow(page, "Criar")
        tour.look("signed up")
        tour.visit(urlsplit(mailbox.last_link()).path)
        follow(page, "Confirmar")
        tour.visit("/account/ /account/name/ /accounts/email/ /accounts/password/change/")

        tour.page = page = device(server.origin)
        tour.visit("/accounts/password/reset/")
        mailbox.messages.clear()
        page.get_by_label("E-mail").fill("bia@example.org")
        follow(page, "Enviar")
        tour.look("reset sent")
        tour.visit(urlsplit(mailbox.last_link()).path)
        tour.page = owner
        server.field(4)
        tour.visit("/server/")


def test_every_page(device, tmp_path):
    with Server(tmp_path) as server:
        tour = Tour(server, device(server.origin))
        tour.visit(f"/ {urlsplit(server.links[-1]).path} /password/ /hello/ /checker/ /nowhere/")
        tour.visit("/offline/")
        page = tour.page = first_run(device, server)
        server.api("tournaments/", {"name": "Aberto", "slug": "open", "signup_open": True})
        tour.visit(OF_THE_STAFF, "open")
        slug = in_full_swing(server)
        tour.visit(f"/ {OF_THE_STAFF} {OF_A_DRAWN_ONE}", slug)
        over = "/o/{}/ /o/{}/podium/ /t/{}/?stage=1 /t/{}/?stage=1&group=1 /t/{}/places/ /t/{}/tv/"
        tour.visit(f"{over} /circuits/anual/ /circuits/anual/edit/", finished(server))
        tour.visit("/circuits/anual/people/ /circuits/anual/aliases/ /bin/")
        tour.visit(
            "/privacy/ /privacy/unattended/ /account/closure/ /o/{}/entries/names/?q=a", slug
        )
        for typed, paths in WRONG.items():
            for path in paths.replace("{}", slug).split():
                tour.send(path, typed)

        for listed in ("Ana e Zé\nRui, Gil e Bia", "Ana e Zé\nRui e Gil"):
            page.goto(f"{server.origin}/o/open/entries/import/")
            page.get_by_label("Cole a lista").fill(listed)
            press(page, "Conferir a lista")
            page.wait_for_url("**/import/*/")
            tour.look(f"list {listed}")
        job = server.api(f"tournaments/{server.field(80)}/documents/", {"kind": "cards"})[1]
        html = {"content-type": "text/html; charset=utf-8"}  # and no Refresh, so it holds still
        page.route("**/print/*/", lambda route: route.fulfill(response=route.fetch(), headers=html))
        tour.visit(f"/o/copa-3/print/{job['id']}/")
        page.goto(f"{server.origin}/o/{slug}/draw/")
        press(page, "Cancelar o sorteio")
        page.get_by_text("Confira e confirme").wait_for()
        tour.look("cascade")

        for entry in server.api(f"tournaments/{slug}/entries/")[1]["results"][:2]:
            link = server.api(f"tournaments/{slug}/entries/{entry['id']}/link/")[1]["link"]
            phone = device(server.origin + link)
            tour.look("join", phone)
            press(phone, "Entrar")
            phone.wait_for_url("**/p/**")
            tour.look(f"player {entry['number']}", phone)
        helper = server.api(f"tournaments/{slug}/staff/", {"name": "Bia", "role": "organizer"})
        tour.page = device(server.origin + helper[1]["link"])
        press(tour.page, "Entrar")
        tour.page.wait_for_url("**/o/**")
        new_password = urlsplit(server.tento("password", "ana").stdout.split()[-1]).path
        tour.visit(f"/account/ {new_password}")

        tour.page = page
        tour_a_season(tour, device)
        for ruleset in {each.game: each for each in newest_rulesets()[4:]}.values():
            plan = [{"format": "tables" if ruleset.most_sides > 2 else "single-elimination"}]
            made = {"name": ruleset.name, "ruleset": ruleset.name, "stages": plan}
            server.api("tournaments/", made)
            for n in range(4):
                players = [
                    f"{name} {n}" for name in ("Conceição", "Sebastião")[: ruleset.side_size]
                ]
                server.api(f"tournaments/{ruleset.name}/entries/", {"players": players})
            server.api(f"tournaments/{ruleset.name}/draw/", {"publish": True})
            tour.visit("/r/{}/1/ /t/{}/checker/", ruleset.name)
        tour.visit("/r/nap/1/order/ /o/nap/sheets/1/ /o/nap/settings/rules/ /t/nap/")

    tour_the_accounts_of_a_shared_server(tour, device, tmp_path / "shared")
    assert not tour.faults, "\n".join(tour.faults)
    assert {route for route in PAGES if not re.search(NO_PAGES, route)} - tour.routes == set()
