import json
from pathlib import Path

import pytest

from scoring import RefusedEvent, replay, summarise

FILES = sorted((Path(__file__).parent.parent / "conformance").glob("*.jsonl"))
CASES = [json.loads(line) for file in FILES for line in file.read_text("utf-8").splitlines()]


def cases(*, ok):
    return pytest.mark.parametrize(
        "case", [case for case in CASES if case["expect"]["ok"] is ok], ids=lambda case: case["id"]
    )


@cases(ok=True)
def test_a_legal_record_gives_its_result(case):
    result = {"ok": True, **summarise(replay(case))}
    assert {field: result[field] for field in case["expect"]} == case["expect"]


@cases(ok=False)
def test_an_illegal_record_is_refused_with_its_article(case):
    with pytest.raises(RefusedEvent) as raised:
        replay(case)
    refusal = raised.value
    assert {"event": refusal.index, "code": refusal.code} == case["expect"]["error"]
    assert bool(refusal.article) == (refusal.code != "invalid_event")
