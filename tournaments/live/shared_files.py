"""Pictures, their texts and logos, kept like public pages. They are made last, and one by one."""

import re

from tournaments.live.asgi import Application, Receive, Scope, Send
from tournaments.live.public_pages import Pages
from tournaments.live.writes_first import WritesFirst

SHARED_FILE = re.compile(
    r"/t/(?P<slug>[-\w]{1,60})/([a-z]+\.(png|txt)|logos/[0-9a-f]{64}\.webp)", re.ASCII
)
KEPT_FILES = 128


def shared_files(django: Application, writes: WritesFirst) -> Pages:
    """However many are asked for, they take one of Django's threads, and no page waits for them."""

    async def after_the_writes(scope: Scope, receive: Receive, send: Send) -> None:
        await writes.calm()
        await django(scope, receive, send)

    return Pages(after_the_writes, kept=KEPT_FILES, at_once=1)
