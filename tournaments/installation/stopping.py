"""Every way of asking Tento to stop becomes a `KeyboardInterrupt`, and a last backup follows."""

import ctypes
import signal
import sys
import threading

if sys.platform == "win32":
    _CTRL_CLOSE_EVENT = 2
    """Below it are Ctrl+C and Ctrl+Break. Above it are logging off and shutting down."""

    @ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)  # type: ignore[untyped-decorator]
    def _on_console_event(event: int) -> bool:
        if event >= _CTRL_CLOSE_EVENT:
            signal.raise_signal(signal.SIGTERM)
            # Windows ends the process as soon as this returns, and otherwise allows five seconds.
            threading.Event().wait()
        return False


def stop_cleanly_on_signals() -> None:
    """uvicorn raises again the signal that stopped it. SIGHUP is the window being closed."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform == "win32":
        signal.signal(signal.SIGBREAK, signal.default_int_handler)
        # The last one to be added is asked first, so this comes after the C runtime's.
        ctypes.windll.kernel32.SetConsoleCtrlHandler(_on_console_event, True)
    elif signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))


def let_nothing_interrupt() -> None:
    """For the last backup, since whoever pressed Ctrl+C may press it again or close the window."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    if sys.platform == "win32":
        signal.signal(signal.SIGBREAK, signal.SIG_IGN)
