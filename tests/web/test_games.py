"""Every game, through the pages."""

import io
import re

import pypdf
import pytest
from django.test import Client
from django.utils.html import strip_tags

from rules.catalogue import newest_rulesets
from rules.counted.articles import VICTORY
from rules.phrases import Voice
from scoring import replay
from tests.factories import UserFactory
from tests.hall import Hall
from tests.web.conftest import guards, press, signed_in
from tests.web.taps import tap
from tournaments.installation import paths
from tournaments.models import Tournament
from tournaments.queries.draws.placings import results_of
from tournaments.queries.matches.records import record_document
from tournaments.services.installation.demo import load_demo

pytestmark = pytest.mark.django_db
every_game = pytest.mark.parametrize("ruleset", newest_rulesets(), ids=lambda each: each.name)


@every_game
@pytest.mark.thorough
def test_from_the_create_form_to_a_champion(ruleset, client):
    client.force_login(UserFactory())
    page, size = client.get(f"/new/?ruleset={ruleset.name}"), ruleset.side_sizes[-1]
    typed = {"name": "Copa", "best_of": 1, "side_size": size, "game_name": "Sueca"}
    asked = page.context["page"].form.fields
    press(page, "Criar", **{name: value for name, value in typed.items() if name in asked})
    listed = "\n".join(
        " / ".join(f"{name} {n}" for name in ["Ana", "Bia", "Cida"][:size]) for n in range(6)
    )
    press(client.post("/o/copa/entries/import/", {"text": listed}, follow=True), "Inscrever")
    hall = Hall.of(Tournament.objects.get())
    while not results_of(hall.tournament).is_over:
        press(client.post("/o/copa/draw/by-lot/", {"seed": 1}, follow=True), "Publicar")
        while match := hall.matches.filter(status="ready").first():
            places = {f"place_{n}": n + 1 for n in range(len(match.entry_ids))}
            sent = {**guards(hall, match.number), "scores": "1x0", **places}
            assert client.post(f"/o/copa/sheets/{match.number}/", sent).status_code == 302
    assert len(results_of(hall.tournament).titles[0].champion.player_names) == size


@every_game
@pytest.mark.thorough
def test_its_demo_opens_on_every_page_in_its_own_words(ruleset, client):
    demo = load_demo(ruleset.name)
    client.post(f"/join/{demo.staff.first().token}/")
    number = demo.matches.filter(status="playing").first().number
    link = demo.staff.filter(entry__sides__match__number=number).first()
    client.post(f"/join/{link.token}/")
    pages = [
        *(
            f"/t/demo/{page}"
            for page in ("", "tv/", "regulation/", "checker/", f"matches/{number}/")
        ),
        *(
            f"/r/demo/{number}/{page}"
            for page in ("", "?depth=card", "adjust/", "infraction/?side=1&code=misconduct")
        ),
        *(
            f"/o/demo/{page}"
            for page in ("", "entries/", "settings/rules/", "settings/plan/", f"sheets/{number}/")
        ),
        f"/p/demo/{link.entry.number}/",
    ]
    foreign = [
        *["dupla(?! elim)"] * (ruleset.side_size != 2),
        *["queda|tentos|pé"] * bool(ruleset.wording),
    ]
    for page in pages:
        answer = client.get(page)
        assert answer.status_code == 200, page
        text = strip_tags(answer.text)
        assert [
            m for word in foreign for m in re.findall(rf"(?i).{{0,20}}\b(?:{word})s?\b", text)
        ] == []
    sheet = client.post("/o/demo/print/new/", {"kind": "called-sheets"}, follow=True).content
    assert link.entry.name in "".join(
        p.extract_text() for p in pypdf.PdfReader(io.BytesIO(sheet)).pages
    )


def test_house_rules_reach_only_matches_to_come_and_their_records_replay_alone():
    hall = Hall(4, ruleset="tranca")
    organizer, address = signed_in(hall), f"/o/{hall.slug}/settings/rules/"
    hall.post(2, {"type": "infraction", "code": "illegal_meld", "side": 0})
    form = organizer.get(address).context["page"].form
    last = len(form.offences) - 1
    sent = {field.name: "" if field.value() is None else field.value() for field in form}
    sent |= {"target": 1500, "sets": '"A4K"', "title_0": ""}
    organizer.post(
        address,
        sent | {f"title_{last}": "<Celular>", f"sanction_{last}": "points", f"points_{last}": 50},
    )
    assert [hall.match(n).options["target"] for n in (1, 2)] == [1500, 3000]
    offence = hall.tournament.terms.offences[-1]
    hall.post(1, {"type": "infraction", "code": offence.code, "side": 0})
    for number, score in ((1, (-50, 0)), (2, (0, 0))):
        record = record_document(hall.tournament, hall.match(number), private=True)
        assert replay(record).state.game.score == score
    regulation = Client().get(f"/t/{hall.slug}/regulation/").text
    assert "&lt;Celular&gt;. Perde pontos: 50." in regulation
    assert "Não" in Client().get(f"/t/{hall.slug}/checker/?q=meld&cards=9c 9o 9p").text


@pytest.mark.parametrize(
    ("ruleset", "event", "typed", "score"),
    [
        (
            "tranca",
            {"sides": []},
            {
                "sujas_0": 1,
                "tabled_0": 9,
                "morto_0": "on",
                "went_out": 0,
                "tabled_1": 0,
                "held_1": 3,
            },
            [290, -130],
        ),
        (
            "canastra",
            {"sides": []},
            {"by": "cards", "melds_0": "4♣ 5♣ 6♣ / qo ko ao", "held_0": "7p", "held_1": "coringa"},
            [-55, -120],
        ),
        ("canastra", {}, {"points": ["1.250", "-200"]}, [1250, -200]),
        ("cachetao", {"winner": 0}, {"folded": [1], "cards": 9}, [10, 9]),
        ("nap", {"tricks": 2}, {"declarer": 1, "bid": 2}, [0, 2]),
        ("uno", {"points": [0, 1]}, {"numbers": 17, "actions": 2, "wilds": 1}, [0, 107]),
    ],
)
def test_a_consoles_form(ruleset, event, typed, score):
    hall = Hall(2, ruleset=ruleset)
    tap(signed_in(hall), hall, {"type": "hand", **event}, typed=typed)
    assert hall.match(1).state["score"] == score


def test_paper_scores_in_the_games_own_units():
    hall = Hall(2, ruleset="buraco-aberto")
    signed_in(hall).post(f"/o/{hall.slug}/sheets/1/", {**guards(hall, 1), "scores": "3.050 x -200"})
    assert hall.match(1).state["games"] == [[3050, -200]]
    hall = Hall(4, {"format": "tables"}, ruleset="cacheta")
    sent = {"place_0": 3, "place_1": 1, "place_2": 2, "score_0": 0, "score_1": 4, "score_2": 0}
    tied = guards(hall, 1) | sent | {"place_0": 2}
    assert "Em empate" in signed_in(hall).post(f"/o/{hall.slug}/sheets/1/", tied).text
    asked = signed_in(hall).post(f"/o/{hall.slug}/sheets/1/", guards(hall, 1) | sent)
    assert ("W.O. para" in asked.text, hall.match(1).event_count) == (True, 0)
    signed_in(hall).post(f"/r/{hall.slug}/1/order/", guards(hall, 1) | sent | {"are_absent": 1})
    state = hall.match(1).state
    assert (state["placings"], state["absent"], state["score"]) == ([1, 2, 0, 3], [3], [0, 4, 0, 0])


def test_nothing_outside_a_games_package_and_templates_names_it():
    games = "|".join(
        {each.game for each in newest_rulesets()} | {each.name for each in newest_rulesets()}
    )
    root = paths.TEMPLATES.parent
    sources = [
        p for part in ("tournaments", "scoring", "templates") for p in (root / part).rglob("*.*")
    ]
    shared = [p for p in sources if p.suffix in (".py", ".js", ".html") and "games" not in p.parts]
    assert [
        p.name for p in shared if re.search(rf"[\"']({games})[\"']", p.read_text("utf-8"))
    ] == []


@pytest.mark.parametrize("name", ["uno", "tranca", "nap", "pife"])
def test_with_a_fixed_number_of_hands_the_regulation_names_no_target(name):
    def victory(**options):
        terms = replay({"ruleset": name, "options": options, "events": []}).terms
        clauses = (each for _title, own in terms.ruleset.chapters(terms.options) for each in own)
        return [Voice().say(each.text) for each in clauses if each.article == VICTORY]

    dropped = {*victory()} - {*victory(fixed_hands=4)}
    assert [said for said in dropped if re.search("reach|win a game|two hands per", said)]


def test_an_old_tab_cannot_edit_an_infraction_that_took_anothers_line():
    hall = Hall(2, ruleset="tranca", publish=False)
    client, page = signed_in(hall), f"/o/{hall.slug}/settings/rules/"
    old_tab = client.get(page)
    press(client.get(page), "Salvar", title_0="")
    before = hall.tournament.terms.offences
    assert "mudou nesse meio-tempo" in press(old_tab, "Salvar", sanction_0="match").text
    assert hall.tournament.terms.offences == before
