"""Throwaway servers on loopback."""

import contextlib
import shutil
import socket
import subprocess
import time

from tests.server import unavailable


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def eventually(check, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.1)
    return found


@contextlib.contextmanager
def running(*command, **options):
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, **options)
    try:
        yield process
    finally:
        process.terminate()
        process.wait()


def redis(port):
    program = shutil.which("redis-server") or unavailable("no redis-server on PATH")
    return running(program, "--bind", "127.0.0.1", "--port", str(port), "--save", "")
