"""The manual's examples run, and its links lead somewhere."""

import doctest
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from django.utils.text import slugify

from rules import find_ruleset
from scoring import replay, summarise
from tests.server import Server
from tournaments.formats.plans import read_plan

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def examples(page, language):
    found = re.findall(rf"(?s)```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"))
    assert found
    return found


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            assert anchor in map(slugify, re.findall("(?m)^#+ (.*)", target.read_text("utf-8")))


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []


def test_the_records():
    record, printed = examples("docs/record.md", "json")
    shown = json.JSONDecoder().raw_decode(printed)[0]
    state = {"id": "example", "ok": True, **summarise(replay(json.loads(record)))}
    assert {name: state[name] for name in shown} == shown
    scores = [
        replay(json.loads(each)).state.game.score for each in examples("docs/games.md", "json")
    ]
    assert scores == [(5, 265), (10, 8, 9, 8)]


def test_the_plan():
    (plan,) = examples("docs/formats.md", "json")
    assert read_plan(find_ruleset("truco-paulista"), json.loads(plan))[0].going_on(42) == 32


def test_the_python():
    (text,) = examples("docs/promises.md", "pycon")
    test = doctest.DocTestParser().get_doctest(text, {}, "promises.md", None, 0)
    assert doctest.DocTestRunner().run(test) == (0, text.count(">>> "))


@pytest.mark.server
def test_the_readmes_first_command_then_the_walk_through_the_api(tmp_path):
    command, *arguments = examples("README.md", "sh")[0].split("#")[0].split()
    start = ("sh", "-c", 'shift; exec "$0" "$@"', ROOT / command)  # it says `serve` itself
    with Server(tmp_path, *arguments, serve=start) as server:
        assert server.open("/t/demo/").status == 200
        (script,) = examples("docs/api.md", "sh")
        env = server.env | {
            "PATH": f"{Path(sys.executable).parent}:{server.env['PATH']}",
            "no_proxy": "*",
        }
        script = script.replace("http://localhost:8000", server.origin)
        printed = subprocess.check_output(["sh", "-ec", script], env=env, text=True)
    assert printed.endswith(examples("docs/api.md", "json")[0])
