import pytest

from tests.browser.engines.firefox import firefox
from tests.browser.engines.phone import Phone
from tests.browser.engines.webkit import webkit
from tests.signal_relay import Signal


# The flows share a browser, since Firefox is slow to start.
@pytest.fixture(scope="package", params=[firefox, webkit], ids=lambda engine: engine.__name__)
def phone(request, tmp_path_factory):
    name = request.param.__name__
    with request.param(tmp_path_factory.mktemp(name)) as send:
        yield Phone(name, send)


@pytest.fixture
def signal(server):
    with Signal(server) as relay:
        yield relay
