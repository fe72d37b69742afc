import asyncio

from tournaments.live import changes, connections, public_stream


async def unchanging(slug):
    return 1


def test_a_watcher_that_stops_reading_is_dropped_and_the_others_go_on(monkeypatch):
    monkeypatch.setattr(public_stream, "HEARTBEAT_SECONDS", 0)
    monkeypatch.setattr(public_stream, "published_version", unchanging)
    monkeypatch.setattr(changes, "commit_stamp", lambda: None)

    async def watch():
        channel = public_stream.Channel(changes.Changes(), "copa", "en", 1)
        never, read = asyncio.Event(), asyncio.Queue()

        def watcher(send):
            connection = connections.Connection(send, [], is_a_page=False)
            return channel.watch(connection, None, never.wait, send)

        reader = asyncio.create_task(watcher(read.put))
        await watcher(lambda message: never.wait())
        assert read.qsize() >= connections.BACKLOG
        assert not reader.done()

    asyncio.run(watch())


class Database:
    """Stands for it, and is polled every two milliseconds."""

    def __init__(self, monkeypatch):
        self.commits, self.looks, self.reads = 1, 0, []
        self.versions = {"copa": 1, "taça": 1}
        monkeypatch.setattr(changes, "SOONEST_SECONDS", 0.001)
        monkeypatch.setattr(changes, "POLL_SECONDS", 0.002)
        monkeypatch.setattr(changes, "commit_stamp", self.commit_stamp)
        monkeypatch.setattr(changes, "_versions_of", self.versions_of)

    def commit_stamp(self):
        self.looks += 1
        return self.commits

    def versions_of(self, slugs):
        self.reads.append(slugs)
        return {slug: self.versions[slug] for slug in slugs}

    async def a_few_looks(self):
        enough = self.looks + 3
        while self.looks < enough:
            await asyncio.sleep(0.001)


def test_versions_are_read_together_and_only_after_a_commit(monkeypatch):
    database = Database(monkeypatch)

    async def watch():
        watched, copa, taca = changes.Changes(), changes.Alarm(), changes.Alarm()
        with watched.watching("copa", copa), watched.watching("taça", taca):
            await database.a_few_looks()
            copa.clear()
            taca.clear()
            database.versions["taça"] += 1
            database.commits += 1
            assert await taca.rings_within(60)
            assert not copa.is_set()

    asyncio.run(watch())
    assert database.reads == [["copa", "taça"]] * 2


def test_a_commit_elsewhere_does_not_wake_a_tournament_that_is_newly_watched(monkeypatch):
    database = Database(monkeypatch)

    async def watch():
        watched, taca = changes.Changes(), changes.Alarm()
        with watched.watching("copa", changes.Alarm()):
            await database.a_few_looks()
            with watched.watching("taça", taca):
                await database.a_few_looks()
                taca.clear()
                database.commits += 1
                await database.a_few_looks()
                assert not taca.is_set()

    asyncio.run(watch())
