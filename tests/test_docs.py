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
from scoring.points import Points
from tests.server import Server
from tournaments.formats.graph import Graph
from tournaments.formats.plans import read_plan

ROOT = Path(__file__).parent.parent
PAGES = [
    ROOT / "README.md",
    ROOT / "LEIAME.md",
    ROOT / "CHANGELOG.md",
    *sorted(ROOT.glob("docs/*.md")),
]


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
            headings = re.findall("(?m)^#+ (.*)", target.read_text("utf-8"))
            assert anchor in [slugify(each, allow_unicode=True) for each in headings]


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"({page.relative_to(ROOT)})" not in readme] == []


def test_the_records():
    record, printed = examples("docs/record.md", "json")
    shown = json.JSONDecoder().raw_decode(printed)[0]
    state = {"id": "example", "ok": True, **summarise(replay(json.loads(record)))}
    assert {name: state[name] for name in shown} == shown
    scores = [
        replay(json.loads(each)).state.game.score for each in examples("docs/games.md", "json")
    ]
    assert scores == [(5, 265), (10, 8, 9, 8)]
    (gauderio,) = examples("docs/gauderio.md", "json")
    assert replay(json.loads(gauderio)).state.game.score == (2, 5)


def test_the_plans():
    groups, divisions, points = map(json.loads, examples("docs/formats.md", "json"))
    truco = find_ruleset("truco-paulista")
    assert read_plan(truco, groups)[0].going_on(42) == 32
    assert Graph(read_plan(truco, divisions)).counts_from({1: 20}) == {1: 20, 2: 8, 3: 8}
    assert Points.model_validate(points | {"by_games": {}}) == Points()


def test_the_python():
    (text,) = examples("docs/promises.md", "pycon")
    test = doctest.DocTestParser().get_doctest(text, {}, "promises.md", None, 0)
    assert doctest.DocTestRunner().run(test) == (0, text.count(">>> "))


@pytest.mark.server
@pytest.mark.slow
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


def test_the_files_that_the_architecture_names_exist():
    text = (ROOT / "docs/architecture.md").read_text("utf-8")
    roots = [ROOT, ROOT / "tournaments", ROOT / "tournaments/static/tento/js"]
    named = re.findall(r"`(\w+/[\w/-]+\.(?:py|js|html))`", text)
    assert len(named) > 20
    assert [name for name in named if not any((root / name).exists() for root in roots)] == []
