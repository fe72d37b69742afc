import json
import secrets

import pytest
from django.test import Client


def signed_in(hall):
    client = Client()
    client.force_login(hall.user)
    return client


def guards(hall, number):
    match = hall.match(number)
    return {
        "key": secrets.token_hex(),
        "expected": match.event_count,
        "entries": json.dumps(match.entry_ids),
    }


def confirm(client, question):
    return client.post(
        question.wsgi_request.get_full_path(), dict(question.context["fields"]), follow=True
    )


@pytest.fixture
def organizer(hall):
    return signed_in(hall)
