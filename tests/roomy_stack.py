"""A pytest plugin that runs the suite as a server runs a request, which saves much time."""

import sys

import pytest

from tournaments.installation.roomy_stack import call_with_room


@pytest.hookimpl(tryfirst=True)
def pytest_cmdline_main(config):
    this_plugin = sys.modules[__name__]
    run_as_usual = config.pluginmanager.subset_hook_caller("pytest_cmdline_main", [this_plugin])
    return call_with_room(lambda: run_as_usual(config=config))
