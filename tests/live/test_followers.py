"""The streams of private pages."""

import asyncio
import gc
import json

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.events import appeal, event, game, hand, infraction, verdict
from tests.hall import Hall
from tests.phones import dupla_phone, official_phone
from tournaments.live import writes_first
from tournaments.live.changes import Changes
from tournaments.live.concerns import Concern, change_since
from tournaments.live.followers import FollowersChannel, _Page
from tournaments.live.private_pages import GONE, Batch, PageState
from tournaments.models import Call
from tournaments.queries.accounts.roles import Actor
from tournaments.queries.entries.journeys import Journeys
from tournaments.services.accounts.entry_links import renew_link
from tournaments.services.hall.clocks import set_clocks
from tournaments.services.hall.referee_calls import answer_call, call_referee
from tournaments.services.setup.tournaments import change_settings
from tournaments.web.following import Follower, Kind


def next_message(stream):
    for line in stream:
        if line.startswith(b"data: "):
            return json.loads(line.removeprefix(b"data: "))
    raise AssertionError("the stream ended")


def first_entry(server, slug):
    return server.api(f"tournaments/{slug}/entries/")[1]["results"][0]["id"]


@pytest.mark.server
def test_a_dupla_hears_of_its_own_match_and_of_no_other(server):
    slug = server.tournament(8)
    phone = dupla_phone(server, slug, first_entry(server, slug))
    with server.open(phone.stream) as stream:
        assert next_message(stream)["fingerprint"] == phone.attribute("data-fingerprint")
        server.post(slug, 3, hand(0, 6))
        server.post(slug, 1, hand(0, 9))
        message = next_message(stream)
    assert message["fingerprint"] == phone.attribute("data-fingerprint")
    assert "+9 Dupla 1" in message["parts"]["part-lines"]
    page = " ".join(phone.open().text.split())
    assert [html for html in message["parts"].values() if " ".join(html.split()) not in page] == []


@pytest.mark.server
def test_a_dupla_hears_of_the_draw_before_anything_is_public(server):
    slug = server.tournament(2, publish=False)
    with server.open(dupla_phone(server, slug, first_entry(server, slug)).stream) as stream:
        assert "depois do sorteio" in next_message(stream)["parts"]["part-ticket"]
        server.api(f"tournaments/{slug}/draw/", {"publish": True})
        assert "Mesa 1" in next_message(stream)["parts"]["part-ticket"]


@pytest.mark.server
def test_a_console_is_told_to_ask_when_its_match_changes(server):
    slug = server.tournament(4)
    phone = official_phone(server, slug, "Juca").open(f"/r/{slug}/1/")
    with server.open(phone.stream) as stream:
        next_message(stream)
        server.post(slug, 2, hand(0))
        server.post(slug, 1, hand(0))
        message = next_message(stream)
    assert message["fingerprint"] != phone.attribute("data-fingerprint")
    assert message["fingerprint"] == phone.refresh().attribute("data-fingerprint")


@pytest.mark.server
def test_a_token_opens_only_its_own_tournaments_stream(server):
    slug, other = server.tournament(2, publish=False), server.tournament(2, publish=False)
    stream = dupla_phone(server, slug, first_entry(server, slug)).stream
    assert server.open(stream.replace(f"/{slug}/", f"/{other}/")).status == 404
    assert server.open(stream.replace("player-", "player-1")).status == 404


def players_of(hall):
    return [Follower(Kind.PLAYER, entry.links.get().id) for entry in hall.entries.values()]


def read(hall, shown, only_played=()):
    return Batch(hall.slug, "pt-br", shown, only_played).read()[1]


def readings_of(hall):
    news = read(hall, dict.fromkeys(players_of(hall)))
    return {follower: each.state for follower, each in news.items()}


@pytest.mark.django_db
@pytest.mark.parametrize("scoring", ["off", "result", "hands"])
def test_starting_every_clock_makes_no_dupla_ask(scoring):
    hall = Hall(8)
    change_settings(hall.id, hall.organizer, table_scoring=scoring)
    before = readings_of(hall)
    set_clocks(hall.id, hall.organizer, event("start"))
    for follower, news in read(hall, before).items():
        assert news.state.fingerprint == before[follower].fingerprint
        assert "part-clock" in news.html_by_id
        assert "part-path" not in news.html_by_id


@pytest.mark.django_db
@pytest.mark.parametrize("scoring", ["off", "result", "hands"])
def test_pages_that_follow_the_writes_equal_pages_read_afresh(scoring, time_machine):
    time_machine.move_to("2026-03-07T16:00:00Z", tick=False)
    hall = Hall(8, tables=2)
    change_settings(hall.id, hall.organizer, table_scoring=scoring)
    dupla = Actor(link_ids=(hall.entries[1].links.get().id,))
    writes = [
        lambda: hall.post(1, event("start"), hand(0)),
        lambda: hall.post(1, hand(1)),
        lambda: set_clocks(hall.id, hall.organizer, event("start")),
        lambda: set_clocks(hall.id, hall.organizer, event("pause")),
        lambda: call_referee(hall.id, dupla, hall.match(1).id, "doubt"),
        lambda: answer_call(hall.id, hall.referee, Call.objects.get().id, resolved=True),
        lambda: renew_link(hall.id, hall.organizer, hall.entries[5].id),
        lambda: hall.post(2, game(12, 0)),
        lambda: change_settings(hall.id, hall.organizer, announcements=["Almoço"]),
        lambda: hall.post(1, infraction("forbidden_speech", 0), appeal(4)),
        lambda: hall.post(1, verdict(5, "annul")),
        lambda: hall.walkover(3, 0),
        lambda: hall.post(1, game(12, 1)),
        hall.play_out,
    ]
    shown, concerns = readings_of(hall), []
    for write in writes:
        version = hall.tournament.version
        write()
        change = change_since(hall.slug, version)
        marked = {each: concern for each in shown if (concern := change.concern_for(shown[each]))}
        played = [each for each, concern in marked.items() if concern is Concern.PLAY]
        news = read(hall, {each: shown[each] for each in marked}, played)
        shown |= {follower: each.state for follower, each in news.items()}
        assert shown == {each: fresh.state for each, fresh in read(hall, shown).items()}
        concerns.append([*marked.values()])
    assert concerns[1] == [Concern.PLAY] * 2


@pytest.mark.django_db
def test_a_batch_costs_the_same_queries_for_few_pages_and_many(django_assert_num_queries):
    hall = Hall(16)
    players = players_of(hall)
    read(hall, dict.fromkeys(players))
    with CaptureQueriesContext(connection) as for_two:
        read(hall, dict.fromkeys(players[:2]))
    with django_assert_num_queries(len(for_two)):
        read(hall, dict.fromkeys(players))


@pytest.mark.django_db
def test_more_pages_leave_no_more_for_the_garbage_collector():
    hall = Hall(16)
    players = players_of(hall)

    def garbage_after(followers):
        gc.collect()
        read(hall, dict.fromkeys(followers))
        return gc.collect()

    garbage_after(players)
    gc.disable()
    try:
        assert garbage_after(players) == garbage_after(players[:2])
    finally:
        gc.enable()


@pytest.mark.django_db
def test_after_a_draw_opponents_are_read_side_by_side():
    hall = Hall(4, publish=False)
    version, players = hall.tournament.version, players_of(hall)
    hall.draw()
    change = change_since(hall.slug, version)

    async def order_of_reading():
        channel = FollowersChannel(Changes(), None, hall.slug, "pt-br")
        channel.task.cancel()
        channel._pages = {player: _Page(shown=PageState("")) for player in players}
        channel._mark_concerned_by(change)
        return sorted(players, key=channel._turn_of)

    assert [players.index(each) + 1 for each in asyncio.run(order_of_reading())] == [1, 4, 2, 3]


def test_a_renewed_link_is_sent_nothing_more(hall):
    before = readings_of(hall)
    renew_link(hall.id, hall.organizer, hall.entries[1].id)
    news = read(hall, before)[next(iter(before))]
    assert (news.state, news.html_by_id) == (GONE, {})


def test_a_refresh_waits_for_a_write_and_a_person_does_not(monkeypatch):
    monkeypatch.setattr(writes_first, "PATIENCE_SECONDS", 60)
    finished = []

    async def run():
        may_finish = asyncio.Event()

        async def django(scope, receive, send):
            if scope["method"] == "POST":
                await may_finish.wait()
            finished.append(scope["name"])
            may_finish.set()

        gate = writes_first.WritesFirst(django)
        requests = [("hand", "POST", []), ("refresh", "GET", [(b"x-refresh", b"background")])]
        requests.append(("person", "GET", []))
        scopes = [dict(zip(("name", "method", "headers"), each, strict=True)) for each in requests]
        await asyncio.gather(*(gate(scope, None, None) for scope in scopes))

    asyncio.run(run())
    assert finished == ["person", "hand", "refresh"]


def test_a_page_that_cannot_be_read_holds_up_no_other(hall, monkeypatch):
    broken, *others = players_of(hall)
    read_journeys = Journeys.of

    def failing(journeys, entries):
        assert hall.entries[1] not in entries
        return read_journeys(journeys, entries)

    monkeypatch.setattr(Journeys, "of", failing)
    news = Batch(hall.slug, "pt-br", dict.fromkeys([broken, *others])).read_what_it_can()[1]
    assert news[broken].state == GONE
    assert all("Mesa" in news[each].html_by_id["part-ticket"] for each in others)
