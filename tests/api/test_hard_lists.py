"""Lists as people really write them, through the API and through the page."""

import json
from pathlib import Path

import pytest

from tests.api.test_imports import upload
from tests.hall import Hall
from tests.web.conftest import signed_in
from tests.web.preview import Preview

pytestmark = pytest.mark.any_database
CASES = [
    json.loads(line)
    for name in ("hard", "harder")
    for line in (Path(__file__).parents[1] / f"lists/{name}.jsonl").read_bytes().splitlines()
]
every_case = pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])


def stored(hall):
    return [
        {"players": entry.player_names, "paid": entry.paid}
        | ({"name": entry.own_name} if entry.own_name else {})
        | ({"waiting": True} if entry.waiting else {})
        for entry in hall.tournament.entries.listed()
    ]


@every_case
def test_an_uploaded_list_gives_its_entries_once(db, case):
    hall = Hall(0, publish=False)
    answer = upload(hall, case["text"], namesakes=True)
    if case["may_ask"] and answer.status_code == 400:
        assert answer.json()["error"]["code"] in ("ambiguous", "invalid_rows")
        assert stored(hall) == []
        return
    assert stored(hall) == case["expect"]
    again = upload(hall, case["text"].encode("utf-16")).json()
    assert (again["added"], again["changed"], again["left"]) == ([], [], [])


@pytest.mark.parametrize("case", CASES[:16], ids=lambda case: case["file"])
def test_a_pasted_list_gives_the_same(db, case):
    hall = Hall(0, publish=False)
    Preview(signed_in(hall), hall, case["text"]).save()
    assert stored(hall) in ([case["expect"], []] if case["may_ask"] else [case["expect"]])
