"""A bare ASGI app that answers every request with one saved answer. usage: FILE PORT"""

import sys
from pathlib import Path
from typing import Any

import uvicorn

if __name__ == "__main__":
    head, _, body = Path(sys.argv[1]).read_bytes().partition(b"\n\n")
    headers = [line.split(b": ", 1) for line in head.split(b"\n")]

    async def application(scope: Any, receive: Any, send: Any) -> None:
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        await send({"type": "http.response.body", "body": body})

    quiet: dict[str, Any] = {"log_level": "error", "access_log": False, "lifespan": "off"}
    uvicorn.run(application, host="127.0.0.1", port=int(sys.argv[2]), server_header=False, **quiet)
