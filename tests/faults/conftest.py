import pytest

from tests.components import Postgres, new_database
from tests.server import Server


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as started:
        yield started


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request):
    """Makes the setting for an empty database of that kind."""

    def empty():
        is_sqlite = request.param == "sqlite"
        return {
            "TENTO_DATABASE_URL": ""
            if is_sqlite
            else new_database(request.getfixturevalue("postgres").url)
        }

    return empty


@pytest.fixture
def server(database, tmp_path):
    with Server(tmp_path, env=database()) as started:
        yield started
