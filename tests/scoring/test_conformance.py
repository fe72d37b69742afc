import json
import re
from pathlib import Path

import pytest

from scoring import RefusedEvent, replay, summarise

FILES = sorted((Path(__file__).parent.parent / "conformance").glob("*.jsonl"))
CASES = [json.loads(line) for file in FILES for line in file.read_text("utf-8").splitlines()]

# A record's id begins with the article that it is about: "12II-no-six" is about Art. 12 II.
ARTICLE_IN_ID = re.compile(r"(\d+)([a-z]|[IVX]*)-")
# Model-labelled, from docs/rules.md and the regulations that Tento prints.
ARTICLES = {
    # About one article, and refused under another.
    "1h-no-two-point-hand": "1 l",
    "1j-no-card-after-the-hand": "1 d",
    "1m-own-raise-cannot-be-accepted": "11",
    "9-claim-comes-before-play": "9 I",
    "10IV-no-time-to-call": "10 III",
    "11-first-answer-binds": "1 d",
    "12-only-the-side-on-11-decides": "11",
    "23-a-tie-does-not-earn-the-lead": "1 k",
    # With no article in their ids.
    "start-once": "10 III",
    "result-must-add-up": "1 h",
    "void-conflict": "25",
    "void-once": "25",
    "unknown-event": None,
    "no-fifth-seat": None,
    "limpo-no-sevens": "1 a",
    "mineiro-no-one-point-hand": "1 l",
    "mineiro-mao-de-10-no-truco": "12 III",
    "buraco-two-wilds": "3",
    "buraco-no-wrap": "3",
    "buraco-aberto-no-sets": "3",
    "buraco-aberto-needs-a-limpa": "2",
    "buraco-third-copy": "1",
    "tranca-no-three-in-a-meld": "3",  # as any illegal meld, though this clause is printed under 2
    "cacheta-not-the-wild": "2",
    "cacheta-estrangeira-barred": "2",
    "pife-no-wrap": "2",
    "nap-bids-must-rise": "3",
    "nap-dealer-must-bid": "3",
    "nap-revoke": "2",
    "gauderio-no-skipped-call": "3 III",
    "gauderio-nothing-to-refuse": "3 III",
    "gauderio-no-envido-after-real": "3 I",
    "gauderio-truco-is-required": None,
    "gauderio-three-flores-in-a-dupla": "3 II",
    "gauderio-flor-cancels-envido": "3 II",
    "gauderio-played-without-flor": "3 II",
    "gauderio-short-way-both-out": "4",
}


def expected_error(case):
    error = case["expect"]["error"]
    if "article" in error:
        return error
    if case["id"] in ARTICLES:
        return error | {"article": ARTICLES[case["id"]]}
    named = ARTICLE_IN_ID.match(case["id"])
    assert named, "give the record's error an article"
    return error | {"article": " ".join(named.groups()).strip()}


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
    error = {"event": refusal.index, "code": refusal.code, "article": refusal.article}
    assert error == {"event": len(case["events"]) - 1} | expected_error(case)
