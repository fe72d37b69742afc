import pytest

from tests.api.conftest import client_with
from tests.hall import Hall
from tests.web.conftest import signed_in
from tournaments.services.accounts.organizers import api_token_for

PIX = {"pix_key": "liga@example.org", "pix_name": "Liga", "pix_city": "Itu"}


class Book:
    """A tournament's money, through the API. Entries are named by their numbers."""

    def __init__(self, hall):
        self.hall, self.url = hall, f"/api/v1/tournaments/{hall.slug}/"
        self.api = client_with(api_token_for(hall.user.username))

    def id_of(self, number):
        return self.hall.tournament.entries.get(number=number).id

    def post(self, kind, amount, method="cash", entry=None, key="", **more):
        body = {"kind": kind, "amount": amount, "method": method, **more}
        body |= {"entry": self.id_of(entry)} if entry else {}
        return self.api.post(f"{self.url}payments/", body, headers={"Idempotency-Key": key})

    def enter(self, *line, **more):
        answer = self.post(*line, **more)
        assert answer.status_code == 201, answer.json()
        return answer.json()

    def reverse(self, line):
        return self.api.post(f"{self.url}payments/{line['id']}/reversal/")

    def mark(self, number, **marks):
        return self.api.patch(f"{self.url}attendance/{self.id_of(number)}/", marks).json()

    def set(self, **settings):
        return self.api.patch(self.url, settings)

    def read(self, route):
        return self.api.get(f"{self.url}{route}/").json()

    def column(self, field):
        return [row[field] for row in self.read("attendance")["results"]]

    @property
    def lines(self):
        return [
            (line["kind"], line["amount"] * (-1 if line["reverses"] else 1))
            for line in self.read("payments")["results"]
        ]

    def page(self, path, client=None):
        return (client or signed_in(self.hall)).get(f"/o/{self.hall.slug}/entries/{path}")


@pytest.fixture
def book(db):
    return Book(Hall(2, publish=False, entry_fee=5001, **PIX))
