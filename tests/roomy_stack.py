"""A pytest plugin that runs the suite with room to spare on Python's stack of frames.

Python 3.11 keeps frames in chunks of 16 KB, and gives a chunk back to the system as soon as it is
empty. Each query crosses the edge of one many times, at the cost of a page fault each time. A frame
that asks for just over 512 KB gets a chunk of 1 MB, and every later frame fits in the rest.
"""

import sys

import pytest

SLOTS = 70_000  # of 8 bytes each


@pytest.hookimpl(tryfirst=True)
def pytest_cmdline_main(config):
    this_plugin = sys.modules[__name__]
    run_as_usual = config.pluginmanager.subset_hook_caller("pytest_cmdline_main", [this_plugin])
    return run_as_usual(config=config)


pytest_cmdline_main.__code__ = pytest_cmdline_main.__code__.replace(co_stacksize=SLOTS)
