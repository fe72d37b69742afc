"""The server believes nothing that it is sent, and a laptop is careful whom it tells."""

import gzip
import hashlib
import json

import httpx
import pytest

from tests.events import hand
from tests.hall import Hall
from tests.mirror.conftest import SERVER, Pair, refusal
from tests.test_roles import everything
from tournaments.documents.archive.export import archive_of
from tournaments.documents.archive.format import SECTIONS
from tournaments.documents.archive.log import LOG_DATA
from tournaments.documents.archive.rows import TournamentRow
from tournaments.services.accounts.organizers import api_token_for
from tournaments.services.entries.editing import remove_entry
from tournaments.services.mirror import client, protocol, receiving
from tournaments.services.mirror.client import origin_in
from tournaments.services.mirror.pairing import make_a_code_to_publish
from tournaments.services.problems import Malformed

DELIVERIES = "/api/v1/holds/deliveries/"


def headers(token, dialect=protocol.DIALECT):
    return {
        "Authorization": f"Token {token}",
        "Tento-Dialect": str(dialect),
        "Accept-Language": "en",
    }


def forged(pair, forge):
    """Sends the delivery of a hand, once `forge` has changed it. Gives the refusal's code."""

    def tamper(said):
        if said["changes"]:
            forge(said["changes"])
        return said

    pair.hall.post(1, hand(0))
    pair.wire.tamper = tamper
    return pair.send()


def first(section, changes):
    return changes["sections"][section]["rows"][0]


def with_a_row(section, position, length, **row):
    change = {"length": length, "positions": [position], "rows": [row]}
    return lambda changes: changes["sections"].update({section: change})


def emptied(section):
    change = {"length": 0, "positions": [], "rows": []}
    return lambda changes: changes["sections"].update({section: change})


FORGERIES = {
    "a score": ("record_differs", lambda c: first("matches", c)["state"].update(score=[11, 0])),
    "an illegal hand": ("record_differs", lambda c: first("events", c)["body"].update(points=5)),
    "a missing event": ("record_differs", lambda c: c["sections"].pop("events")),
    "an unknown event": ("damaged_delivery", lambda c: first("events", c)["body"].update(type="x")),
    "another's match": ("damaged_delivery", lambda c: first("events", c).update(match=5)),
    "an id": ("damaged_delivery", lambda c: first("events", c).update(id=1)),
    "an owner": ("damaged_delivery", lambda c: c["tournament"].update(owner=1)),
    "an old version": ("damaged_delivery", lambda c: c["tournament"].update(version=2)),
    "the last version": ("damaged_delivery", lambda c: c["tournament"].update(version=2**53)),
    "a gap": ("damaged_delivery", lambda c: c["sections"]["events"].update(length=9)),
    "an unknown section": ("damaged_delivery", with_a_row("users", 1, 1, name="x")),
    "no staff": ("damaged_delivery", emptied("staff")),
    "no sides": ("damaged_delivery", emptied("sides")),
    "a second match 2": ("damaged_delivery", lambda c: first("matches", c).update(number=2)),
    "another ruleset": ("damaged_delivery", lambda c: c["tournament"].update(frozen_ruleset={})),
    "too many rows": ("too_large", lambda c: c["sections"]["events"].update(length=10**7)),
    "an endless match": ("too_large", lambda c: first("events", c).update(index=5000)),
}


@pytest.mark.parametrize(("code", "forge"), FORGERIES.values(), ids=FORGERIES)
def test_a_forged_delivery_is_refused_whole(pair, code, forge):
    other, before = Hall(4), archive_of(pair.copy.id)
    others = archive_of(other.id)
    assert forged(pair, forge) == code
    assert (archive_of(pair.copy.id), archive_of(other.id)) == (before, others)
    assert pair.status["error"]

    pair.wire.tamper = lambda said: said
    assert pair.send() is None
    pair.assert_alike()


def test_a_delivery_cannot_take_another_tournaments_address_or_link(pair):
    other = Hall(2)
    link = with_a_row("staff", 7, 7, role="referee", name="X", token=other.link.token, code=None)
    assert forged(pair, link) == "damaged_delivery"
    slug = pair.copy.slug
    assert forged(pair, lambda changes: changes["tournament"].update(slug=other.slug)) is None
    assert (pair.copy.slug, other.tournament.slug) == (slug, other.slug)


def test_a_delivery_locks_no_founder_out_and_makes_no_organizers_link(pair):
    def forge(changes):
        rows = [
            {"role": "player", "name": "X", "revoked": True},
            {"role": "organizer", "name": "Y", "token": "chosen", "code": "CHOSEN22"},
        ]
        changes["sections"]["staff"] = {"length": 7, "positions": [1, 7], "rows": rows}

    assert forged(pair, forge) is None
    founder, *_, added = pair.copy.staff.all()
    assert (founder.role, founder.revoked, founder.user) == ("organizer", False, pair.wire.user)
    assert (len(added.token), added.code) == (32, None)


def test_a_publications_records_are_replayed(wire):
    pair = Pair(Hall(4), wire)
    pair.hall.post(1, hand(0))

    def tamper(said):
        first("matches", said["tournament"]["everything"])["state"]["score"] = [9, 0]
        return said

    before, wire.tamper = everything(), tamper
    assert refusal(pair.publish()) == (400, "record_differs")
    assert everything() == before


@pytest.mark.parametrize(
    ("body", "refused"),
    [
        (gzip.compress(b" " * (65 * 2**20), 1), (413, "too_large")),
        (b"0" * (17 * 2**20), (413, "too_large")),
        (b"{}", (400, "malformed")),
        (gzip.compress(b'{"after": 1}'), (400, "malformed")),
        (gzip.compress(b"[" * 100_000), (400, "malformed")),
        (gzip.compress(b'{"run": "a"}')[:-12], (400, "malformed")),
    ],
    ids=["a bomb", "too long", "not packed", "ill-formed", "bottomless", "cut short"],
)
def test_a_body_that_cannot_be_read_is_refused(pair, body, refused):
    assert refusal(pair.wire.post(DELIVERIES, body, headers(pair.mirror.key))) == refused


def test_a_hold_takes_only_so_much(pair, monkeypatch):
    monkeypatch.setattr(receiving, "MOST_MEGABYTES_IN_A_HOLD", 0)
    assert forged(pair, lambda changes: None) == "hold_is_full"


def test_the_key_opens_that_tournament_and_nothing_else(pair):
    sibling, key = Pair(Hall(2), pair.wire), pair.mirror.key
    assert refusal(sibling.publish(token=key)) == (400, "wrong_token")
    sibling.publish()
    sibling.api.delete(sibling.path)
    taking = pair.wire.post(
        "/api/v1/holds/departures/", {"run": "a", "slug": sibling.copy.slug}, headers(key)
    )
    assert refusal(taking) == (403, "not_allowed")
    pair.api.credentials(HTTP_AUTHORIZATION=f"Token {key}")
    assert pair.api.get(f"/api/v1/tournaments/{pair.copy.slug}/archive/").status_code == 401


@pytest.mark.parametrize("who", ["nobody", "organizer", "referee", "account's code"])
def test_an_outsider_takes_and_delivers_nothing(wire, who):
    hall, other = Hall(2), Hall(1, publish=False)
    token = {
        "nobody": "0",
        "organizer": api_token_for(other.user.username),
        "referee": hall.link.token,
        "account's code": make_a_code_to_publish(hall.user.id),
    }[who]
    before, asked = archive_of(hall.id), {"run": "a", "slug": hall.slug}
    for route in ("departures", "deliveries"):
        assert wire.post(f"/api/v1/holds/{route}/", asked, headers(token)).status_code == 403
    assert (archive_of(hall.id), hall.tournament.custody) == (before, "here")


def test_a_suspended_account_delivers_nothing(pair):
    pair.wire.user.is_active = False
    pair.wire.user.save()
    assert forged(pair, lambda changes: None) == "suspended"


@pytest.mark.parametrize(("step", "code"), [(1, "upgrade_server"), (-1, "upgrade_laptop")])
def test_releases_that_differ_say_which_to_upgrade(pair, step, code):
    answer = pair.wire.post(DELIVERIES, {}, headers(pair.mirror.key, protocol.DIALECT + step))
    assert refusal(answer) == (409, code)


@pytest.mark.parametrize(
    ("answer", "refused"),
    [
        (
            httpx.Response(404, json={"error": {"code": "not_found", "message": ""}}),
            (409, "upgrade_server"),
        ),
        (httpx.Response(200, text="<h1>Wi-Fi</h1>"), (503, "no_tento")),
        (httpx.Response(307, headers={"Location": "http://127.0.0.1:1/"}), (503, "no_tento")),
        (httpx.Response(502), (503, "server_unreachable")),
    ],
    ids=["1.0.0", "a portal", "a redirect", "a proxy"],
)
def test_what_else_may_answer(wire, monkeypatch, answer, refused):
    other = httpx.Client(base_url=SERVER, transport=httpx.MockTransport(lambda request: answer))
    monkeypatch.setattr(client, "_client_for", lambda origin: other)
    assert refusal(Pair(Hall(2), wire).publish()) == refused


def test_the_dialect_is_raised_with_the_archives_schema():
    shapes = [TournamentRow, *(each.row for each in SECTIONS.values()), *LOG_DATA.values()]
    declared = json.dumps([[*LOG_DATA], *([*each.__annotations__] for each in shapes)])
    assert (protocol.DIALECT, hashlib.sha256(declared.encode()).hexdigest()[:12]) == (
        1,
        "58c7c8bb82e1",
    )


def test_a_server_that_anyone_can_join_calls_nobody(pair, settings):
    settings.OPEN_SIGNUP, calls = True, len(pair.wire.sent)
    taking = pair.api.post("/api/v1/mirrors/", {"server": SERVER, "token": "a", "slug": "b"})
    answers = pair.publish(), taking, pair.api.delete(pair.path)
    assert {*map(refusal, answers)} == {(403, "mirrors_are_off")}
    assert len(pair.wire.sent) == calls


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        (" Tento.Example.org ", SERVER),
        ("https://tento.example.org/o/copa/mirror/?a=b", SERVER),
        ("tento.example.org:8443/", f"{SERVER}:8443"),
        ("http://127.0.0.1:8001", "http://127.0.0.1:8001"),
        ("localhost:8001", "http://localhost:8001"),
        ("http://[::1]:8001/", "http://[::1]:8001"),
    ],
)
def test_an_address_as_people_type_it(typed, origin):
    assert origin_in(typed) == origin


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("http://tento.example.org", "insecure_server"),
        ("http://192.168.0.5:8000", "insecure_server"),
        ("http://localhost.example.org", "insecure_server"),
        ("http://127.0.0.1@example.org", "invalid"),
        ("ftp://example.org", "invalid"),
        ("example.org:70000", "invalid"),
        ("o meu servidor", "invalid"),
    ],
)
def test_a_token_travels_only_over_https_or_to_this_machine(typed, code):
    with pytest.raises(Malformed) as refused:
        origin_in(typed)
    assert refused.value.code == code


def test_a_side_that_is_not_in_its_draw_is_refused(wire):
    hall = Hall(5, publish=False)
    remove_entry(hall.id, hall.organizer, hall.entries[5].id)
    hall.draw()
    pair = Pair(hall, wire)
    pair.publish()
    assert forged(pair, with_a_row("sides", 3, 8, index=0, match=2, entry=5)) == "damaged_delivery"


def test_a_lasting_refusal_costs_the_whole_tournament_once(pair):
    forged(pair, lambda changes: changes["tournament"].update(owner=1))
    for _try in range(3):
        pair.send()
    sizes = [len(said["changes"]["sections"]) for _, said in pair.wire.sent if said.get("changes")]
    assert sizes[-4:] == [2, len(SECTIONS), 2, 2]


def test_a_code_serves_one_laptop(wire, settings):
    code, first, second = (
        make_a_code_to_publish(wire.user.id),
        Pair(Hall(2), wire),
        Pair(Hall(2), wire),
    )
    assert first.publish(token=code).status_code == 201
    first.restart(settings)
    assert refusal(second.publish(token=code)) == (400, "wrong_token")
    assert make_a_code_to_publish(wire.user.id) != code
