import pytest
from rest_framework.test import APIClient

from tournaments.services.accounts.organizers import api_token_for


def client_with(token):
    client = APIClient(HTTP_ACCEPT_LANGUAGE="en")
    client.default_format = "json"
    if token:
        client.credentials(HTTP_AUTHORIZATION=f"Token {token}")
    return client


@pytest.fixture
def api(hall):
    return client_with(api_token_for(hall.user.username))


@pytest.fixture
def anyone(db):
    return client_with(None)
