"""Runs under Wine, which has no window to close. It does to a process what Windows does then.

usage: python.exe console_event.py PID EVENT
"""

import ctypes
import sys
from ctypes import wintypes

CLOSE, MILLISECONDS_ALLOWED, ALL_ACCESS = 2, 5000, 0x1FFFFF

if __name__ == "__main__":
    pid, event = map(int, sys.argv[1:])
    kernel = ctypes.WinDLL("kernel32")
    kernel.OpenProcess.restype = kernel.CreateRemoteThread.restype = wintypes.HANDLE
    process = wintypes.HANDLE(kernel.OpenProcess(ALL_ACCESS, False, pid))
    # A new thread in the process asks each of its handlers in turn.
    routine = ctypes.WinDLL("kernelbase").CtrlRoutine
    thread = kernel.CreateRemoteThread(process, None, 0, routine, ctypes.c_void_p(event), 0, None)
    assert thread
    if event == CLOSE:
        kernel.WaitForSingleObject(wintypes.HANDLE(thread), MILLISECONDS_ALLOWED)
        kernel.TerminateProcess(process, 1)
