from urllib.parse import urlsplit

import pytest
from django.contrib.auth.models import User
from django.test import Client

from tests.mailbox import Mailbox
from tests.web.conftest import press
from tournaments.services.messages.mail import send_due_mail

PASSWORD = "manilha-de-paus"


@pytest.fixture
def mailbox(settings):
    """Not yet listening."""
    made = Mailbox()
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_URL, settings.EMAIL_HOST, settings.EMAIL_PORT = made.url, "127.0.0.1", made.port
    return made


@pytest.fixture
def shared(db, settings, mailbox):
    """A server that anyone can join."""
    settings.OPEN_SIGNUP, settings.PUBLIC_URL = True, "http://tento.example"
    with mailbox:
        yield Shared(mailbox)


class Shared:
    def __init__(self, mailbox):
        self.mailbox = mailbox

    def mails(self):
        send_due_mail()
        return self.mailbox.messages

    def open_last_link(self, client):
        self.mails()
        return client.get(urlsplit(self.mailbox.last_link()).path, follow=True)

    def sign_up(self, client, address, name="Ana", password=PASSWORD, **headers):
        typed = {"first_name": name, "email": address, "password1": password}
        return client.post("/accounts/signup/", typed, follow=True, headers=headers)

    def organizer(self, address, name="Ana"):
        """Signed up, confirmed and signed in. Its account is in `user`."""
        client = Client()
        self.sign_up(client, address, name)
        press(self.open_last_link(client), "Confirmar")
        client.user = User.objects.get(email=address)
        return client


def log_in(client, name, password=PASSWORD):
    return client.post("/login/", {"username": name, "password": password}, follow=True)


def is_signed_in(client):
    return client.get("/new/").status_code == 200
