import pytest

from tests.server import Server


@pytest.fixture
def server(database, tmp_path):
    with Server(tmp_path, env=database()) as started:
        yield started
