"""A bare ASGI app that answers every request with one file's bytes. usage: FILE PORT"""

import sys
from pathlib import Path
from typing import Any

import uvicorn

if __name__ == "__main__":
    body = Path(sys.argv[1]).read_bytes()
    headers = [(b"content-length", b"%d" % len(body)), (b"content-encoding", b"gzip")]

    async def application(scope: Any, receive: Any, send: Any) -> None:
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        await send({"type": "http.response.body", "body": body})

    quiet: dict[str, Any] = {"log_level": "error", "access_log": False, "lifespan": "off"}
    uvicorn.run(application, host="127.0.0.1", port=int(sys.argv[2]), **quiet)
