import asyncio

from tournaments.live import router, writes_first


async def begin_a_write():
    saved = asyncio.Event()
    gate = writes_first.WritesFirst(lambda *_: saved.wait())
    write = asyncio.create_task(gate({"method": "POST"}, None, None))
    await asyncio.sleep(0)
    return gate, write, saved


def test_a_public_page_waits_for_a_write_that_has_just_begun(monkeypatch):
    monkeypatch.setattr(writes_first, "HEAD_START_SECONDS", 60)

    async def run():
        gate, _write, saved = await begin_a_write()
        leaving, staying = (asyncio.create_task(gate.let_a_new_write_ahead()) for _ in range(2))
        await asyncio.sleep(0.01)
        leaving.cancel()
        await asyncio.sleep(0.01)
        assert not staying.done()
        saved.set()
        await asyncio.wait_for(staying, 30)

    asyncio.run(run())


def test_the_router_holds_a_public_page_for_a_write(monkeypatch):
    monkeypatch.setattr(writes_first, "HEAD_START_SECONDS", 60)
    happened = []

    async def edition(slug):
        happened.append("page")

    async def django(scope, receive, send):
        if scope["method"] == "POST":
            await asyncio.sleep(0.05)
            happened.append("hand")

    async def run():
        app = router.Router(django)
        asked = {"path": "/t/copa/", "query_string": b"", "headers": [(b"host", b"127.0.0.1")]}
        await asyncio.gather(*(app(asked | {"method": way}, None, None) for way in ("POST", "GET")))

    monkeypatch.setattr(router, "edition", edition)
    asyncio.run(run())
    assert happened == ["hand", "page"]


def test_a_long_write_holds_public_pages_only_at_its_start():
    async def run():
        gate, write, _saved = await begin_a_write()
        await asyncio.wait_for(gate.let_a_new_write_ahead(), 30)
        later = asyncio.create_task(gate.let_a_new_write_ahead())
        await asyncio.sleep(0)
        assert later.done()
        assert not write.done()

    asyncio.run(run())
