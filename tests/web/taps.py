"""Taps, as a console's script sends them."""

import json
import secrets

from bs4 import BeautifulSoup


class Tap:
    """It keeps its key and what it saw, so that it can be sent again."""

    def __init__(self, client, hall, *events, number=1, typed=None, address=None, **fields):
        match = hall.match(number)
        self.client, self.address = client, address or f"/r/{hall.slug}/{number}/taps/"
        self.request = {
            "key": secrets.token_hex(),
            "seen": {"events": match.event_count, "entries": match.entry_ids},
            "events": events,
            "typed": {name: [*map(str, _listed(each))] for name, each in (typed or {}).items()},
            "is_play": events[0]["type"] == "hand",
            "confirmed": [],
        } | fields

    def send(self):
        self.answer = self.client.post(self.address, self.request, "application/json").json()
        return self

    def confirm(self):
        self.request["confirmed"].append(self.answer["question"]["key"])
        return self.send()

    @property
    def outcome(self):
        return self.answer["outcome"]

    @property
    def question(self):
        shown = BeautifulSoup(self.answer["question"]["html"], "html.parser")
        return " ".join(shown.get_text().split())


def _listed(value):
    return value if isinstance(value, list) else [value]


def tap(*arguments, **keywords):
    return Tap(*arguments, **keywords).send()


def confirm_infraction(client, hall, address, **typed):
    """The last step of the infraction's page is a tap."""
    form = BeautifulSoup(client.get(address).text, "html.parser").select_one("[data-events]")
    events, confirmed = json.loads(form["data-events"]), json.loads(form["data-confirmed"])
    return tap(client, hall, *events, typed=typed, confirmed=confirmed)
