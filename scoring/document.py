"""A record as a JSON document: its ruleset, options and events."""

from typing import Any

from pydantic import BaseModel, ConfigDict

from rules.catalogue import find_ruleset
from rules.refusal import Refusal, read_as
from rules.terms import Terms
from scoring.record import Record


class _Document(BaseModel):
    model_config = ConfigDict(strict=True)

    ruleset: str
    ruleset_version: int = 1
    options: dict[str, Any] | None = None
    events: list[Any]


class RefusedEvent(Refusal):
    """A refusal, with the index of the event and the record up to it."""

    def __init__(self, refusal: Refusal, before: Record) -> None:
        super().__init__(refusal.code, refusal.article, refusal.reason)
        self.before = before
        self.index = len(before.lines)


def replay(document: object) -> Record:
    read = read_as(_Document, document, "invalid_record")
    record = Record(Terms.of(find_ruleset(read.ruleset, read.ruleset_version), read.options or {}))
    for raw in read.events:
        try:
            record = record.append(raw)
        except Refusal as refusal:
            raise RefusedEvent(refusal, record) from refusal
    return record
