import asyncio

from tournaments.live import public_pages
from tournaments.live.public_pages import PageKey, Pages

KEY = PageKey("/t/copa/", b"", "en")


class Builder:
    """Stands for Django. Each page is the number of its build."""

    built = at_once = most_at_once = 0

    async def __call__(self, scope, receive, send):
        self.built, self.at_once = self.built + 1, self.at_once + 1
        number, self.most_at_once = self.built, max(self.most_at_once, self.at_once)
        await asyncio.sleep(0)
        self.at_once -= 1
        await send({"status": 200, "headers": []})
        await send({"body": b"%d" % number})


def test_only_a_crowd_gets_an_older_page_and_not_for_long(monkeypatch):
    class Clock:
        now = 0

        def monotonic(self):
            return self.now

    clock, kept = Clock(), Pages(Builder())
    monkeypatch.setattr(public_pages, "time", clock)

    async def served(at, version, times=1):
        clock.now = at
        found = await asyncio.gather(*(kept.get(KEY, version) for _ in range(times)))
        return {int(page.plain.body) for page in found}

    async def visits():
        assert [await served(0, 1), await served(0, 2)] == [{1}, {2}]
        assert await served(0, 2, public_pages.CROWD) == await served(0.5, 3) == {2}
        assert await served(0.85, 3) == {2}  # while the next is built
        assert await served(0.95, 3) == {3}

    asyncio.run(visits())


def test_many_different_pages_leave_threads_for_the_referees():
    builder = Builder()

    async def visits():
        kept = Pages(builder)
        await asyncio.gather(*(kept.get(KEY._replace(query=b"%d" % n), 1) for n in range(9)))

    asyncio.run(visits())
    assert (builder.built, builder.most_at_once) == (9, public_pages.BUILDS_AT_ONCE)


def test_a_trackers_parameter_makes_no_other_page():
    assert (
        public_pages.known_parameters(b"fbclid=x&round=2&q=jo%C3%A3o&round=3")
        == b"q=jo%C3%A3o&round=3"
    )
