import asyncio

from tournaments.live import streams


def test_a_watcher_that_stops_reading_is_dropped_and_the_others_go_on(monkeypatch):
    class Unchanging:
        async def of(self, slug):
            return 1

        async def next_poll(self):
            await asyncio.sleep(0)

    monkeypatch.setattr(streams, "HEARTBEAT_SECONDS", 0)

    async def watch():
        channel, never, read = (
            streams.Channel(Unchanging(), "copa", "en", 1),
            asyncio.Event(),
            asyncio.Queue(),
        )
        reader = asyncio.create_task(channel.watch(never.wait, read.put, [], None))
        await channel.watch(never.wait, lambda message: never.wait(), [], None)
        assert read.qsize() >= streams.BACKLOG
        assert not reader.done()

    asyncio.run(watch())
