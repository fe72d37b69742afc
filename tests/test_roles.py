"""Every route, found from the URL configuration, is tried by people who have no right to it."""

import re

import pytest
from django.apps import apps
from django.test import Client
from django.urls import URLResolver, get_resolver

from tests.api.conftest import client_with
from tests.events import hand
from tests.hall import KNOCKOUT, Hall
from tournaments.services.accounts.organizers import api_token_for
from tournaments.services.accounts.staff import revoke_official
from tournaments.services.draws import drawing

pytestmark = [pytest.mark.django_db, pytest.mark.any_database]


def routes(patterns, prefix="/"):
    for pattern in patterns:
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, prefix + str(pattern.pattern))
        else:
            yield prefix + str(pattern.pattern), pattern.callback


VIEWS = dict(routes(get_resolver().url_patterns))
ALL = list(VIEWS)
PAGES = [route for route, view in VIEWS.items() if not getattr(view, "page_route", "")]
SIGNUPS = [route for route in ALL if re.search("^/s/|/signups/$", route)]
OF_A_TOURNAMENT = [r for r in ALL if re.search("<slug:slug>|match_id", r) and r not in SIGNUPS]
FOR_FOLLOWERS = [route for route in OF_A_TOURNAMENT if "/subscriptions/" in route]
OF_AN_ACCOUNT = [r for r in ALL if re.match("/(account|bin|server)/|(/api/v1)?/circuits/<", r)]
FOR_REFEREES = [r for r in OF_A_TOURNAMENT if r.startswith("/r/") or r.endswith("/events/")]
ALSO_FOR_REFEREES = [
    r for r in OF_A_TOURNAMENT if re.search(r"/(calls/<.*|substitutions/|conduct/)$", r)
]
NEED_AN_ACCOUNT = [
    *(
        "/new/",
        "/new/preview/",
        "/archives/",
        "/circuits/",
        "/mirrors/",
        "/accounts/email/",
        "/accounts/password/change/",
    ),
    *("/api/v1/tournaments/", "/api/v1/archives/", "/api/v1/circuits/", "/api/v1/mirrors/"),
]
BODY = {"name": "X", "players": ["Y", "Z"], "publish": True, "stages": [KNOCKOUT], **hand(0)}


def everything():
    return [
        list(model.objects.values()) for model in apps.get_app_config("tournaments").get_models()
    ]


def address(route, hall, **more):
    values = {
        "slug": hall.slug,
        "action": "start",
        "key": "knockout",
        "entry_id": hall.entries[1].id,
        "staff_id": hall.link.id,
        "match_id": hall.tournament.matches.first().id,
        **more,
    }
    return re.sub(r"<\w+:(\w+)>", lambda found: str(values.get(found[1], 1)), route)


def attempts(route, hall, user=None, link=None):
    """The statuses of every kind of write to the route."""
    if route.startswith("/api/"):
        client = client_with(link.token if link else user and api_token_for(user.username))
        sends = client.post, client.put, client.patch, client.delete
        return {send(address(route, hall), BODY).status_code for send in sends}
    client = Client()
    if user:
        client.force_login(user)
    if link:
        client.post(f"/join/{link.token}/")
    answers = [client.post(address(route, hall), {"name": "X"})]
    if not route.startswith(("/t/", "/m/")):
        answers.append(client.get(address(route, hall)))
    return {401 if a.get("Location", "").startswith("/login/") else a.status_code for a in answers}


def test_every_other_route_is_known_to_be_open_or_to_need_only_an_account():
    """A new one must be added here, or to a group that is tried."""
    assert set(ALL) - {*OF_A_TOURNAMENT, *OF_AN_ACCOUNT, *SIGNUPS} == {
        *("/", "/healthz", "/hello/", "/checker/", "/language/<slug:language>/"),
        *("/privacy/", "/privacy/unattended/"),
        *("/manifest.webmanifest", "/service-worker.js", "/offline/", "/offline/files.json"),
        *("/api/v1/schema/", "/api/v1/docs/", "/api/v1/push-key/"),
        *("/setup/<slug:token>/", "/login/", "/logout/", "/join/<slug:token>/", "/code/"),
        *("/password/", "/password/<uidb64>/<token>/"),
        *("/accounts/signup/", "/accounts/login/", "/accounts/inactive/"),
        *("/accounts/confirm-email/", "/accounts/confirm-email/<str:key>/"),
        *("/accounts/password/reset/", "/accounts/password/reset/done/"),
        "/accounts/password/reset/key/<alphanumeric:uidb36>-<str:key>/",
        *NEED_AN_ACCOUNT,
        # tests/mirror/test_distrust.py tries these.
        *(f"/api/v1/holds/{each}/" for each in ("publications", "departures", "deliveries")),
    }


def let_through(among, hall, refusals=frozenset({401, 403, 405}), **who):
    """The routes that did not refuse, having checked that none changed anything."""
    before = everything()
    found = [route for route in among if not attempts(route, hall, **who) <= refusals]
    assert everything() == before
    return found


@pytest.mark.parametrize("published", [True, False])
@pytest.mark.parametrize("who", ["nobody", "organizer", "referee", "player"])
@pytest.mark.thorough
def test_outsiders_and_the_staff_of_another_tournament_change_nothing(who, published):
    hall, other = Hall(2, publish=False), Hall(1, publish=False)
    drawing.draw(hall.id, hall.organizer, publish=published)
    asker = {
        "organizer": {"user": other.user},
        "referee": {"link": other.link},
        "player": {"link": other.entries[1].links.get()},
    }.get(who, {})
    drafts = (
        []
        if published
        else [route for route in OF_A_TOURNAMENT if "/matches/<int:match_id" in route]
    )
    assert let_through(sorted({*OF_A_TOURNAMENT} - {*drafts, *FOR_FOLLOWERS}), hall, **asker) == []
    hidden = [] if published else [*drafts, *FOR_FOLLOWERS]
    assert let_through(hidden, hall, {401, 404, 405}, **asker) == []


@pytest.mark.thorough
def test_a_referee_does_not_organize(hall):
    others = sorted(set(OF_A_TOURNAMENT) - {*FOR_REFEREES, *ALSO_FOR_REFEREES, *FOR_FOLLOWERS})
    assert let_through(others, hall, link=hall.link) == []


@pytest.mark.thorough
def test_a_player_has_none_of_the_staffs_routes(hall):
    own = "^/p/|check-in/$|calls/$|reports/|proposals/|substitutions/$|subscriptions/"
    others = [route for route in OF_A_TOURNAMENT if not re.search(own, route)]
    assert let_through(others, hall, link=hall.entries[1].links.get()) == []


@pytest.mark.parametrize("route", FOR_REFEREES)
def test_a_revoked_link_stops_at_once(route, hall, client):
    client.post(f"/join/{hall.link.token}/")
    headers = {"Authorization": f"Token {hall.link.token}"}
    send = client.post if route.endswith(("/events/", "/taps/")) else client.get
    assert send(address(route, hall), headers=headers).status_code not in (401, 403, 405)
    revoke_official(hall.id, hall.organizer, hall.link.id)
    assert send(address(route, hall), headers=headers).status_code in (401, 403)


@pytest.mark.parametrize("route", [*NEED_AN_ACCOUNT, "/account/"])
def test_creating_a_tournament_takes_an_account(route, hall):
    before = everything()
    for who in ({}, {"link": hall.link}):
        assert attempts(route, hall, **who) <= {401, 403, 405}
    assert everything() == before


@pytest.mark.parametrize("route", SIGNUPS)
def test_a_closed_sign_up_takes_nobody(route, hall, client):
    before = everything()
    sent = {"players": ["Y", "Z"]} if "api" in route else {"player_0": "Y", "player_1": "Z"}
    kind = {"content_type": "application/json"} if "api" in route else {}
    assert client.post(address(route, hall), sent, **kind).status_code == 403
    assert everything() == before


def test_an_organizer_cannot_reach_another_tournaments_rows_through_their_own(hall):
    other = Hall(2, publish=False)
    client, base = (
        client_with(api_token_for(other.user.username)),
        f"/api/v1/tournaments/{other.slug}",
    )
    before = everything()
    assert client.delete(f"{base}/staff/{hall.link.id}/").status_code == 404
    assert client.delete(f"{base}/entries/{hall.entries[1].id}/").status_code == 404
    assert client.patch(f"{base}/entries/{hall.entries[1].id}/", {"name": "X"}).status_code == 404
    assert everything() == before


def test_referees_links_are_read_by_the_organizer_alone(hall):
    path = f"/api/v1/tournaments/{hall.slug}/staff/"
    assert [client_with(t).get(path).status_code for t in (None, hall.link.token)] == [403, 403]
