import os
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

from tests.server import TENTO, Server

pytestmark = pytest.mark.server
ROOT = Path(__file__).parent.parent.parent

LARGE_LIBRARIES = {"numpy", "rustworkx", "openpyxl", "pywebpush", "httpx", "icalendar", "bs4"}


@pytest.mark.slow
def test_the_wheel_serves_the_demo_from_any_folder(tmp_path):
    wheel = next(WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"]))
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "installed")
    # With -S no .pth file is read, so nothing can come from the clone.
    path = [str(tmp_path / "installed"), sysconfig.get_path("purelib")]
    code = f"import sys; sys.path[:0] = {path}; from tournaments.config.cli import main; main()"
    with Server(tmp_path, "--demo", serve=(sys.executable, "-S", "-c", code)) as server:
        kinds = [link.split("/")[3] for link in server.links]
        assert kinds == ["", *["join"] * 4, "t", "setup"]
        bracket = server.open("/t/demo/").read().decode()
        assert all(word in bracket for word in ("fictícios", "Ao vivo", "Desclassificada", "W.O."))
        assert server.open("/static/tento/css/base.css").status == 200


def test_a_port_in_use_is_explained(server):
    port = server.origin.rpartition(":")[2]
    command = [TENTO, "serve", "--host", "127.0.0.1", "--port", port]
    second = subprocess.run(
        command, env=server.env, capture_output=True, encoding="utf-8", timeout=60
    )
    assert (second.returncode, "--port" in second.stderr) == (1, True)
    assert "Traceback" not in second.stderr


def modules_loaded_by(code):
    env = os.environ | {"DJANGO_SETTINGS_MODULE": "tournaments.config.settings"}
    command = [sys.executable, "-c", f"import sys; {code}; print(*sys.modules)"]
    return {*subprocess.check_output(command, env=env, text=True).split()}


def test_a_web_process_loads_no_large_library_that_it_may_never_need():
    loaded = modules_loaded_by("import tournaments.config.cli, tournaments.config.asgi")
    assert "tournaments.web.urls" in loaded
    assert not loaded & {"celery", *LARGE_LIBRARIES}


def test_nor_does_an_idle_worker():
    loaded = modules_loaded_by("import django; django.setup(); import tournaments.management.tasks")
    assert "celery" in loaded
    assert not loaded & {"reportlab", "PIL", *LARGE_LIBRARIES}
