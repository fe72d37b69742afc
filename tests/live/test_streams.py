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


def test_versions_are_read_together_and_only_after_a_commit(monkeypatch):
    looks, reads, commits = [], [], [1]

    def commit_stamp():
        looks.append(len(commits))
        return looks[-1]

    def versions_of(slugs):
        reads.append(slugs)
        return {"copa": 1, "taça": len(reads)}

    monkeypatch.setattr(changes, "SOONEST_SECONDS", 0.001)
    monkeypatch.setattr(changes, "POLL_SECONDS", 0.002)
    monkeypatch.setattr(changes, "commit_stamp", commit_stamp)
    monkeypatch.setattr(changes, "_versions_of", versions_of)

    async def watch():
        watched, copa, taca = changes.Changes(), changes.Alarm(), changes.Alarm()
        with watched.watching("copa", copa), watched.watching("taça", taca):
            while len(looks) < 5:
                await asyncio.sleep(0.001)
            copa.clear()
            taca.clear()
            commits.append(2)
            assert await taca.rings_within(60)
            assert not copa.is_set()

    asyncio.run(watch())
    assert reads == [["copa", "taça"]] * 2


def test_a_commit_elsewhere_does_not_wake_a_tournament_that_is_newly_watched(monkeypatch):
    looks, commits = [], [1]

    def commit_stamp():
        looks.append(len(commits))
        return looks[-1]

    monkeypatch.setattr(changes, "SOONEST_SECONDS", 0.001)
    monkeypatch.setattr(changes, "POLL_SECONDS", 0.002)
    monkeypatch.setattr(changes, "commit_stamp", commit_stamp)
    monkeypatch.setattr(changes, "_versions_of", lambda slugs: dict.fromkeys(slugs, 1))

    async def a_few_looks():
        enough = len(looks) + 3
        while len(looks) < enough:
            await asyncio.sleep(0.001)

    async def watch():
        watched, taca = changes.Changes(), changes.Alarm()
        with watched.watching("copa", changes.Alarm()):
            await a_few_looks()
            with watched.watching("taça", taca):
                await a_few_looks()
                taca.clear()
                commits.append(2)
                await a_few_looks()
                assert not taca.is_set()

    asyncio.run(watch())
