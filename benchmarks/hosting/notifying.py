"""A whole hall is called at once."""

import time
from collections.abc import Iterator

from benchmarks.measure import Comparison
from tests.components import eventually
from tests.push_service import PushService
from tests.server import Server

DUPLAS = 500


def comparisons(server: Server, service: PushService) -> Iterator[Comparison]:
    groups_of_four = {"format": "round-robin", "groups": DUPLAS // 4}
    slug = server.tournament(DUPLAS, groups_of_four, publish=False)
    entries = server.api(f"tournaments/{slug}/entries/?limit={DUPLAS}")[1]["results"]
    phones = [service.new_phone() for _ in entries]
    for entry, phone in zip(entries, phones, strict=True):
        path = f"tournaments/{slug}/entries/{entry['id']}/subscriptions/"
        assert server.api(path, phone.subscription)[0] == 204

    assert server.api(f"tournaments/{slug}/draw/", {"publish": True})[0] == 201
    written_at = time.monotonic()
    eventually(lambda: all(phone.pushes for phone in phones))
    assert all(len(phone.titles) == 1 and "mesa" in phone.titles[0] for phone in phones)
    last = max(phone.pushes[0].at for phone in phones) - written_at
    yield Comparison(f"The last of {DUPLAS} calls to be pushed, against its limit", last, 5, "s", 1)
