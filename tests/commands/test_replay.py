import json

import pytest

from tests.events import hand, infraction
from tournaments.management.replay import main

LEGAL = {
    "id": "mão",
    "ruleset": "truco-paulista",
    "events": [hand(0, 3), infraction("saw_deck", 0)],
}
ILLEGAL = LEGAL | {"events": [hand(0, 2)]}
LINE = json.dumps(LEGAL, ensure_ascii=False)


@pytest.fixture
def run(tmp_path, capsys):
    def replay(content, *flags, encoding="utf-8"):
        (tmp_path / "record").write_bytes(content.encode(encoding))
        return main([*flags, str(tmp_path / "record")]), capsys.readouterr()

    return replay


@pytest.mark.parametrize(
    ("content", "encoding"),
    [
        (LINE, "utf-8"),
        (LINE, "utf-8-sig"),
        (LINE, "utf-16"),
        (f"\r\n{LINE}\r\n\r\n", "utf-8"),
        (json.dumps(LEGAL, indent=2), "utf-8"),
        (f"[{LINE}]", "utf-8"),
    ],
)
def test_a_record_reads_the_same_however_it_was_saved(run, content, encoding):
    status, printed = run(content, "--json", encoding=encoding)
    result = json.loads(printed.out)
    assert (status, result["id"], result["score"]) == (0, "mão", [3, 1])


def test_each_line_gets_its_own_result(run):
    status, printed = run(
        f"{LINE}\n{{oops\n{json.dumps(ILLEGAL)}\n7\n", "--json", "--language", "en"
    )
    errors = [json.loads(line).get("error") for line in printed.out.splitlines()]
    assert status == 1
    assert [e and e["code"] for e in errors] == [
        None,
        "invalid_json",
        "invalid_points",
        "invalid_record",
    ]
    assert errors[1]["message"] == "Malformed JSON at line 2, column 2."


def test_a_broken_indented_record_is_one_error(run):
    status, printed = run(json.dumps(LEGAL, indent=2)[:-3], "--json")
    assert (status, json.loads(printed.out)["error"]["code"]) == (1, "invalid_json")


def test_the_readable_sheet_cites_articles(run):
    assert "Perde a mão: +1 para Lado 1 · Art. 21" in run(LINE)[1].out
    assert "Evento 0 recusado (invalid_points)" in run(json.dumps(ILLEGAL))[1].out


def test_an_empty_or_missing_file_is_an_error(run, capsys):
    assert run("\n")[0] == main(["no-such-file"]) == 1
    assert "no-such-file" in capsys.readouterr().err
