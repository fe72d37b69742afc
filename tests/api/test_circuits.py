import io
import json
from zipfile import ZipFile

import pytest

from tests.series import NO_THIRD_PLACE, Series, duplas, entry
from tests.web.conftest import press, signed_in, text_of
from tournaments.documents.archive.account import write_account
from tournaments.models import Circuit
from tournaments.services.privacy.circuit_answers import forget_answers_in
from tournaments.services.privacy.names import erase_name
from tournaments.services.setup.circuits import tell_apart

API, PAGE = "/api/v1/circuits/ano/", "/circuits/ano/"


class Year(Series):
    def rank(self, *halls, **fields):
        body = {
            "name": "Ano",
            "tournaments": [each.slug for each in halls],
            "points": [10, 6, 3, 1],
        }
        if Circuit.objects.exists():
            return self.api.put(API, body | fields).json()
        return self.api.post("/api/v1/circuits/", body | fields).json()

    def pair(self, winner, loser):
        return self.play("Etapa", winner, loser, plan=NO_THIRD_PLACE)

    def join(self, kind, name, same_as):
        return self.api.post(f"{API}aliases/", {"kind": kind, "name": name, "same_as": same_as})


@pytest.fixture
def year(db):
    return Year()


def points(rows):
    return {row.get("name", row["club"]): row["points"] for row in rows}


def test_by_name_a_team_that_changes_a_player_stays_one_row(year):
    first = year.pair(entry("Ana/Zé", "Bravos"), entry("Rui/Gil"))
    second = year.pair(entry("Gil/Rui"), entry("Ana/Bia", "BRAVOS"))
    assert points(year.rank(first, second)["entries"]) == {
        "Rui / Gil": 16,
        "Ana / Zé": 10,
        "Ana / Bia": 6,
    }
    assert points(year.rank(first, second, by="name")["entries"]) == {"Bravos": 16, "Rui / Gil": 16}
    assert year.rank(first, second)["by"] == "name"


def test_only_the_best_stages_count_and_the_page_shows_those_dropped(year):
    halls = [year.pair(*duplas(order)) for order in ("AB", "BA", "AB")]
    answer = year.rank(*halls, best=2)
    assert [(row["points"], row["places"], row["dropped"]) for row in answer["entries"]] == [
        (20, [1, 2, 1], [1]),
        (16, [2, 1, 2], [2]),
    ]
    assert points(answer["players"])["B2"] == 16
    assert "1º · (2º) · 1º" in text_of(year.client.get(PAGE))
    press(year.client.get(f"{PAGE}edit/"), "Salvar", best="")
    assert points(year.api.get(API).json()["entries"]) == {"A1 / A2": 26, "B1 / B2": 22}


@pytest.mark.parametrize("wrong", [{"by": "club"}, {"best": 0}, {"best": 70_000}])
def test_a_wrong_option_is_refused(year, wrong):
    assert year.rank(**wrong)["error"]["field"] == next(iter(wrong))


def test_cities_add_up_across_games_by_each_tournaments_own_best(year):
    clubs = ["Jaú", "Bauru", "JAU", "Bauru"]
    truco = year.play(
        "Truco",
        *(entry(f"A{n}/B{n}", club=club) for n, club in enumerate(clubs)),
        club_ranking={"points": [99], "best": 1},
    )
    cacheta = year.pair(entry("Ana Reis", club="Bauru"), entry("Rui Paz", club="bauru"))
    answer = year.rank(truco, cacheta)
    assert answer["clubs"] == [
        {"place": 1, "club": "Bauru", "points": 6 + 10 + 6},
        {"place": 2, "club": "Jaú", "points": 10},
    ]
    assert "A0 / B0 Jaú 1º" in text_of(year.client.get(PAGE))
    year.rank(truco, cacheta, best=1)
    assert "1º Bauru (6) · 16 16 2º Jaú 10 · – 10" in text_of(year.client.get(f"{PAGE}?clubs"))


def test_in_a_league_of_teams_a_club_scores_once_by_its_own_place(year):
    entries = [entry(f"A{n}/B{n}", club=club) for n, club in enumerate("XYXY")]
    league = year.play("Liga", *entries, plan={"format": "round-robin", "teams": True})
    assert points(year.rank(league)["clubs"]) == {"X": 10, "Y": 6}


def test_each_category_has_its_ranking_and_one_person_may_be_in_two(year):
    lineups = {"Ana/Bia": "Feminino", "Eva/Lia": "Feminino", "Rui/Gil": "Livre", "Ana/Zé": "Livre"}
    entries = [entry(each, club="Jaú", category=lineups[each]) for each in lineups]
    answer = year.rank(
        year.play("Etapa", *entries, plan=NO_THIRD_PLACE, categories=["Feminino", "Livre"])
    )
    assert [(row["category"], row["position"], row["name"]) for row in answer["entries"]] == [
        ("Feminino", 1, "Ana / Bia"),
        ("Feminino", 2, "Eva / Lia"),
        ("Livre", 1, "Rui / Gil"),
        ("Livre", 2, "Ana / Zé"),
    ]
    assert [row["points"] for row in answer["players"] if row["name"] == "Ana"] == [10, 6]
    assert points(answer["clubs"]) == {"Jaú": 32}
    page = year.client.get(f"{PAGE}?category=livre").context["page"]
    assert ([row.name for row in page.rows], page.assumption) == (["Rui / Gil", "Ana / Zé"], None)


def test_categories_that_played_together_share_a_ranking(year):
    hall = year.pair(entry("Ana/Bia", category="Feminino"), entry("Rui/Gil", category="Livre"))
    assert [(r["category"], r["position"]) for r in year.rank(hall)["entries"]] == [
        ("", 1),
        ("", 2),
    ]


@pytest.fixture
def misspelt(year):
    year.halls = [
        year.pair(entry("José Silva/Ana", "Silva & Ana", "SESC"), entry("Rui/Gil")),
        year.pair(entry("Zé Silva/Ana", "Bravos", "Sesc Jaú"), entry("Rui/Gil")),
    ]
    year.rank(*year.halls)
    return year


@pytest.mark.parametrize(
    ("kind", "name", "same_as", "rows"),
    [
        ("person", "ze silva", "José Silva", "players"),
        ("team", "Silva & Ana", "Bravos", "entries"),
        ("team", "Rui e Gil", "Bravos", "entries"),
        ("club", "Sesc Jaú", "SESC", "clubs"),
    ],
)
def test_two_spellings_are_joined_and_parted(misspelt, kind, name, same_as, rows):
    before = misspelt.rank(*misspelt.halls, by="name")
    joined = misspelt.join(kind, name, same_as).json()[rows]
    assert (points(joined)[same_as], len(joined)) == (
        16 if name == "Rui e Gil" else 20,
        len(before[rows]) - 1,
    )
    assert [each["same_as"] for each in misspelt.api.get(f"{API}aliases/").json()["results"]] == [
        same_as
    ]
    assert (
        misspelt.api.post(f"{API}aliases/removal/", {"kind": kind, "name": name}).json() == before
    )


def test_joined_spellings_make_one_line_up_and_raise_no_doubt(misspelt):
    page = misspelt.client.get(f"{PAGE}aliases/")
    page = press(page, "Juntar os dois", name="Zé Silva", same_as="José Silva")
    misspelt.join("club", "Sesc Jaú", "SESC")
    shown = misspelt.client.get(PAGE).context["page"]
    assert (shown.rows[0].name, shown.rows[0].points, shown.assumption) == (
        "José Silva / Ana",
        20,
        None,
    )
    press(page, "Desfazer")
    assert [*Circuit.objects.get().aliases] == ["club"]


def test_joining_either_way_round_leaves_one_group(misspelt):
    for pair in [("Zé Silva", "José Silva"), ("José Silva", "Zé Silva"), ("Rui", "José Silva")]:
        misspelt.join("person", *pair)
    assert Circuit.objects.get().aliases == {"person": [["José Silva", "Zé Silva", "Rui"]]}


def test_aliases_take_two_known_spellings_and_the_owner(misspelt, anyone):
    assert misspelt.join("person", "Zé", "Ana").json()["error"]["field"] == "name"
    assert misspelt.join("person", "ANA", "Ana").json()["error"]["field"] == "same_as"
    assert misspelt.join("city", "Rui", "Ana").json()["error"]["field"] == "kind"
    assert anyone.get(f"{API}aliases/").status_code == 403
    assert Circuit.objects.get().aliases == {}


@pytest.mark.parametrize("has_left", [False, True])
def test_an_erased_name_leaves_the_aliases_and_the_answers(misspelt, has_left):
    first, second = misspelt.halls
    misspelt.join("person", "Zé Silva", "José Silva")
    misspelt.join("team", "Bravos", "Silva & Ana")
    misspelt.join("club", "Sesc Jaú", "SESC")
    answers = {f"{first.slug}:1:0": 1, f"{second.slug}:1:0": 1}
    tell_apart(misspelt.actor, Circuit.objects.get(), "jose silva", answers)
    if has_left:
        misspelt.rank(second)
    erase_name(first.id, misspelt.actor, first.entries[1].id, "José Silva")
    circuit = Circuit.objects.get()
    assert circuit.aliases == {"club": [["SESC", "Sesc Jaú"]]}
    assert circuit.people == {"ze silva": {f"{second.slug}:1:0": 1}}


def test_a_spelling_stays_while_another_tournament_has_it(misspelt):
    misspelt.join("person", "Rui", "Ana")
    for hall, left in zip(misspelt.halls, [{"person": [["Ana", "Rui"]]}, {}], strict=True):
        erase_name(hall.id, misspelt.actor, hall.entries[2].id, "Rui")
        assert Circuit.objects.get().aliases == left


def test_a_tournament_that_is_erased_whole_takes_its_spellings_along(misspelt):
    misspelt.join("person", "Zé Silva", "José Silva")
    misspelt.join("person", "Rui", "Gil")
    forget_answers_in(misspelt.halls[0].tournament)
    assert Circuit.objects.get().aliases == {"person": [["Gil", "Rui"]]}


def test_an_accounts_export_has_the_whole_circuit(misspelt):
    misspelt.rank(*misspelt.halls, by="name", best=1)
    misspelt.join("club", "Sesc Jaú", "SESC")
    circuit, bundle = Circuit.objects.get(), io.BytesIO()
    write_account(circuit.owner, bundle)
    exported = json.loads(ZipFile(bundle).read("circuits/ano.json"))
    stored = {each.name for each in Circuit._meta.fields} - {"id", "owner", "binned_at"}
    assert {name: exported[name] for name in stored} == {n: getattr(circuit, n) for n in stored}


def test_a_stages_podium_leads_to_its_circuit(hall, api):
    api.post("/api/v1/circuits/", {"name": "Anual", "tournaments": [hall.slug]})
    assert 'href="/circuits/anual/"' in signed_in(hall).get(f"/o/{hall.slug}/podium/").text
