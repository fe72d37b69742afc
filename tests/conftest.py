import gc
import logging

import pytest
from django.core.cache import caches
from django.utils import translation

from tests.components import Postgres, new_database
from tests.hall import Hall
from tests.server import Server, new_migrated_database
from tests.template_faults import UnknownVariables
from tournaments.queries.remembered import Memory


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        uses = {*item.fixturenames, *(mark.name for mark in item.iter_markers())}
        has_a_database = uses & {"db", "django_db", "transactional_db", "server"}
        # CI has no time to repeat all the tests of pages. The one that opens them all marks itself.
        tries_pages = item.nodeid.startswith("tests/web/")
        if has_a_database and not tries_pages and "any_database" not in uses:
            item.add_marker("database")
    gc.freeze()  # or the collector would walk every imported module, again and again


@pytest.fixture(autouse=True)
def _english():
    """Services answer in the source language; pages and the API choose their own."""
    with translation.override("en"):
        yield


@pytest.fixture(autouse=True)
def _nothing_is_cached():
    """Under a frozen clock, two tests' tournaments have the same id and the same birth."""
    for memory in Memory.everywhere:
        memory.forget()
    for cache in caches.all():
        cache.clear()


@pytest.fixture(autouse=True)
def unknown_variables(monkeypatch):
    """A mistyped template variable fails whichever test shows it."""
    logger, handler = logging.getLogger("django.template"), UnknownVariables()
    logger.setLevel(logging.DEBUG)
    monkeypatch.setattr(logger, "handlers", [handler])
    monkeypatch.setattr(logger, "propagate", False)
    yield handler.found
    assert not handler.found


@pytest.fixture
def hall(db):
    """Matches: 1 is D1 x D4, 2 is D2 x D3, 3 is for third place and 4 is the final."""
    return Hall(4)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as started:
        yield started


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request):
    """Makes the setting for an empty database of that kind."""

    def empty(*, with_tables=True):
        if request.param == "sqlite":
            return {"TENTO_DATABASE_URL": ""}
        create = new_migrated_database if with_tables else new_database
        return {"TENTO_DATABASE_URL": create(request.getfixturevalue("postgres").url)}

    return empty
