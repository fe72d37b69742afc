"""The proactor exists only on Windows, where tests/windows/trial.py tries the whole loop."""

import asyncio
import errno
import socket

import pytest

from tournaments.installation.event_loop import accept_despite_faults, report_all_but_lost_peers


def name_deleted():
    error = OSError(errno.EINVAL, "The specified network name is no longer available")
    error.winerror = 64
    return error


def test_the_next_phone_is_accepted_after_any_fault():
    faults = [name_deleted(), ConnectionResetError(), OSError(errno.ENOBUFS, "No buffers")]

    async def accept():
        if faults:
            raise faults.pop()
        return listener.accept()

    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        socket.create_connection(listener.getsockname()) as phone,
    ):
        accepted, address = asyncio.run(accept_despite_faults(accept, listener))
        accepted.close()
        assert address == phone.getsockname()


def test_it_ends_once_the_listener_is_closed():
    listener = socket.socket()
    listener.close()

    async def accept():
        return listener.accept()

    with pytest.raises(OSError, match="Bad file descriptor"):
        asyncio.run(accept_despite_faults(accept, listener))


def test_only_lost_phones_go_unreported(caplog):
    loop = asyncio.new_event_loop()
    for error in (name_deleted(), ConnectionResetError(), ValueError("a fault of ours")):
        report_all_but_lost_peers(loop, {"message": str(error), "exception": error})
    loop.close()
    assert caplog.messages == ["a fault of ours"]
