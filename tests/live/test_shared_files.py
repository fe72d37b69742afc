import asyncio

import pytest

from tests.events import game, hand
from tests.live.test_pages import KEY, Builder
from tournaments.live.shared_files import shared_files
from tournaments.live.writes_first import WritesFirst


def test_pictures_wait_for_a_write_and_are_drawn_one_by_one():
    builder = Builder()

    async def visits():
        saved = asyncio.Event()
        writes = WritesFirst(lambda *_: saved.wait())
        files = shared_files(builder, writes)
        write = asyncio.ensure_future(writes({"method": "POST"}, None, None))
        keys = [KEY._replace(query=b"%d" % (n % 3)) for n in range(9)]
        asked = asyncio.gather(*(files.get(key, 1) for key in keys))
        for _ in range(20):
            await asyncio.sleep(0)
        assert builder.built == 0
        saved.set()
        await asyncio.gather(write, asked)

    asyncio.run(visits())
    assert (builder.built, builder.most_at_once) == (3, 1)


@pytest.mark.server
def test_the_card_keeps_its_tag_through_a_hand_but_not_through_a_result(server):
    slug = server.tournament(4)
    card = server.open(f"/t/{slug}/card.png", headers={"Accept-Encoding": "gzip"})
    assert card.read().startswith(b"\x89PNG")
    kept = {"If-None-Match": card.headers["ETag"]}
    server.post(slug, 1, hand(0))
    assert server.open(f"/t/{slug}/card.png?v=2", headers=kept).status == 304
    server.post(slug, 2, game(12, 3))
    assert server.open(f"/t/{slug}/card.png", headers=kept).status == 200
    assert server.open(f"/t/{server.tournament(2, publish=False)}/card.png").status == 404
