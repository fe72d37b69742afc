import pytest
from django.test import Client

from tests.hall import Hall
from tests.web.conftest import press, signed_in, text_of
from tournaments.models import Circuit
from tournaments.queries.setup.circuits import ranking_of
from tournaments.services.draws.drawing import draw
from tournaments.services.entries.details import EntryDetails
from tournaments.services.entries.editing import add_entry
from tournaments.services.setup.circuits import save_circuit
from tournaments.services.setup.tournaments import create_tournament

ASSUMING = "supõe que jogadores com o mesmo nome são a mesma pessoa: João."


class Season:
    def __init__(self):
        self.owner, self.slugs = Hall(0, publish=False), []
        self.client = signed_in(self.owner)

    def play(self, winner, loser, clubs=("", "")):
        """The winner gets 10 points, and the loser 6."""
        actor, lineups = self.owner.organizer, [winner.split("/"), loser.split("/")]
        made = create_tournament(
            actor,
            name="Etapa",
            ruleset="truco-paulista" if "/" in winner else "cacheta",
            stages=[{"format": "single-elimination"}],
        )
        for n, (players, club) in enumerate(zip(lineups, clubs, strict=True), 1):
            details = EntryDetails(name=f"D{n}", players=players, club=club, namesakes=True)
            add_entry(made.id, actor, details)
        draw(made.id, actor, seed=1, publish=True)
        hall = Hall.of(made)
        hall.organizer = actor
        hall.play_out()
        self.slugs.append(made.slug)
        circuit = Circuit.objects.first()
        save_circuit(actor, circuit, name="Ano", tournaments=self.slugs, points=[10, 6])

    def points_of(self, name):
        ranking = ranking_of(Circuit.objects.get())
        rows = ranking.entries if "/" in name else ranking.players
        return [row.points for row in rows if row.name == name]

    @property
    def assumed(self):
        names = ranking_of(Circuit.objects.get()).names.values()
        return [each.spelled for each in names if each.is_assumed]

    def answer(self, *people):
        page = self.client.get("/circuits/ano/people/?name=joao")
        fields = page.context["page"].asked.form.fields
        return press(page, "Salvar", **dict(zip(fields, people, strict=True)))


@pytest.fixture
def season(db):
    return Season()


@pytest.fixture
def two_partners(season):
    season.play("João/Ana", "Rui/Gil")
    season.play("Rui/Gil", "JOAO/Bia")
    return season


def test_until_answered_the_ranking_is_as_it_was_and_says_what_it_assumes(two_partners):
    assert (two_partners.points_of("João"), two_partners.assumed) == ([16], ["João"])
    public, own = Client().get("/circuits/ano/"), two_partners.client.get("/circuits/ano/")
    assert ASSUMING in text_of(public)
    assert ("/people/" in public.text, "/people/" in own.text) == (False, True)


def test_two_people_get_a_row_each_and_the_answer_can_be_changed(two_partners):
    assert ASSUMING not in text_of(two_partners.answer(1, 2))
    assert (two_partners.points_of("João"), two_partners.points_of("JOAO")) == ([10], [6])
    assert "João com Ana" in text_of(Client().get("/circuits/ano/?players"))
    two_partners.answer(1, 1)
    assert (two_partners.points_of("João"), two_partners.assumed) == ([16], [])


def test_an_answer_follows_the_partner_and_a_new_partner_is_asked_about(two_partners):
    two_partners.answer(1, 2)
    two_partners.play("João/Bia", "Rui/Gil")
    assert (two_partners.points_of("JOAO"), two_partners.assumed) == ([16], [])
    two_partners.play("João/Cida", "Rui/Gil")
    assert (two_partners.points_of("João"), two_partners.assumed) == ([20], ["João"])


def test_a_name_twice_in_one_tournament_is_asked_about(season):
    season.play("João/Zé", "João/Zé")
    assert (season.points_of("João / Zé"), season.assumed) == ([10], ["João", "Zé"])
    assert "“Zé” é sempre a mesma pessoa?" in text_of(season.answer(1, 2))
    assert (season.points_of("João"), season.points_of("João / Zé")) == ([10, 6], [10, 6])


def test_the_same_line_up_is_in_doubt_only_for_another_club(season):
    season.play("João/Zé", "Rui/Gil", clubs=("", "Bauru"))
    season.play("Zé/João", "Rui/Gil", clubs=("Jaú", "Marília"))
    assert season.assumed == ["Gil", "Rui"]


def test_of_lone_players_only_a_first_name_is_in_doubt(season):
    season.play("João", "Rui Lopes")
    season.play("João", "Rui Lopes")
    assert season.assumed == ["João"]


def test_only_the_owner_answers(two_partners):
    stranger = signed_in(Hall(0, publish=False))
    sent = {"etapa:1:0": 1, "etapa-2:2:0": 2}
    assert stranger.post("/circuits/ano/people/?name=joao", sent).status_code == 404
    assert two_partners.assumed == ["João"]
    two_partners.client.post("/circuits/ano/people/?name=joao", sent)
    assert two_partners.assumed == []
