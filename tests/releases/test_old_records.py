"""A frozen ruleset freezes data and not code, so each release's records are replayed here."""

import re

from scoring import replay, summarise
from tests.releases.records import course_of, read_records
from tests.releases.test_promises import as_much_as, each_release


@each_release
def test_its_records_keep_their_results(release):
    for number, old in enumerate(read_records(release / "records.jsonl.xz"), 1):
        record, where = replay(old), f"line {number}, {old['ruleset']}"
        assert course_of(record) == old["course"], where
        assert as_much_as(old["result"], summarise(record)) == old["result"], where


@each_release
def test_its_records_hold_every_ruleset_that_it_released(release):
    surface = (release / "surface.txt").read_text()
    released = {*re.findall(r"(?m)^ruleset (\S+) (\d+) ", surface)}
    records = read_records(release / "records.jsonl.xz")
    assert {(each["ruleset"], str(each["ruleset_version"])) for each in records} == released
