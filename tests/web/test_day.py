import re

import pytest
from django.test import Client

from tests.events import hand
from tests.hall import KNOCKOUT, Hall
from tests.web.conftest import confirm, press, signed_in
from tournaments.models import LogEntry, Tournament
from tournaments.queries.hall.forecast import forecast_of
from tournaments.queries.matches.summaries import MatchSummary
from tournaments.queries.setup.regulation import regulation_of
from tournaments.services.accounts.staff import invite_official
from tournaments.services.installation import jobs
from tournaments.services.setup.tournaments import change_settings

pytestmark = pytest.mark.django_db
PASSWORD = "uma senha comprida"


@pytest.mark.thorough
def test_a_long_list_shows_progress_and_then_its_preview():
    hall = Hall(0, publish=False)
    organizer, text = signed_in(hall), "\n".join(f"{n}. A{n} e B{n}" for n in range(1, 1201))
    address = organizer.post(f"/o/{hall.slug}/entries/import/", {"text": text}).url
    assert "<progress" in organizer.get(address).text
    job = jobs.claimable_jobs().get()
    jobs.run_job(job.id)
    assert not jobs.claimable_jobs()
    assert "Inscrever 1200 duplas" in organizer.get(address).text
    assert not hall.tournament.entries.exists()
    preview = organizer.get(address)
    press(preview, "Inscrever")
    press(preview, "Inscrever")
    assert hall.tournament.entries.count() == 1200


def test_a_job_whose_worker_died_is_claimed_again(hall, time_machine, monkeypatch):
    monkeypatch.setattr(jobs, "MOST_ITEMS_AT_ONCE", 0)
    job = jobs.order_document(hall.tournament, hall.organizer, "cards", "http://10.0.0.1")
    hall.tournament.jobs.update(state="running")
    assert not jobs.claimable_jobs()
    time_machine.move_to(job.touched_at + 2 * jobs.ABANDONED_AFTER)
    jobs.run_job(job.id)
    assert bytes(hall.tournament.jobs.get().result).startswith(b"%PDF")


def test_a_changed_address_is_noticed_until_the_sheets_are_made_again(hall, organizer):
    def warns(host):
        return (
            f"agora é http://{host}:80."
            in organizer.get(f"/o/{hall.slug}/hall/", headers={"Host": host}).text
        )

    for printed_at, other in (("10.0.0.1", "10.0.0.2"), ("10.0.0.2", "10.0.0.1")):
        organizer.post(
            f"/o/{hall.slug}/print/new/", {"kind": "poster"}, headers={"Host": printed_at}
        )
        assert (warns(printed_at), warns(other)) == (False, True)


def test_a_phone_is_seen_to_get_through(hall, organizer, client):
    client.get("/hello/", headers={"User-Agent": "Desktop"})
    assert "conseguiu entrar" not in organizer.get(f"/o/{hall.slug}/hall/").text
    client.get("/hello/", headers={"User-Agent": "Mobile Safari"})
    assert "conseguiu entrar" in organizer.get(f"/o/{hall.slug}/hall/").text


def test_a_sheets_qr_code_leads_each_to_their_own_page(hall, organizer):
    def destination(link):
        client = Client()
        client.post(f"/join/{link.token}/")
        return client.get(f"/m/{hall.slug}/1/").url

    assert destination(hall.link) == f"/r/{hall.slug}/1/"
    assert destination(hall.entries[1].links.get()) == f"/p/{hall.slug}/1/"
    assert destination(hall.entries[2].links.get()) == f"/t/{hall.slug}/matches/1/"


def test_the_planner_sets_the_chosen_format():
    hall = Hall(12, publish=False)
    address = f"/o/{hall.slug}/settings/planner/?tables=6&hours=4&best_of=1"
    client = signed_in(hall)
    current, *others = client.get(address).context["page"].simulated
    plans = {each.use_url.split("/")[-2]: each for each in others if each.use_url}
    assert (current.matches[:8], plans["league"].matches[:8]) == ("12 jogos", "66 jogos")
    assert (current.verdict, plans["league"].verdict) == ("fits", "over")
    client.post(plans["swiss"].use_url)
    assert hall.tournament.stages.first().plan["format"] == "swiss"
    assert hall.tournament.table_count == 6


def test_the_estimate_follows_the_days_own_lengths(time_machine):
    time_machine.move_to("2026-03-07T16:00:00Z", tick=False)
    hall = Hall(16, {"format": "single-elimination"}, tables=4)
    assumed = forecast_of(hall.tournament)
    assert (assumed.samples, f"{assumed.finish:%H:%M}") == (0, "17:40")  # five turns of 20 minutes
    time_machine.shift(45 * 60)
    for number in (1, 2, 3, 4):
        hall.win(number)
    measured = forecast_of(hall.tournament)
    assert (measured.minutes_per_game, measured.samples) == (40, 4)
    assert f"{measured.finish:%H:%M}" == "19:45"
    assert "por volta das 16:45" in signed_in(hall).get(f"/o/{hall.slug}/").text
    assert "por volta das <b>14:30" in Client().get(f"/t/{hall.slug}/entries/1/").text


def test_the_regulation_follows_the_options(client):
    options = {"options": {"raise_at_eleven": "game", "time_limit": 2700}}
    final = {"round_options": {"final": {"best_of": 5, "target": 15}}}
    hall = Hall(
        16, {"format": "round-robin", "groups": 4, "advance": 2} | options, KNOCKOUT | final
    )
    text = client.get(f"/t/{hall.slug}/regulation/").text
    for said in (
        "São 4 grupos",
        "até 45\u00a0min",
        "Final: melhor de 5 · 15 tentos",
        "11: Perde a queda",
    ):
        assert said in text


def test_an_unannounced_tournament_shows_nothing_early(client):
    hall = Hall(2, publish=False)
    for page in ("regulation", "tv"):
        assert "Copa" not in client.get(f"/t/{hall.slug}/{page}/").text
        assert signed_in(hall).get(f"/t/{hall.slug}/{page}/").status_code == 200


def test_the_podium_has_prizes_and_a_text_to_share(hall, organizer):
    organizer.post(f"/o/{hall.slug}/podium/prizes/", {"prizes": "Leitão\n\nMedalha"})
    hall.play_out()
    assert organizer.get(f"/o/{hall.slug}/podium/").context["page"].text_to_share.splitlines()[
        3:
    ] == [
        f"{place} D{n} ({', '.join(hall.entries[n].player_names)}){prize}"
        for n, (place, prize) in enumerate(
            [("🥇", " · Leitão"), ("🥈", ""), ("🥉", " · Medalha"), ("4º", "")], 1
        )
    ]


def test_a_copy_for_next_year_and_a_circuit_of_both(hall, organizer):
    pix = {"pix_key": "529.982.247-25", "pix_name": "A", "pix_city": "B"}
    change_settings(hall.id, hall.organizer, tables=2, calls_held=True, **pix)
    hall.play_out()
    first = hall.slug
    organizer.post(f"/o/{first}/podium/copy/", {"name": "Copa 2", "with_entries": "on"})
    copy = Tournament.objects.get(name="Copa 2")
    assert (copy.table_count, copy.pix_key, copy.calls_held, copy.published) == (
        2,
        pix["pix_key"],
        False,
        False,
    )
    sent = {"name": "Ano", "points": "10, 6; 1", "tournaments": [first, copy.slug]}
    address = organizer.post("/circuits/", sent).url

    def points():
        return [row.points for row in Client().get(address).context["page"].rows]

    assert points() == [10, 6, 1, 1]
    hall.id = copy.id
    hall.draw()
    hall.play_out()
    assert (points()[0], sum(points()), len(points())) == (20, 36, 4)
    stranger = signed_in(Hall(0, publish=False))
    assert stranger.get(f"{address}edit/").status_code == 404
    assert stranger.post("/circuits/", sent).context["page"].form.errors


def test_a_second_organizer_and_who_did_what(hall, organizer):
    link, bia = invite_official(hall.id, hall.organizer, "Bia", "organizer"), Client()
    bia.post(f"/join/{link.token}/")
    bia.post("/account/", {"name": "bia", "password": PASSWORD, "password_again": PASSWORD})
    bia.logout()
    bia.post("/login/", {"username": "Bia", "password": PASSWORD})
    press(bia.get(f"/o/{hall.slug}/tables/"), "Segurar")
    bia.post(f"/o/{hall.slug}/staff/{hall.tournament.staff.first().id}/revocation/")
    third = invite_official(hall.id, hall.organizer, "Cida", "organizer")
    assert third.token not in bia.get(f"/o/{hall.slug}/staff/").text
    hall.post(1, hand(0))
    rows = organizer.get(f"/o/{hall.slug}/staff/activity/").context["page"].rows
    assert [(row.done.author, row.done.match) for row in rows[:3:2]] == [
        (hall.user.username, 1),
        ("Bia", None),
    ]
    assert rows[2].done.text == "Mudou os ajustes: chamadas suspensas"
    confirm(organizer, organizer.post(f"/o/{hall.slug}/staff/{link.id}/revocation/"))
    assert bia.get(f"/o/{hall.slug}/").status_code == 403


def test_a_forgotten_password_is_set_by_a_link_in_the_servers_window(
    hall, client, capsys, settings
):
    assert "/password/M" not in client.post("/password/").text
    link = re.search(r"/password/\S+", capsys.readouterr().out)[0]
    form = client.get(link).url
    client.post(form, {"new_password1": PASSWORD, "new_password2": PASSWORD})
    assert client.get(f"/o/{hall.slug}/").status_code == 200
    assert "new_password1" not in Client().get(link, follow=True).text
    settings.PUBLIC_URL = "https://tento.example"  # where the window would be a log
    client.post("/password/")
    assert capsys.readouterr().out == ""
    assert not LogEntry.objects.filter(data__icontains=PASSWORD)


@pytest.mark.parametrize(("groups", "title"), [(1, "Round 1"), (2, "Group A · Round 1")])
def test_a_league_is_no_group(groups, title):
    hall = Hall(6, {"format": "round-robin", "groups": groups})
    listed, alone = hall.match(1), hall.tournament.matches.get(number=1)
    assert MatchSummary(listed).title == MatchSummary(alone).title == title


@pytest.mark.parametrize("ruleset", ["nap", "buraco-aberto"])
@pytest.mark.parametrize("draws", [False, True])
def test_a_regulation_that_allows_draws_does_not_say_that_play_goes_on(ruleset, draws):
    stage = {"format": "round-robin", "options": {"draws": draws}}
    chapters = regulation_of(Hall(4, stage, ruleset=ruleset, publish=False).tournament)
    text = " ".join(each.text for _title, paragraphs in chapters for each in paragraphs)
    assert ("play goes on" in text or "another hand is played" in text) is not draws
