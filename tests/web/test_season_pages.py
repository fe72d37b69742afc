"""A league played over weeks, through its pages."""

import re
from datetime import UTC, date, datetime, timedelta

import pytest
from bs4 import BeautifulSoup
from django import forms
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from tests.events import game, void
from tests.factories import UserFactory
from tests.hall import KNOCKOUT, Hall
from tests.web.conftest import confirm, press, signed_in, text_of
from tournaments.formats.leagues.calendar import Calendar
from tournaments.live.private_pages import Batch
from tournaments.models import Tournament
from tournaments.queries.accounts.roles import Actor
from tournaments.services.matches.events import Submission
from tournaments.services.matches.reports import report
from tournaments.services.season.calendars import reschedule_match, set_calendar
from tournaments.services.season.proposals import propose
from tournaments.services.setup.tournaments import change_settings
from tournaments.web.following import Follower, Kind
from tournaments.web.season.fields import read_skipped

pytestmark = pytest.mark.django_db
OF_A_HALL = ("mesa", "fila", "árbitro", "tolerância", "toque")
FIRST = datetime.fromisoformat("2027-03-04T20:00")


@pytest.fixture(autouse=True)
def _before_the_season(time_machine):
    time_machine.move_to(datetime(2027, 3, 1, 12, tzinfo=UTC), tick=False)


class League(Hall):
    def __init__(self, entries=4, *stages, dated=True, **settings):
        plan = stages or [{"format": "round-robin", "legs": 2}]
        super().__init__(entries, *plan, mode="season", **settings)
        if dated:
            set_calendar(self.id, self.organizer, 1, Calendar(FIRST, 7))

    def page_of(self, entry, path=""):
        phone = Client()
        phone.post(f"/join/{self.entries[entry].links.get().token}/")
        return phone.get(f"/p/{self.slug}/{entry}/{path}", follow=True)

    def side_page(self, match, side, path=""):
        return self.page_of(self.sides(match)[side], path)

    def report(self, match, side, first, second):
        form = self.side_page(match, side, f"matches/{match}/")
        return press(form, "Enviar", game0side0=first, game0side1=second)

    def propose(self, match, side, moment, **more):
        form = self.side_page(match, side, f"matches/{match}/date/")
        return press(form, "Enviar", scheduled_at=moment, **more)

    def organizers(self, path="season/"):
        return signed_in(self).get(f"/o/{self.slug}/{path}", follow=True)

    def name(self, match, side):
        return f"D{self.sides(match)[side]}"


def part(answer, selector):
    return " ".join(BeautifulSoup(answer.text, "html.parser").select_one(selector).text.split())


def test_a_dupla_sees_its_next_match_by_date_and_where_it_is():
    league = League()
    home, away = league.sides(1)
    press(league.organizers("season/homes/"), "Salvar", **{f"home_{home}": "Bar <b>do Zé</b>"})
    ticket = part(league.page_of(away), ".ticket")
    assert f"04/03 20:00 contra D{home}, nº {home} Fora de casa · Bar <b>do Zé</b>" in ticket
    reschedule_match(league.id, league.organizer, league.match(1).id, scheduled_at=None)
    assert "11/03 20:00" in part(league.page_of(away), ".ticket")
    assert part(league.page_of(home), ".path").endswith(
        "Em casa · ainda sem data · Bar <b>do Zé</b>"
    )


def test_last_weeks_match_asks_for_its_result_and_is_not_the_next(time_machine):
    league = League()
    time_machine.move_to(datetime(2027, 3, 5, 2, tzinfo=UTC))  # still Thursday in Brazil
    assert "04/03" in part(league.page_of(1), ".ticket")
    assert "sem resultado" not in text_of(league.organizers())
    time_machine.shift(timedelta(hours=2))
    page = league.page_of(1)
    assert "11/03" in part(page, ".ticket")
    assert "Passou da data" in part(page, "#part-waiting")
    assert "2 jogos passaram da data" in part(league.organizers(""), ".next")


def test_no_page_speaks_of_a_hall():
    league = League()
    league.report(1, 0, 12, 7), league.walkover(3, 0)
    public = ("", "tables/", "matches/2/", "entries/", "entries/1/")
    pages = [
        *(league.side_page(1, 1, path) for path in ("", "matches/1/", "organizer/")),
        *(league.organizers(path) for path in ("", "tables/", "sheets/")),
        *(Client().get(f"/t/{league.slug}/{path}") for path in public),
    ]
    for page in pages:
        text = part(page, "main").lower().replace("toque num", "")
        assert [word for word in OF_A_HALL if word in text] == [], page.wsgi_request.path
        assert "04/03 20:00" in text


def test_a_result_counts_once_the_other_dupla_confirms_it():
    league = League(report_hours=48)
    assert "Esperando" in part(league.report(9, 0, 12, 7), "#part-waiting")
    asked = league.side_page(9, 1)
    assert f"{league.name(9, 0)} (12 × 7)" in part(asked, "#part-waiting")
    assert "03/03 09:00" in part(asked, "#part-waiting")
    done = [press(asked, "Está certo") for _twice in range(2)][-1]
    assert (part(done, "#part-waiting"), league.match(9).state["games"]) == ("", [[12, 7]])
    assert "derrota · 7 × 12" in part(done, ".path")


def test_a_dispute_goes_to_the_organizer_with_both_claims():
    league = League(report_hours=48)
    league.report(1, 0, 12, 7)
    assert "A organização vai decidir" in text_of(press(league.side_page(1, 1), "Discordamos"))
    assert f"{league.name(1, 1)} não informou" in text_of(league.organizers())
    assert "a partir de" not in text_of(league.report(1, 1, 9, 12))
    dashboard, sheet = league.organizers(""), league.organizers("sheets/1/")
    assert "sheets/1/" in BeautifulSoup(dashboard.text, "html.parser").select_one(".next a")["href"]
    for page in (dashboard, league.organizers(), sheet, league.side_page(1, 0)):
        assert f"{league.name(1, 0)} (12 × 7)" in text_of(page)
        assert f"{league.name(1, 1)} (12 × 9)" in text_of(page)
    press(sheet, "Salvar", scores="12x9")
    assert part(league.side_page(1, 1), "#part-waiting") == ""
    assert "Nada depende de você" in text_of(league.organizers(""))


def test_the_organizer_answers_a_report_and_a_proposal():
    league = League()
    league.report(1, 0, 12, 7)
    press(league.organizers(), "Recusar")
    assert "não foi aceito" in part(league.side_page(1, 0), "#part-waiting")
    league.report(1, 0, 12, 8), league.propose(2, 0, "2027-03-06T15:00")
    press(press(league.organizers(), "Confirmar"), "Aceitar")
    assert league.match(1).state["games"] == [[12, 8]]
    assert league.match(2).scheduled_at == datetime(2027, 3, 6, 18, tzinfo=UTC)


def test_a_result_from_an_old_tab_is_not_added_to_another():
    league = League()
    old = league.side_page(1, 0, "matches/1/")
    league.win(1, 1)
    assert "não foi salvo" in text_of(press(old, "Enviar", game0side0=12, game0side1=0))
    assert not league.tournament.reports.exists()


def test_a_score_that_cannot_be_is_shown_again_as_typed():
    refused = League().report(1, 0, 11, 7)
    assert "data-form-error" in refused.text
    assert 'value="11"' in refused.text


def test_a_date_is_refused_and_another_accepted():
    league = League()
    league.propose(1, 0, "2028-03-06T15:00")
    asked = league.side_page(1, 1)
    assert "06/03/2028 15:00" in part(asked, "#part-waiting")
    press(asked, "Recusar")
    assert "recusada" in part(league.side_page(1, 0), "#part-waiting")
    league.propose(1, 0, "2027-03-06T15:00", venue="Sede")
    assert "notice--error" in press(asked, "Aceitar").text
    assert "06/03 15:00" in part(press(league.side_page(1, 1), "Aceitar"), ".ticket")
    assert "06/03 15:00 · Sede" in text_of(Client().get(f"/t/{league.slug}/"))


def test_a_proposal_does_not_replace_one_that_its_author_never_saw():
    league = League()
    old = league.side_page(1, 0, "matches/1/date/")
    league.propose(1, 1, "2027-03-05T21:00")
    told = press(old, "Enviar", scheduled_at="2027-03-06T15:00")
    assert ("05/03 21:00" in text_of(told), league.tournament.proposals.count()) == (True, 1)
    assert "06/03 15:00" in part(press(told, "Enviar"), "#part-waiting")


@pytest.mark.parametrize("moment", ["2027-03-04T20:00", "2027-02-01T20:00", "9999-12-31T23:59", ""])
def test_a_date_that_is_no_use_is_refused(moment):
    league = League(2)
    assert "field__error" in league.propose(1, 0, moment).text
    assert not league.tournament.proposals.exists()


def test_a_dupla_opens_only_its_own_matches():
    league = League()
    assert league.side_page(1, 0, "matches/2/").redirect_chain


def test_a_dupla_reaches_the_organizer():
    league = League()
    told = press(league.side_page(3, 0, "organizer/?match=3"), "Avisar", reason="absence")
    assert "A organização foi avisada." in text_of(told)
    assert "Jogo 3" in part(league.organizers(), ".issue")
    assert "Precisa de atenção" not in text_of(press(league.organizers(), "Resolvido"))


def test_the_stream_sends_what_waits_and_asks_again_when_the_mode_changes():
    league = League()
    follower = Follower(Kind.PLAYER, league.entries[league.sides(9)[1]].links.get().id)

    def read(shown=None):
        return Batch(league.slug, "pt-br", {follower: shown}).read()[1][follower]

    first = read().state
    league.report(9, 0, 12, 7)
    update = read(first)
    assert ([*update.html_by_id], update.state.fingerprint) == (["part-waiting"], first.fingerprint)
    change_settings(league.id, league.organizer, mode="day")
    assert read().state.fingerprint != first.fingerprint


def test_the_calendar_shows_its_dates_and_points_out_an_idle_skip():
    league = League(dated=False, publish=False)
    typed = {"first": "2027-03-04T20:00", "skip": "11/03 e 19/3"}
    saved = press(league.organizers(), "Marcar", **typed)
    days = ["04/03", "18/03", "25/03", "01/04", "08/04", "15/04"]
    assert re.findall(r"\d+/\d+", part(saved, ".dates")) == days
    assert "Nenhuma rodada cai em 19/03/2027" in text_of(saved)
    league.draw()
    question = press(league.organizers(), "Marcar", every_days=14)
    assert "01/04 20:00" in text_of(question)
    confirm(question.client, question)
    assert league.match(5).scheduled_at == datetime(2027, 4, 1, 23, tzinfo=UTC)
    refused = press(league.organizers(), "Marcar", skip="páscoa")
    assert "“páscoa” não é uma data" in text_of(refused)


@pytest.mark.parametrize(
    ("typed", "days"),
    [
        ("", []),
        (
            "25/03, 1/4;\n8.4.27 e 2027-04-15.",
            ["2027-03-25", "2027-04-01", "2027-04-08", "2027-04-15"],
        ),
        ("06/01", ["2028-01-06"]),
        ("de 20/12 a 05/01", ["2027-12-23", "2027-12-30"]),
        ("20/12-25/12", ["2027-12-23"]),
        ("20/12 até 21/12", ["2027-12-20"]),
    ],
)
def test_dates_to_skip_are_read_as_people_type_them(typed, days):
    assert read_skipped(typed, Calendar(FIRST, 7)) == {*map(date.fromisoformat, days)}


@pytest.mark.parametrize("typed", ["31/02", "25", "1/1/9999", "1/5/27 a 1/4/27", "1/4 a 1/4/2199"])
def test_what_is_no_date_to_skip_is_refused(typed):
    with pytest.raises(forms.ValidationError):
        read_skipped(typed, Calendar(FIRST, 7))


def test_an_old_tab_moves_only_what_was_changed_in_it():
    league = League()
    old, homes = league.organizers("season/matches/1/"), league.organizers("season/homes/")
    press(old, "Salvar", scheduled_at="2027-03-06T15:00")
    assert "06/03 15:00 · Sede" in text_of(press(old, "Salvar", venue="Sede"))
    press(homes, "Salvar", home_1="Bar"), press(homes, "Salvar", home_2="Clube")
    assert [*league.tournament.entries.values_list("venue", flat=True)] == ["Bar", "Clube", "", ""]


def test_the_sheets_come_by_date():
    league = League()
    press(league.organizers("season/matches/9/"), "Salvar", scheduled_at="2027-03-02T20:00")
    assert part(league.organizers("sheets/"), ".match").startswith("Jogo 9")


def test_a_knockout_may_be_a_season_too():
    league = League(3, KNOCKOUT)
    assert "11/03 20:00" in part(league.page_of(1), ".ticket")
    assert "falta saber quem joga" in text_of(
        league.page_of(1, f"matches/{league.matches.last().number}/")
    )


def test_a_public_page_is_the_same_at_any_time(time_machine):
    league = League()
    addresses = [f"/t/{league.slug}/{path}" for path in ("", "tables/", "entries/", "entries/1/")]
    before = [Client().get(each).text for each in addresses]
    time_machine.shift(timedelta(days=400))
    assert [Client().get(each).text for each in addresses] == before
    assert f'href="/t/{league.slug}/calendar.ics"' in before[0]


@pytest.mark.parametrize(("kind", "mode"), [("league", "season"), ("day", "day")])
def test_only_a_league_is_created_as_a_season(client, kind, mode):
    client.force_login(UserFactory())
    shown = press(client.get("/new/"), "Mostrar", kind=kind, mode="season", legs=2, entries=12)
    assert ("132 jogos, em 22 rodadas." in text_of(shown)) == (mode == "season")
    press(shown, "Criar o torneio", name="Liga")
    assert Tournament.objects.get().mode == mode


def test_the_settings_switch_the_mode():
    hall = Hall(4, publish=False)
    press(signed_in(hall).get(f"/o/{hall.slug}/settings/"), "Salvar", mode="season")
    assert hall.tournament.is_a_season


def test_a_season_of_20_duplas_costs_the_same_queries_a_page_as_one_of_4(time_machine):
    def by(league, match, side):
        link = league.entries[league.sides(match.number)[side]].links.get()
        return league.id, Actor(link_ids=(link.id,)), match.id

    def queries(league, each_kind):
        own = [*league.matches.filter(sides__entry=league.entries[1])]
        for n in range(each_kind):
            reported, disputed, proposed, played = own[4 * n + 1 : 4 * n + 5]
            report(*by(league, reported, 0), Submission([game(12, 7)]))
            report(*by(league, disputed, 0), Submission([game(12, 7)]))
            report(*by(league, disputed, 1), Submission([game(7, 12)]))
            propose(*by(league, proposed, 0), datetime(2027, 12, 1, tzinfo=UTC))
            league.win(played.number)
        time_machine.shift(timedelta(days=10))
        pages = [league.page_of(1), league.organizers(), league.organizers("")]
        counts = []
        for page in [*pages, Client().get(f"/t/{league.slug}/")]:
            with CaptureQueriesContext(connection) as captured:
                assert page.client.get(page.wsgi_request.path).status_code == 200
            counts.append(len(captured))
        return counts

    assert queries(League(20), 2) == queries(League(4), 1)


def test_a_postponed_swiss_match_says_that_it_holds_up_the_next_round():
    season = League(4, {"format": "swiss", "rounds": 2, "advance": 2}, KNOCKOUT)
    client, base = signed_in(season), f"/o/{season.slug}"
    season.win(2)
    page = client.get(f"{base}/season/matches/1/")
    question = press(page, "Salvar", scheduled_at="2027-03-13T20:00")
    assert "não pode ser sorteada" in text_of(question)
    confirm(client, question)
    assert "Só faltam jogos adiados" in text_of(client.get(f"{base}/"))
    reschedule_match(season.id, season.organizer, season.match(1).id, scheduled_at=None)
    assert "1 jogo adiado está sem data" in text_of(client.get(f"{base}/"))
    assert "A fase anterior termina" in text_of(client.get(f"{base}/season/?stage=2"))


def test_an_organizer_is_asked_before_confirming_a_report_that_changes_a_finalist():
    final = KNOCKOUT | {"third_place": False}
    league = League(3, {"format": "round-robin", "advance": 2}, final)
    league.play_out()
    league.draw()
    number = league.between(2, 3)
    league.post(number, void(0))
    side = league.sides(number).index(3)
    league.report(number, side, *((12, 3) if side == 0 else (3, 12)))
    question = press(league.organizers(""), "Confirmar o resultado")
    assert "D3 entra no lugar de D2" in text_of(question)
    assert {*league.sides(4)} == {1, 2}
    confirm(None, question)
    assert {*league.sides(4)} == {1, 3}
