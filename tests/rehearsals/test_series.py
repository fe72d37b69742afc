"""The events of docs/events.md that are made of several tournaments."""

import pytest

from tests.events import event as an_event
from tests.rehearsals.conftest import Caller, Event, duplas

pytestmark = pytest.mark.thorough
PLAIN = {"format": "single-elimination"}


def played(organizer, name, lines, *stages):
    event = Event(organizer, name, *stages)
    event.paste(lines)
    event.draw()
    event.play_out()
    return event


def test_a_regional_circuit_where_13_towns_send_10_duplas_each(organizer):
    towns = [played(organizer, f"Cidade {n}", duplas(11, f"C{n}-"), PLAIN).slug for n in range(13)]
    final, asked = Event(organizer, "Final regional"), {"from": towns, "top": 10}
    ties = final.refusal("entries/qualifiers/", **asked)["ties"]
    assert [(len(tie["entries"]), tie["places_left"]) for tie in ties] == [(3, 2)] * 13
    picks = [entry for tie in ties for entry in tie["entries"][:2]]
    assert len(final.post("entries/qualifiers/", **asked, picks=picks)["results"]) == 130
    final.draw()
    final.play_out()
    assert final.winners() == ["Ana C0-1 e Zé C0-1"]


def test_sao_paulo_where_31_districts_fill_a_final_of_248(organizer):
    districts = [
        played(organizer, f"Bairro {n}", duplas(9, f"B{n}-"), PLAIN).slug for n in range(31)
    ]
    final = Event(organizer, "Final paulistana", PLAIN, tables=62)
    for sent, added in ((districts[:20], 160), (districts, 88), (districts, 0)):
        assert len(final.post("entries/qualifiers/", **{"from": sent}, top=8)["results"]) == added
    final.draw()
    final.play_out()
    assert (len(final.listed("placings/")), final.winners()) == (248, ["Ana B0-1 e Zé B0-1"])


def test_apcef_with_ten_stages_in_a_year(organizer):
    lines = duplas(17)
    stages = [played(organizer, f"Etapa {n}", lines).slug for n in range(9)]
    stages.append(played(organizer, "Etapa 10", ["1. Aninha e Zé 1", *lines[1:]]).slug)
    circuit = organizer.post(
        "/circuits/", name="APCEF", tournaments=stages, points=[20, 17, 14, 11, 0]
    )
    assert circuit["entries"][0]["points"] == 9 * 20
    circuit = organizer.post(
        "/circuits/apcef/aliases/", kind="person", name="Aninha", same_as="Ana 1"
    )
    assert (circuit["entries"][0]["points"], len(circuit["entries"])) == (10 * 20, 17)
    assert sum(row["points"] for row in circuit["entries"]) == 10 * (20 + 17 + 14 + 11)


def test_games_for_the_over_60s_with_one_ranking_of_cities(organizer):
    cities, slugs = ["Bauru", "Jaú", "Lins", "Avaré"], []
    limit = {"categories": [{"name": "60 anos", "min_age": 60}], "date": "2027-05-01"}
    for ruleset, size, order in (
        ("truco-paulista", 2, 1),
        ("buraco-aberto", 2, -1),
        ("cacheta", 1, 1),
    ):
        event = Event(organizer, ruleset, ruleset=ruleset, signup_open=True, **limit)
        public = Caller(None, event.base)
        for city in cities[::order]:
            asked = {"players": [f"Ana de {city}", f"Zé de {city}"][:size], "club": city}
            too_young = public.refusal("signups/", **asked, birth_dates=["1967-05-02"] * size)
            assert too_young["code"] == "not_eligible"
            public.post("signups/", **asked, birth_dates=["1967-05-01"] * size)
        event.draw()
        while ready := event.ready():
            for match in ready:
                winner = match["entries"].index(min(match["entries"]))
                event.record(match, an_event("result", winner=winner))
        slugs.append(event.slug)
    ranking = organizer.post("/circuits/", name="Jogos", tournaments=slugs, points=[10, 6, 3, 1])[
        "clubs"
    ]
    assert (ranking[0]["club"], ranking[0]["points"]) == ("Bauru", 10 + 1 + 10)
    assert sum(row["points"] for row in ranking) == 3 * 20
