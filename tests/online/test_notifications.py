from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.utils import timezone

from tests.api.conftest import client_with
from tests.events import game, hand, void
from tests.factories import UserFactory
from tests.hall import Hall
from tests.push_service import PushService, signed_claims
from tests.web.conftest import press
from tournaments.documents.archive.export import archive_file
from tournaments.models import Notification, Subscription, Tournament
from tournaments.queries.hall.news import news_in
from tournaments.services.accounts.organizers import api_token_for
from tournaments.services.messages import notifications, subscriptions
from tournaments.services.messages.notifications import is_a_notification_due
from tournaments.services.messages.push import send_notifications
from tournaments.services.setup.tournaments import change_settings


class Listeners:
    def __init__(self, hall, service):
        self.hall, self.service = hall, service
        self.api = client_with(api_token_for(hall.user.username))

    def path(self, number, rest="subscriptions/"):
        return f"/api/v1/tournaments/{self.hall.slug}/entries/{self.hall.entries[number].id}/{rest}"

    def token(self, number):
        return self.hall.entries[number].links.get(revoked=False).token

    def phone(self, number, *, own=True, language="pt-BR"):
        phone, client = self.service.new_phone(), client_with(self.token(number) if own else None)
        answer = client.post(
            self.path(number), phone.subscription, headers={"Accept-Language": language}
        )
        assert answer.status_code == 204, answer.json()
        return phone

    def post(self, path, body):
        answer = self.api.post(f"/api/v1/tournaments/{self.hall.slug}/{path}", body)
        assert answer.status_code < 300, answer.json()


@pytest.fixture
def service(db, settings, time_machine):
    time_machine.move_to("2026-03-07T16:00:00Z", tick=False)
    with PushService() as started:
        settings.PUSH_ORIGINS = [started.origin]
        yield started


@pytest.fixture
def listeners(service):
    """One table. Match 1, D1 x D4, is called to it, and match 2, D2 x D3, waits."""
    return Listeners(Hall(4, tables=1), service)


def told(phone):
    send_notifications()
    assert not is_a_notification_due()
    return phone.titles


def test_a_dupla_and_its_followers_are_told_of_its_call_once(listeners):
    hall, own, follower = listeners.hall, listeners.phone(2), listeners.phone(2, own=False)
    english = listeners.phone(3, language="en")
    assert told(own) == []
    hall.win(1)
    assert told(own) == ["Vá para a mesa 1"]
    hall.post(2, hand(0))
    assert told(own) == ["Vá para a mesa 1"]
    assert (follower.titles, english.titles) == (["Vá para a mesa 1 · D2"], ["Go to table 1"])
    assert own.notifications[0]["body"] == "D2 × D3\nCopa"
    assert [each.notifications[0]["url"] for each in (own, follower)] == [
        f"/p/{hall.slug}/2/",
        f"/t/{hall.slug}/entries/2/",
    ]
    (push,) = own.pushes
    assert (push.headers["ttl"], push.headers["urgency"]) == ("300", "high")
    key = Client().get("/api/v1/push-key/").json()["key"]
    assert signed_claims(push, key)["aud"] == listeners.service.origin


def test_a_dupla_asks_before_the_draw_and_a_stranger_cannot(service):
    listeners = Listeners(Hall(2, publish=False), service)
    phone, stranger = listeners.phone(1), service.new_phone()
    assert client_with(None).post(listeners.path(1), stranger.subscription).status_code == 404
    listeners.post("draw/", {"publish": False})
    assert told(phone) == []
    listeners.post("draw/", {"publish": True})
    assert told(phone) == ["Vá para a mesa 1"]


@pytest.mark.parametrize(("has_begun", "warnings"), [(False, 1), (True, 0)])
def test_the_grace_period_is_ending_in_the_halls_own_hours(
    listeners, time_machine, has_begun, warnings
):
    change_settings(listeners.hall.id, listeners.hall.organizer, time_zone="America/Manaus")
    phone = listeners.phone(1)
    time_machine.shift(timedelta(minutes=12))
    assert told(phone) == ["Vá para a mesa 1"]
    if has_begun:
        listeners.hall.post(1, hand(0))
    time_machine.shift(timedelta(minutes=1))
    assert told(phone)[1:] == ["A tolerância acaba às 12:15"] * warnings


def test_a_match_that_moves_or_loses_its_table_is_told(service):
    listeners = Listeners(Hall(2, tables=2), service)
    hall, phone = listeners.hall, listeners.phone(1)
    tables = f"/api/v1/tournaments/{hall.slug}/tables"
    for table in (1, 2):
        send_notifications()
        assert listeners.api.patch(f"{tables}/{table}/", {"closed": True}).status_code == 200
    assert told(phone) == [
        "Vá para a mesa 1",
        "O jogo mudou para a mesa 2",
        "A chamada para a mesa 2 foi cancelada",
    ]


def test_a_new_start_time_is_told(listeners):
    phone = listeners.phone(2)
    for hours in (1, 2):
        later = timezone.now() + timedelta(hours=hours)
        listeners.post(
            "round-starts/", {"stage": 1, "section": "main", "round": 1, "at": later.isoformat()}
        )
        send_notifications()
    assert phone.titles == [f"O jogo está marcado para 07/03, às {hour}:00" for hour in (14, 15)]


def test_a_report_is_told_only_to_the_dupla_that_must_answer(listeners):
    hall = listeners.hall
    change_settings(hall.id, hall.organizer, table_scoring="result")
    phones = [listeners.phone(1), listeners.phone(4), listeners.phone(4, own=False)]
    send_notifications()
    path = f"/api/v1/matches/{hall.match(1).id}/reports/"
    assert client_with(listeners.token(1)).post(path, {"events": [game(12, 3)]}).status_code == 201
    assert [told(each)[1:] for each in phones] == [[], ["Um resultado espera a sua resposta"], []]


def test_what_could_not_be_sent_is_sent_later_unless_it_is_over(listeners, time_machine):
    first, second = listeners.phone(1), listeners.phone(2)
    first.status = second.status = 503
    send_notifications()
    listeners.hall.win(1)
    send_notifications()
    first.status = second.status = 201
    time_machine.shift(30)
    assert (told(first), told(second)) == ([], ["Vá para a mesa 1"])


@pytest.mark.parametrize(
    ("status", "is_kept"), [(404, False), (410, False), (400, True), (307, True)]
)
def test_a_phone_that_is_gone_is_dropped_and_no_redirect_is_followed(listeners, status, is_kept):
    bystander, phone = listeners.phone(2), listeners.phone(1)
    phone.status = status
    assert told(bystander) == []
    assert Subscription.objects.filter(entry=listeners.hall.entries[1]).exists() == is_kept
    assert not Notification.objects.filter(key__startswith="call").exclude(due_at=None)


def test_asking_twice_counts_once_and_a_phone_can_stop(listeners):
    phone, client = listeners.phone(2), client_with(None)
    assert client.post(listeners.path(2), phone.subscription).status_code == 204
    assert Subscription.objects.get().link is not None
    client.post(
        listeners.path(2, "subscriptions/removal/"), {"endpoint": phone.subscription["endpoint"]}
    )
    listeners.hall.win(1)
    assert told(phone) == []


def test_a_revoked_link_hears_no_more(listeners):
    phone = listeners.phone(2)
    assert listeners.api.post(listeners.path(2, "link/")).status_code < 300
    listeners.hall.win(1)
    assert told(phone) == []


def test_followers_do_not_crowd_the_dupla_out(listeners, monkeypatch):
    monkeypatch.setattr(subscriptions, "MOST_FOR_AN_ENTRY", 1)
    listeners.phone(1, own=False)
    another = listeners.service.new_phone().subscription
    assert client_with(None).post(listeners.path(1), another).status_code == 409
    assert told(listeners.phone(1)) == ["Vá para a mesa 1"]


def test_a_name_stays_text(listeners):
    name = '<b>"Zé"</b> {table} %s \\n'
    assert listeners.api.patch(listeners.path(1, ""), {"name": name}).status_code == 200
    phone = listeners.phone(1, own=False)
    assert told(phone) == [f"Vá para a mesa 1 · {name}"]
    assert "Zé" not in str(phone.pushes[0].headers)


@pytest.mark.parametrize(
    ("endpoint", "is_allowed"),
    [
        ("https://fcm.googleapis.com/fcm/send/e1:APA91b-x_y", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/gAAAA==", True),
        ("https://web.push.apple.com/QOs-x", True),
        ("https://wns2-bl2p.notify.windows.com/w/?token=BQY%2b", True),
        ("http://fcm.googleapis.com/x", False),
        ("https://fcm.googleapis.com:8443/x", False),
        ("https://fcm.googleapis.com.example.org/x", False),
        ("https://fcm.googleapis.com@example.org/x", False),
        ("https://example.org\\@fcm.googleapis.com/x", False),
        ("https://example.org/.push.apple.com/", False),
        ("https://notpush.apple.com/x", False),
        ("https://fcm.googleapis.com/x\n", False),
    ],
)
def test_only_the_browsers_own_push_services_are_accepted(endpoint, is_allowed):
    assert (subscriptions.push_service_of(endpoint) is not None) == is_allowed


def test_a_wrong_subscription_is_refused_with_its_cause(listeners, settings):
    sound, client = listeners.service.new_phone().subscription, client_with(None)

    def code(**changes):
        return client.post(listeners.path(1), sound | changes).json()["error"]["code"]

    assert code(endpoint="https://example.org/push/0") == "unknown_push_service"
    assert code(keys=sound["keys"] | {"p256dh": "B" + "A" * 86}) == "invalid"
    assert code(keys=sound["keys"] | {"auth": "ã"}) == "invalid"
    assert code(keys=5) == "invalid"
    settings.PUSH_ORIGINS = []
    assert (code(), Subscription.objects.count()) == ("no_push", 0)


def test_only_the_duplas_own_page_holds_its_token(listeners, client, settings):
    slug, token = listeners.hall.slug, listeners.token(1)
    client.post(f"/join/{token}/")
    own, public = (client.get(path).text for path in (f"/p/{slug}/1/", f"/t/{slug}/entries/1/"))
    assert all("Avisar no celular" in page and "Tela de Início" in page for page in (own, public))
    assert (token in own, token in public) == (True, False)
    settings.PUSH_ORIGINS = []
    assert "Avisar no celular" not in client.get(f"/p/{slug}/1/").text


def test_a_match_that_is_moved_during_play_is_told(service):
    listeners = Listeners(Hall(2, tables=2), service)
    hall, phone = listeners.hall, listeners.phone(1)
    send_notifications()
    hall.post(1, hand(0))
    moved = listeners.api.patch(
        f"/api/v1/tournaments/{hall.slug}/tables/2/", {"match": hall.match(1).id}
    )
    assert moved.status_code == 200
    assert told(phone) == ["Vá para a mesa 1", "O jogo mudou para a mesa 2"]


def test_a_later_start_time_does_not_replace_a_call(service):
    listeners = Listeners(Hall(4, {"format": "round-robin"}), service)
    phone, match = listeners.phone(1), listeners.hall.match(3)
    later = (timezone.now() + timedelta(hours=1)).isoformat()
    listeners.post("round-starts/", {"stage": 1, "section": match.section, "round": 2, "at": later})
    assert [title[:14] for title in told(phone)] == ["Vá para a mesa"]


def test_keys_that_could_not_be_used_are_refused(listeners):
    subscription = listeners.service.new_phone().subscription
    subscription["keys"]["auth"] += "!!"
    assert listeners.api.post(listeners.path(1), subscription).status_code == 400


def test_one_subscriptions_fault_neither_repeats_nor_silences_the_others(listeners):
    broken, phone = listeners.phone(1), listeners.phone(4)
    Subscription.objects.filter(endpoint=broken.subscription["endpoint"]).update(p256dh="A")
    assert told(phone) == ["Vá para a mesa 1"]
    assert not Notification.objects.filter(key__startswith="call").exclude(due_at=None)


def test_one_tournaments_fault_silences_no_other(listeners, monkeypatch):
    def news_in_the_other(tournament):
        assert tournament.id != listeners.hall.id
        return news_in(tournament)

    listeners.phone(1)
    phone = Listeners(Hall(2), listeners.service).phone(1)
    monkeypatch.setattr(notifications, "news_in", news_in_the_other)
    assert told(phone) == ["Vá para a mesa 1"]


def test_a_backup_that_replaces_the_tournament_keeps_its_phones_and_its_owner(listeners):
    hall, phones = listeners.hall, [listeners.phone(2), listeners.phone(3, own=False)]
    helper = UserFactory()
    hall.tournament.staff.create(role="organizer", name="Bia", user=helper)
    client = Client()
    client.force_login(helper)
    file = SimpleUploadedFile("copa.json", archive_file(hall.tournament))
    press(client.post("/archives/", {"file": file}, follow=True), "Substituir")
    heir = Tournament.objects.get(slug=hall.slug)
    assert (heir.id != hall.id, heir.owner) == (True, hall.user)
    listeners.api.post(f"/api/v1/matches/{heir.matches.get(number=1).id}/events/", game(12, 0))
    assert [told(phone) for phone in phones] == [["Vá para a mesa 1"], ["Vá para a mesa 1 · D3"]]


def test_a_correction_that_changes_the_opponent_says_so(service):
    listeners = Listeners(Hall(4, {"format": "single-elimination"}, tables=1), service)
    hall = listeners.hall
    hall.win(1)
    hall.win(2)
    phone = listeners.phone(2)
    send_notifications()
    hall.post(1, void(0), game(3, 12))
    assert told(phone) == ["Vá para a mesa 1", "Mesa 1: o adversário mudou"]
