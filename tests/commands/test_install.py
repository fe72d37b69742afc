"""`scripts/install.py`, with a real pip and no network, on a project of one empty module."""

import os
import shutil
import subprocess
import sys
import venv
import zipfile
from importlib.metadata import distributions
from pathlib import Path

import pytest
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from scripts.wheels import PYTHONS, pins_for

ROOT = Path(__file__).parent.parent.parent
PYPROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
BACKEND = """
import shutil

def build_editable(folder, config_settings=None, metadata_directory=None):
    shutil.copy("sample-1-py3-none-any.whl", folder)
    return "sample-1-py3-none-any.whl"
"""
WHEEL = {
    "sample.py": "",
    "sample-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: sample\nVersion: 1\n",
    "sample-1.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    "sample-1.dist-info/RECORD": "",
}


@pytest.fixture
def clone(tmp_path):
    (tmp_path / "scripts").mkdir()
    shutil.copy(ROOT / "scripts/install.py", tmp_path / "scripts")
    (tmp_path / "pyproject.toml").write_text(PYPROJECT)
    (tmp_path / "backend.py").write_text(BACKEND)
    (tmp_path / "constraints.txt").touch()
    with zipfile.ZipFile(tmp_path / "sample-1-py3-none-any.whl", "w") as wheel:
        for name, text in WHEEL.items():
            wheel.writestr(name, text)
    return tmp_path


def installs(clone):
    command = [sys.executable, clone / "scripts/install.py"]
    if subprocess.run(command, env=os.environ | {"PIP_NO_INDEX": "1"}, check=False).returncode:
        return False
    subprocess.run([clone / ".venv/bin/python", "-I", "-c", "import sample"], check=True)
    return True


@pytest.mark.slow
def test_an_environment_with_no_pip_is_made_again(clone):
    venv.create(clone / ".venv", symlinks=True)
    assert installs(clone)


@pytest.mark.slow
def test_nothing_is_kept_of_a_first_install_that_failed(clone):
    (clone / "backend.py").write_text("raise SystemExit(1)")
    assert not installs(clone)
    (packages,) = clone.glob(".venv/lib/*/site-packages")
    (packages / "half_written.py").touch()
    (clone / "backend.py").write_text(BACKEND)
    assert installs(clone)
    assert not (packages / "half_written.py").exists()


@pytest.mark.slow
def test_a_finished_install_is_kept_until_its_python_is_gone(clone):
    assert installs(clone)
    (clone / ".venv/kept").touch()
    (clone / "backend.py").write_text("raise SystemExit(1)")
    assert installs(clone), "a later start needs no pip"
    (clone / "backend.py").write_text(BACKEND)
    (clone / "constraints.txt").write_text("# An upgrade.")
    assert installs(clone)
    assert (clone / ".venv/kept").exists()

    (clone / ".venv/bin/python").unlink()
    (clone / ".venv/bin/python").symlink_to(clone / "uninstalled")
    assert installs(clone)


@pytest.mark.parametrize("python", PYTHONS)
def test_each_python_has_one_pin_of_each_package(python):
    every = {pin.name for each in PYTHONS for pin in pins_for(each, "linux")}
    assert sorted(pin.name for pin in pins_for(python, "linux")) == sorted(every)


def test_the_pins_accept_the_first_release_of_the_oldest_python():
    """Debian 12 has 3.11.2, and a package may ask for a later one."""
    pins = {canonicalize_name(pin.name): pin.specifier for pin in pins_for("3.11", "linux")}
    asked = {
        package.name: SpecifierSet(package.metadata.get("Requires-Python", ""))
        for package in distributions()
        if package.version in pins.get(canonicalize_name(package.name), ())
    }
    assert "Django" in asked
    assert [name for name, pythons in asked.items() if "3.11.0" not in pythons] == []
