"""A league played over weeks, through the API."""

from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import groupby

import pytest
import vobject
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import translation

from tests.api.conftest import client_with
from tests.api.test_formats import api_of
from tests.events import game
from tests.hall import KNOCKOUT, Hall
from tests.privacy.dump import tables_with
from tests.web.conftest import press, signed_in
from tournaments.documents.archive.export import archive_file
from tournaments.queries.hall.news import news_in
from tournaments.services.hall.deadlines import handle_deadlines
from tournaments.services.setup.archives import import_archive
from tournaments.services.setup.copies import copy_tournament
from tournaments.services.setup.tournaments import change_settings

pytestmark = pytest.mark.django_db
LEAGUE = {"format": "round-robin", "legs": 2}
THURSDAYS = {"stage": 1, "first": "2027-03-04T20:00", "every_days": 7, "skip": ["2027-03-25"]}


@pytest.fixture(autouse=True)
def _before_the_season(time_machine):
    time_machine.move_to(datetime(2027, 2, 1, 12, tzinfo=UTC))


class Season(Hall):
    def __init__(self, entries=4, *stages, calendar=THURSDAYS, **settings):
        super().__init__(entries, *(stages or [LEAGUE]), mode="season", **settings)
        self.api, self.base = api_of(self)
        assert self.api.post(f"{self.base}/calendar/", calendar).status_code == 200

    def phone(self, number):
        return client_with(self.entries[number].links.get().token)

    def address(self, number):
        return f"/api/v1/matches/{self.match(number).id}/"

    def dates(self):
        """By round."""
        found = self.api.get(f"{self.base}/matches/").json()["results"]
        return {each["round"]: each["scheduled_at"] for each in found}

    def report(self, number, side, *score):
        phone = self.phone(self.sides(number)[side])
        return phone.post(f"{self.address(number)}reports/", game(*score))

    def propose(self, number, side, moment):
        phone = self.phone(self.sides(number)[side])
        return phone.post(f"{self.address(number)}proposals/", {"scheduled_at": moment})

    def feed(self, query=""):
        text = Client().get(f"/t/{self.slug}/calendar.ics{query}").text
        return {each.uid.value: each for each in vobject.readOne(text).vevent_list}

    def told(self, number):
        with translation.override("en"):
            news = [*news_in(self.tournament)]
        return [each.title for each in news if each.entry_id == self.entries[number].id]


def test_nothing_is_called_and_a_postponed_match_blocks_nothing():
    season = Season(tables=2)
    assert {(match.status, match.table) for match in season.matches} == {("ready", None)}
    assert season.win(12).status == "finished"
    assert not season.tournament.tables.exists()


def test_each_round_takes_the_next_date_that_is_not_skipped():
    days = ["03-04", "03-11", "03-18", "04-01", "04-08", "04-15"]
    assert Season().dates() == {n: f"2027-{day}T20:00:00-03:00" for n, day in enumerate(days, 1)}


@pytest.mark.parametrize(
    ("zone", "hours_in_utc"),
    [
        ("America/Noronha", [22, 22]),
        ("America/Sao_Paulo", [23, 23]),
        ("America/Manaus", [0, 0]),
        ("America/Rio_Branco", [1, 1]),
        ("Europe/Lisbon", [20, 19]),  # summer time begins on 28 March
    ],
)
def test_eight_in_the_evening_is_so_on_the_wall_all_season(zone, hours_in_utc):
    season = Season(time_zone=zone)
    assert {moment[11:16] for moment in season.dates().values()} == {"20:00"}
    starts = sorted(each.dtstart.value for each in season.feed().values())
    assert [each.astimezone(UTC).hour for each in (starts[0], starts[-1])] == hours_in_utc


def test_rounds_that_are_drawn_later_are_dated_too():
    season = Season(4, {"format": "swiss", "rounds": 2})
    season.play_out()
    season.draw()
    assert season.dates()[2].startswith("2027-03-11")


def test_a_match_of_a_losers_bracket_is_dated_after_those_that_feed_it():
    season = Season(4, {"format": "double-elimination"})
    sides = (side for match in season.matches for side in match.side_rows if side.source)
    assert all(side.match.scheduled_at > side.source.scheduled_at for side in sides)


@pytest.mark.parametrize("count", [5, 12])
def test_each_side_is_at_home_once_and_never_for_long(count):
    season = Season(count)
    pairs = [match.entry_ids for match in season.matches]
    assert Counter(map(tuple, pairs)).most_common(1)[0][1] == 1
    for entry in season.entries.values():
        at_home = [pair[0] == entry.id for pair in pairs if entry.id in pair]
        assert max(len([*run]) for _, run in groupby(at_home)) <= 4


def test_a_moved_match_keeps_its_uid_and_its_date_through_a_new_calendar():
    season = Season()
    before = season.feed()
    moved = {"scheduled_at": "2027-03-06T15:00", "venue": "Bar do Zé; fundos, 2"}
    answer = season.api.patch(season.address(1), moved).json()
    assert (answer["scheduled_at"], answer["venue"]) == (
        "2027-03-06T15:00:00-03:00",
        moved["venue"],
    )
    season.api.post(f"{season.base}/calendar/", THURSDAYS | {"first": "2027-03-05T19:00"})
    after = season.feed()
    uid = next(uid for uid in after if hasattr(after[uid], "location"))
    assert after.keys() == before.keys()
    assert after[uid].location.value == moved["venue"]
    assert after[uid].dtstart.value == datetime(2027, 3, 6, 18, tzinfo=UTC)
    assert int(after[uid].sequence.value) > int(before[uid].sequence.value)
    assert season.match(2).scheduled_at == datetime(2027, 3, 5, 22, tzinfo=UTC)


def test_a_duplas_feed_has_its_own_matches_at_their_homes():
    season = Season()
    entry = f"{season.base}/entries/{season.entries[2].id}/"
    assert season.api.patch(entry, {"venue": "Casa da Bia"}).json()["venue"] == "Casa da Bia"
    events = season.feed("?entry=2").values()
    homes = Counter((e.summary.value.startswith("D2"), hasattr(e, "location")) for e in events)
    assert homes == {(True, True): 3, (False, False): 3}
    assert Client().get(f"/t/{season.slug}/calendar.ics?entry=99").status_code == 404


def test_a_dupla_reports_any_of_its_matches_and_the_other_confirms():
    season = Season()
    report = season.report(9, 0, 12, 7).json()["report"]
    assert "A result waits for your answer" in season.told(season.sides(9)[1])
    answer = f"{season.base}/reports/{report}/"
    assert season.phone(season.sides(9)[0]).post(answer, {"agrees": True}).status_code == 403
    assert season.phone(season.sides(9)[1]).post(answer, {"agrees": True}).status_code == 204
    assert season.match(9).state["games"] == [[12, 7]]


@pytest.mark.parametrize(("agrees", "status"), [(True, "finished"), (False, "ready")])
def test_the_organizer_sees_what_waits_and_may_answer_it(agrees, status):
    season = Season()
    season.report(1, 1, 12, 7)
    (waiting,) = season.api.get(f"{season.base}/reports/").json()["results"]
    season.api.post(f"{season.base}/reports/{waiting['id']}/", {"agrees": agrees})
    assert season.match(1).status == status
    assert season.api.get(f"{season.base}/reports/").json()["results"] == []


def test_an_unanswered_report_stands_after_its_hours(time_machine):
    season = Season(report_hours=48)
    season.report(1, 0, 12, 7)
    time_machine.shift(timedelta(hours=47))
    season.report(2, 0, 3, 12)
    handle_deadlines()
    assert season.match(1).status == "ready"
    time_machine.shift(timedelta(hours=1))
    handle_deadlines()
    assert (season.match(1).state["winner"], season.match(2).status) == (0, "ready")
    time_machine.shift(timedelta(hours=47))
    handle_deadlines()
    assert (season.match(2).state["winner"], season.tournament.next_call_at) == (1, None)


def test_both_sides_reporting_the_same_is_an_agreement():
    season = Season()
    season.report(1, 0, 12, 7), season.report(1, 1, 12, 7)
    assert season.match(1).state["games"] == [[12, 7]]


def test_reports_that_differ_never_stand_by_themselves(time_machine):
    season = Season(report_hours=1)
    season.report(1, 0, 12, 7), season.report(1, 1, 7, 12)
    season.report(1, 0, 12, 7)
    time_machine.shift(timedelta(days=1))
    handle_deadlines()
    assert season.match(1).status == "ready"
    assert season.tournament.calls.filter(answered_at=None, reason="dispute").exists()
    season.win(1)
    assert not season.tournament.calls.filter(answered_at=None).exists()


def test_a_date_moves_only_once_the_other_dupla_accepts():
    season = Season()
    home, away = season.sides(3)
    first = season.propose(3, 0, "2027-03-12T21:00").json()["id"]
    assert season.propose(3, 0, "2027-03-12T21:00").json()["id"] == first
    counter = season.propose(3, 1, "2027-03-13T16:00").json()["id"]
    assert "Another date waits for your answer" in season.told(home)
    assert season.dates()[2].startswith("2027-03-11")

    def answer(number, proposal):
        return season.phone(number).post(f"{season.base}/proposals/{proposal}/", {"agrees": True})

    assert answer(away, first).json()["error"]["code"] == "stale"
    assert answer(away, counter).status_code == 403
    assert [answer(home, counter).status_code for _ in range(2)] == [204, 204]
    assert season.match(3).scheduled_at == datetime(2027, 3, 13, 19, tzinfo=UTC)
    assert any(title.startswith("Your match has moved") for title in season.told(away))


@pytest.mark.parametrize("moment", ["2027-01-31T20:00", "9999-12-31T23:59", "quinta"])
def test_a_date_that_cannot_be_is_refused(moment):
    assert Season().propose(1, 0, moment).status_code == 400


def test_a_phone_hears_of_its_next_match_and_is_reminded_of_each():
    titles = Counter(title.partition(":")[0] for title in Season().told(1))
    assert titles == {"Your next match": 1, "Your match is tomorrow": 6}


def test_a_tournament_of_one_day_has_no_dates_until_it_becomes_a_season():
    hall = Hall(4, KNOCKOUT)
    api, base = api_of(hall)
    assert api.post(f"{base}/calendar/", THURSDAYS).json()["error"]["code"] == "not_a_season"
    change_settings(hall.id, hall.organizer, mode="season")
    assert not hall.matches.exclude(table=None).exists()
    change_settings(hall.id, hall.organizer, mode="day")
    assert hall.matches.exclude(table=None).count() == 2


def test_the_public_page_passes_over_a_round_with_one_postponed_match():
    season = Season(6)
    season.win(1), season.win(2)
    page = Client().get(f"/t/{season.slug}/").text
    assert ("/matches/4/" in page, "/matches/3/" in page) == (True, False)


def test_a_season_travels_whole_in_its_archive():
    season = Season()
    season.propose(1, 0, "2027-03-05T20:00")
    season.api.patch(season.address(2), {"scheduled_at": "2027-06-01T20:00", "venue": "Sede"})
    copy = import_archive(season.organizer, archive_file(season.tournament))
    fields = "number", "scheduled_at", "venue", "is_moved"
    assert [*copy.matches.values_list(*fields)] == [*season.matches.values_list(*fields)]
    assert (copy.is_a_season, copy.proposals.get().match.number) == (True, 1)


def test_the_feed_of_20_duplas_costs_the_same_queries_as_that_of_4():
    def queries(season):
        with CaptureQueriesContext(connection) as captured:
            Client().get(f"/t/{season.slug}/calendar.ics")
        return len(captured)

    assert queries(Season(20)) == queries(Season(4))


def test_editing_an_entry_on_its_page_keeps_its_home():
    season = Season()
    season.api.patch(f"{season.base}/entries/{season.entries[1].id}/", {"venue": "Bar do Zé"})
    press(signed_in(season).get(f"/o/{season.slug}/entries/1/"), "Salvar", club="Itu")
    assert season.tournament.entries.values_list("club", "venue").first() == ("Itu", "Bar do Zé")


def test_a_call_for_the_organizer_stops_a_reports_clock_and_its_end_restarts_it(time_machine):
    season = Season(report_hours=2)
    season.report(1, 0, 12, 7)
    asking = {"match": season.match(1).id, "reason": "doubt"}
    call = season.phone(season.sides(1)[1]).post(f"{season.base}/calls/", asking).json()

    def status_after(hours):
        time_machine.shift(timedelta(hours=hours))
        handle_deadlines()
        return season.match(1).status

    assert status_after(24) == "ready"
    season.api.post(f"{season.base}/calls/{call['id']}/", {"resolved": True})
    assert [status_after(1), status_after(2)] == ["ready", "finished"]


def test_a_dupla_that_visits_every_week_stays_signed_in_all_season(time_machine):
    season, phone = Season(), Client()
    phone.post(f"/join/{season.entries[1].links.get().token}/")
    for _month in range(5):
        time_machine.shift(timedelta(days=30))
        assert phone.get(f"/p/{season.slug}/1/").status_code == 200


@pytest.mark.parametrize("mode", ["day", "season"])
def test_a_second_leg_that_is_added_later_mirrors_the_first(mode):
    hall = Hall(6, {"format": "round-robin"}, mode=mode)
    hall.add()
    change_settings(hall.id, hall.organizer, mode="season")
    hall.replan(LEAGUE)
    assert len({tuple(match.entry_ids) for match in hall.matches}) == 7 * 6


def test_a_late_entrys_matches_of_rounds_gone_by_wait_for_a_date(time_machine):
    season = Season(5)
    time_machine.move_to(datetime(2027, 4, 10, tzinfo=UTC))
    season.add()
    own = [match for match in season.matches if season.entries[6].id in match.entry_ids]
    assert [match.round for match in own if match.scheduled_at is None] == [1, 2, 3, 4, 5]
    assert "Your match is postponed, and has no date yet" in season.told(6)


def test_taking_a_draw_back_names_the_dates_that_were_set_by_hand():
    season = Season()
    season.api.patch(season.address(1), {"scheduled_at": "2027-06-01T20:00", "venue": "Sede"})
    preview = season.api.post(f"{season.base}/draw/retraction/", {"preview": True}, format="json")
    (lost,) = [each for each in preview.json()["effects"] if each["kind"] == "date"]
    assert "01/06 20:00 · Sede" in lost["message"]


def test_the_pairings_to_share_are_of_the_public_pages_round():
    season = Season(6)
    season.win(1)
    season.win(2)
    assert "11/03 20:00" in Client().get(f"/t/{season.slug}/pairings.txt").text


def test_an_erased_name_leaves_every_venue():
    season, house = Season(), {"venue": "Casa da Zuleica"}
    entry = season.entries[season.sides(1)[0]]
    address = f"{season.base}/entries/{entry.id}/"
    season.api.patch(address, {"players": ["Zuleica Prado", "Gil"], **house}, format="json")
    season.api.patch(season.address(1), house)
    proposal = {"scheduled_at": "2027-05-01T20:00", **house}
    season.phone(entry.number).post(f"{season.address(1)}proposals/", proposal)
    assert "proposal" in tables_with("Zuleica")
    season.api.post(f"{address}erasure/", {"name": "Zuleica Prado"})
    assert not tables_with("Zuleica")


def test_next_years_copy_keeps_the_homes():
    season = Season()
    season.api.patch(f"{season.base}/entries/{season.entries[1].id}/", {"venue": "Bar do Zé"})
    copy = copy_tournament(season.tournament, season.organizer, name="2028", with_entries=True)
    assert [each.venue for each in copy.entries.all()] == ["Bar do Zé", "", "", ""]


def test_correcting_the_time_zone_keeps_every_hour_and_asks_nothing():
    season = Season(time_zone="UTC")
    season.api.patch(season.address(1), {"scheduled_at": "2027-06-01T20:00"})
    season.propose(2, 0, "2027-06-02T20:00")
    on_a_page = replace(season.organizer, answers=frozenset())
    change_settings(season.id, on_a_page, time_zone="America/Manaus")
    dated = [*season.matches, season.tournament.proposals.get()]
    assert {each.scheduled_at.astimezone(UTC).hour for each in dated} == {0}


@pytest.mark.parametrize(
    ("moment", "doubt"),
    [
        ("2026-02-25T20:00", "25/02/2026 20:00?"),
        ("2028-01-22T20:00", "O último jogo da temporada"),
        ("2027-03-11T20:30", "também é nesse horário"),
    ],
)
def test_a_date_that_looks_mistaken_is_asked_about(moment, doubt):
    season = Season()
    page = f"/o/{season.slug}/season/matches/1/"
    assert doubt in signed_in(season).post(page, {"scheduled_at": moment}).text
    assert not season.match(1).is_moved


def test_an_old_tab_replaces_no_newer_date_unseen():
    season = Season()
    season.api.patch(season.address(1), {"scheduled_at": "2027-03-06T20:00"})
    sent = {"scheduled_at": "2027-03-07T20:00", "shown-scheduled_at": '["2027-03-04T20:00"]'}
    answer = signed_in(season).post(f"/o/{season.slug}/season/matches/1/", sent)
    assert "passou para sáb 06/03 20:00" in answer.text
    assert season.match(1).scheduled_at.day == 6


def test_a_duplas_page_points_out_a_move_and_keeps_a_report_to_correct():
    season, phone = Season(), Client()
    number = season.sides(1)[0]
    phone.post(f"/join/{season.entries[number].links.get().token}/")
    season.api.patch(season.address(1), {"scheduled_at": "2027-03-06T20:00"})
    assert "Jogo remarcado" in phone.get(f"/p/{season.slug}/{number}/").text
    season.report(1, 0, 12, 7)
    form = phone.get(f"/p/{season.slug}/{number}/matches/1/").context["page"].score_form
    assert [form[name].value() for name in form.games[0]] == [12, 7]


def test_a_season_begins_on_its_first_round_and_a_walkover_is_cancelled_in_the_feed():
    season = Season()
    assert "4 de março de 2027" in Client().get(f"/t/{season.slug}/").text
    season.api.post(f"{season.base}/entries/{season.entries[1].id}/withdrawal/")
    cancelled = [each for each in season.feed().values() if hasattr(each, "status")]
    assert [each.status.value for each in cancelled] == ["CANCELLED"] * 6


@pytest.mark.thorough
def test_12_duplas_play_22_thursdays_with_no_word_from_the_organizer(time_machine):
    season = Season(12, report_hours=48)
    thursdays = sorted({match.scheduled_at for match in season.matches})
    for thursday in thursdays:
        time_machine.move_to(thursday + timedelta(hours=2))
        handle_deadlines()
        forgotten, *others = season.matches.filter(scheduled_at=thursday)
        season.report(forgotten.number, 0, 12, 7)
        for match in others:
            report = season.report(match.number, 0, 12, 7).json()["report"]
            phone = season.phone(season.sides(match.number)[1])
            phone.post(f"{season.base}/reports/{report}/", {"agrees": True})
    time_machine.shift(timedelta(hours=49))
    handle_deadlines()
    assert len(thursdays) == 22
    assert Counter(match.status for match in season.matches) == {"finished": 132}


def test_its_regulation_has_no_grace_period_for_a_call():
    def mentions_a_call(hall):
        api, base = api_of(hall)
        return "Once a match is called" in api.get(f"{base}/regulation/").text

    assert (mentions_a_call(Hall(2)), mentions_a_call(Season())) == (True, False)
