"""Long names and large figures fit the TV, either way up, and a narrow phone."""

import itertools
import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import LAPTOP, fits
from tests.browser.organizer import first_run
from tests.events import event, game, hand, score
from tests.server import Server

pytestmark = pytest.mark.browser
UPRIGHT = {"width": 768, "height": 1366}
SLIDE_MS = 9000
SCREENSHOTS = os.environ.get("TENTO_TEST_SCREENSHOTS")
_pictures = itertools.count()
_CUT = """() => [...document.querySelectorAll('main .name, .summon .name, .warning, .podium b')]
  .filter((name) => name.checkVisibility())
  .filter((name) => {
    const own = name.getBoundingClientRect();
    const outside = (box) => own.top < box.top - 2 || own.bottom > box.bottom + 2
      || own.right > box.right + 2;
    const boxes = [name.closest('[data-fit]'), name.closest('main, aside')];
    return name.scrollWidth > name.clientWidth + 1
      || boxes.some((box) => outside(box.getBoundingClientRect()));
  }).map((name) => name.innerText)"""
_CLIPPED = """() => [...document.querySelectorAll('.tile *, .spot *')].filter((part) => {
  const { right } = part.closest('.tile, .spot').getBoundingClientRect();
  return part.checkVisibility() && part.getBoundingClientRect().right > right - 4;
}).map((part) => part.outerHTML)"""


def keep_a_picture(page):
    if SCREENSHOTS:
        page.screenshot(path=Path(SCREENSHOTS) / f"showing-{next(_pictures):02}.png")


def with_long_names(server, count, stage, **settings):
    made = server.api("tournaments/", {"name": "Copa do Bairro", "stages": [stage], **settings})[1]
    size = 1 if "ruleset" in settings else 2
    for n in range(1, count + 1):
        name = f"Os Reis do Zap da Vila Esperança {n}" if n % 2 else f"Marrecos {n}"
        entry = {"name": name, "players": [f"Ana {n}", f"João {n}"][:size], "seed": n}
        assert server.api(f"tournaments/{made['slug']}/entries/", entry)[0] == 201
    assert server.api(f"tournaments/{made['slug']}/draw/", {"publish": True})[0] == 201
    return made["slug"]


@pytest.mark.parametrize(
    ("count", "stage", "settings"),
    [
        (64, {"format": "single-elimination"}, {}),
        (9, {"format": "round-robin", "groups": 1}, {"tables": 3}),
        (30, {"format": "tables", "table_size": 10}, {"ruleset": "uno"}),
    ],
)
def test_the_tv_cuts_no_name_either_way_up(server, device, count, stage, settings):
    slug = with_long_names(server, count, stage, **settings)
    first, second, *_others = server.seated(slug)
    server.send(first, event("result", winner=0))
    server.send(second, event("start"))
    tv = device(f"{server.origin}/healthz", LAPTOP)
    tv.clock.install()
    for size in (LAPTOP, UPRIGHT):
        tv.set_viewport_size(size)
        tv.goto(f"{server.origin}/t/{slug}/tv/")
        expect(tv.locator("#plain-styles")).to_have_attribute("media", "not all")
        for _ in range(4):
            keep_a_picture(tv)
            assert tv.evaluate(_CUT) == []
            assert tv.locator("main").bounding_box()["height"] > size["height"] / 2
            tv.clock.fast_forward(SLIDE_MS)


def test_a_tv_switched_on_early_opens_with_the_draw(server, device):
    slug = server.tournament(8, publish=False)
    tv = device(f"{server.origin}/t/{slug}/tv/", LAPTOP)
    expect(tv.get_by_text("O sorteio sai já")).to_be_in_viewport()
    keep_a_picture(tv)
    server.api(f"tournaments/{slug}/draw/", {"publish": True})
    expect(tv.locator(".wall li")).to_have_count(4, timeout=30_000)


@pytest.fixture
def slug(server):
    stage = {"format": "single-elimination", "options": {"best_of": 3}}
    return with_long_names(server, 24, stage)


def test_a_narrow_phone_holds_the_hall_and_the_score_by_cards(server, device, slug, enter):
    first, second, *_others = server.seated(slug)
    server.send(first, event("start"), game(12, 5), score(10, 9), hand(1))
    server.send(second, event("start"))
    referee = enter("Juca")
    for page in (referee, device(f"{server.origin}/t/{slug}/tables/")):
        keep_a_picture(page)
        assert fits(page)
        assert page.evaluate(_CLIPPED) == []
    number = next(each["number"] for each in server.matches(slug) if each["id"] == first)
    referee.goto(f"{server.origin}/r/{slug}/{number}/")
    referee.get_by_role("link", name="arta").click()
    for figure in referee.locator(".by-card .score__points").all():
        assert figure.bounding_box()["height"] < 35
    expect(referee.locator(".by-card .score__points")).to_have_count(2)
    keep_a_picture(referee)


def test_a_logo_that_is_too_large_is_refused_before_it_is_sent(device, tmp_path):
    with Server(tmp_path) as server:
        page = first_run(device, server)
        page.goto(f"{server.origin}/o/{server.field(4)}/sharing/logos/")
        chooser = page.locator("[type=file]")

        def refusal_of(size):
            chooser.set_input_files(
                {"name": "a.png", "mimeType": "image/png", "buffer": bytes(size)}
            )
            return chooser.evaluate("input => input.validationMessage")

        assert "10 MB" in refusal_of(10 * 2**20 + 1)
        assert refusal_of(100) == ""
