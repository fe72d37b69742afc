"""Notices requests from other devices, in front of the router, since most never reach Django."""

import asyncio
import time

from tournaments.installation.adapters import adapters
from tournaments.live.asgi import Application, Receive, Scope, Send
from tournaments.services.hall.phone_test import note_phone

_SECONDS_BETWEEN_NOTES = 2


class NoticingOtherDevices:
    def __init__(self, application: Application) -> None:
        self._application = application
        self._quiet_until = 0.0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if (now := time.monotonic()) >= self._quiet_until:
            client, server = scope.get("client"), scope.get("server")
            if client and server and client[0] != server[0] and not client[0].startswith("127."):
                self._quiet_until = now + _SECONDS_BETWEEN_NOTES
                asyncio.get_running_loop().run_in_executor(None, _note, client[0], server[0])
        await self._application(scope, receive, send)


def _note(client: str, own_address: str) -> None:
    if all(client != each.address for each in adapters()):
        note_phone(own_address)
