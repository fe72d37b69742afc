import re

import pytest

from tests.live.test_followers import first_entry, next_message
from tests.phones import dupla_phone, official_phone


@pytest.mark.server
def test_a_private_stream_ends_with_its_tournament_in_the_bin(server):
    slug = server.tournament(2)
    phone = dupla_phone(server, slug, first_entry(server, slug))
    organizer = official_phone(server, slug, "Bia", "organizer")
    path, kind = (
        f"/o/{slug}/settings/removal/",
        {"Content-Type": "application/x-www-form-urlencoded"},
    )
    key = re.search('value="(bin:.*?)"', organizer._request("POST", path)[1])[1]
    with server.open(phone.stream) as stream:
        next_message(stream)
        organizer._request("POST", path, f"confirmed={key}", **kind)
        assert next_message(stream)["fingerprint"] == "gone"
    assert server.open(phone.stream).status == server.open(f"/t/{slug}/live/").status == 404
