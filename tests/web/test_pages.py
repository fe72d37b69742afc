import re

import pytest

from rules.catalogue import find_ruleset
from tests.events import appeal, event, game, hand, infraction, score, void
from tests.hall import Hall
from tests.web.conftest import signed_in
from tournaments.formats.planning.named_plans import named_plans
from tournaments.services.draws import drawing
from tournaments.services.entries.editing import edit_entry

pytestmark = [pytest.mark.django_db, pytest.mark.database]
NAMED_PLANS = named_plans(find_ruleset("truco-paulista"))
NASTY = '<script>"{0}" %(x)s'


def pages(hall):
    slug = hall.slug
    yield from (
        f"/t/{slug}/{page}"
        for page in (
            "",
            "tables/",
            "draws/",
            "?stage=1&group=2",
            "places/",
            "entries/",
            "entries/1/",
        )
    )
    yield from (f"/o/{slug}/{page}/" for page in ("entries", "entries/1", "draw", "staff"))
    yield from (
        f"/o/{slug}/{page}"
        for page in (
            "",
            "sheets/",
            "podium/",
            "tables/",
            "settings/",
            "settings/plan/",
            "settings/stages/1/",
        )
    )
    yield from (f"/r/{slug}/{page}" for page in ("", "conduct/", "entries/1/substitution/"))
    yield from (f"/c/{slug}/", f"/o/{slug}/entries/1/link/")
    for match in hall.matches:
        yield f"/t/{slug}/matches/{match.number}/"
        yield f"/o/{slug}/sheets/{match.number}/"
        yield f"/c/{slug}/{match.number}/"
        for page in ("", "?depth=card", "appeal/", "adjust/", "infraction/?side=0&code=saw_deck"):
            yield f"/r/{slug}/{match.number}/{page}"


def test_every_page_opens_in_every_state_and_names_stay_text():
    hall = Hall(7)
    edit_entry(
        hall.id, hall.organizer, hall.entries[4].id, players=[NASTY, "B"], name=NASTY, club=NASTY
    )
    hall.post(2, event("start"), score(11, 3), infraction("other", 0, note=NASTY), appeal(2))
    hall.post(3, hand(0), void(0), infraction("marked_cards", 1))
    hall.walkover(4, 0, 1)
    client = signed_in(hall)
    for entry in hall.entries.values():
        client.post(f"/join/{entry.links.get().token}/")
    for page in [*pages(hall), *(f"/p/{hall.slug}/{n}/" for n in hall.entries)]:
        response = client.get(page, follow=True)
        assert (page, response.status_code) == (page, 200)
        assert '<script>"' not in response.text
    assert "&lt;script&gt;&quot;{0}&quot; %(x)s" in client.get(f"/t/{hall.slug}/matches/2/").text


def test_a_draft_is_on_no_public_page(client):
    hall = Hall(4, publish=False)
    drawing.draw(hall.id, hall.organizer)
    for page in filter(lambda page: page.startswith("/t/"), pages(hall)):
        response = client.get(page)
        assert (response.status_code, " D1<" in response.text) == (404, False)
    assert " D1<" in signed_in(hall).get(f"/o/{hall.slug}/draw/").text


def test_public_pages_are_the_same_for_everyone_and_set_no_cookie(hall, organizer, client):
    hall.post(1, infraction("other", 0, note="private"))
    for page in filter(lambda page: page.startswith("/t/"), pages(hall)):
        response = client.get(page)
        assert response.text == organizer.get(page).text
        assert ("private" in response.text, response.cookies) == (False, {})


def test_the_score_sheet_shows_hands_and_rulings_with_their_articles(hall, client):
    hall.post(1, hand(0, 3), infraction("forbidden_speech", 0), game(12, 4))
    text = client.get(f"/t/{hall.slug}/matches/1/").text
    for expected in (
        "+3 D1",
        "D1: Orientou o parceiro falando",
        "Art. 14 I",
        "3 × 1",
        "Vitória de D1",
    ):
        assert expected in text


@pytest.mark.parametrize("typed", ["JOAO", "são", "2", " ouro  zap ", "o " * 50])
def test_a_dupla_is_found_by_any_part_of_its_names(client, typed):
    hall = Hall(2, seeded=False)
    edit_entry(hall.id, hall.organizer, hall.entries[1].id, players=["A", "B"])
    edit_entry(
        hall.id, hall.organizer, hall.entries[2].id, players=["João", "São"], name="Zap de Ouro"
    )
    found = client.get(f"/t/{hall.slug}/entries/", {"q": typed})
    assert [entry.name for entry in found.context["page"].entries] == ["Zap de Ouro"]
    assert "Mesa 1" in found.text


@pytest.mark.parametrize("plan", NAMED_PLANS)
@pytest.mark.thorough
def test_every_plans_pages_open_from_the_draft_to_the_champion(plan):
    hall = Hall(9, *NAMED_PLANS[plan].stages, publish=False)
    client = signed_in(hall)
    edit_entry(hall.id, hall.organizer, hall.entries[1].id, name=NASTY)
    for n, entry in hall.entries.items():
        own = {"teams": {"club": f"C{n % 3}"}, "categories": {"category": ["Men", "Women"][n % 2]}}
        if plan in own:
            edit_entry(hall.id, hall.organizer, entry.id, **own[plan])

    def opens(*addresses):
        for address in addresses:
            response = client.get(address)
            assert (address, response.status_code, '<script>"' in response.text) == (
                address,
                200,
                False,
            )

    while not hall.places().get(1):
        drawing.draw(hall.id, hall.organizer)
        opens(f"/o/{hall.slug}/draw/")
        drawing.draw(hall.id, hall.organizer, publish=True)
        opens(f"/t/{hall.slug}/", f"/o/{hall.slug}/draw/", f"/t/{hall.slug}/entries/1/")
        hall.play_out()
    opens(*(page for page in pages(hall) if not re.search(r"/(r|c|matches|sheets)/.", page)))
    assert hall.places()[1] <= (3 if plan == "teams" else 1)  # its clubmates win as often


def test_a_later_stages_draft_is_not_public(client):
    hall = Hall(8, *NAMED_PLANS["groups"].stages)
    hall.play_out()
    match = drawing.draw(hall.id, hall.organizer).matches.first()
    assert "Semifinais" not in client.get(f"/t/{hall.slug}/?stage=2").text
    assert client.get(f"/t/{hall.slug}/matches/{match.number}/").status_code == 404
    assert client.get(f"/api/v1/matches/{match.id}/").status_code == 404
    assert len(client.get(f"/api/v1/tournaments/{hall.slug}/draw/").json()["results"]) == 1
