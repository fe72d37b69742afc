import runpy

import pytest

from tournaments.config import settings


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("TENTO_DATABASE_URL", "127.0.0.1:5432/tento"),
        ("TENTO_REDIS_URL", "127.0.0.1:6379"),
        ("TENTO_PUBLIC_URL", "tento.example.org"),
        ("TENTO_RATE_LIMIT", "-1"),
        ("TENTO_TIME_ZONE", "Sao_Paulo"),
        ("TENTO_DATA_DIR", __file__),
    ],
    ids=range(6),
)
def test_a_wrong_setting_is_named(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(SystemExit, match=name):
        runpy.run_path(settings.__file__)
