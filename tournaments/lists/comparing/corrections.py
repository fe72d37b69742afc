"""What the organizer put right in a list's preview. It outranks whatever was read."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pydantic import BaseModel

from tournaments.lists.comparing.likeness import in_the_order_of
from tournaments.lists.listing import Column, Listed, Meaning, Standing
from tournaments.lists.reading.answers import with_seed

ANOTHER = "another"


class RowEdit(BaseModel, frozen=True):
    """None is a field that the organizer left alone."""

    players: list[str] | None = None
    name: str | None = None
    club: str | None = None
    category: str | None = None
    reserves: list[str] | None = None
    contact: str | None = None
    seed: str | None = None
    """As it was typed, so that a slip is shown again and not dropped."""
    paid_by: list[int] | None = None
    standing: Standing | None = None
    same_as: str | None = None
    """The `Known.key` of the entry that the row is, or `ANOTHER`."""
    namesakes: bool | None = None
    """A repeated name is another person's."""

    def then(self, later: "RowEdit") -> "RowEdit":
        return self.model_copy(update=later.model_dump(exclude_none=True))

    def with_its_players(self, listed: Listed) -> Listed:
        if self.players is None:
            return listed
        return replace(in_the_order_of(listed, self.players), players=self.players)

    def with_the_rest(self, listed: Listed) -> Listed:
        if self.players is not None or self.standing is not None or self.seed is not None:
            listed = replace(listed, question=None, doubt=None)
        if self.standing is not None:
            listed = replace(listed, explanation=None)
        fields = {"name", "club", "category", "reserves", "contact", "paid_by", "standing"}
        listed = replace(listed, **self.model_dump(include=fields, exclude_none=True))
        return listed if self.seed is None else with_seed(listed, self.seed)


class Corrections(BaseModel, frozen=True):
    columns: dict[str, Column] = {}
    marks: dict[str, Meaning] = {}
    categories: dict[str, str] = {}
    """By the list's spelling."""
    rows: dict[str, RowEdit] = {}
    """By the keys of `keyed`."""

    def then(self, later: "Corrections") -> "Corrections":
        rows = {key: self.rows.get(key, RowEdit()).then(edit) for key, edit in later.rows.items()}
        return Corrections(
            columns=self.columns | later.columns,
            marks=self.marks | later.marks,
            categories=self.categories | later.categories,
            rows=self.rows | rows,
        )


def keyed(rows: Sequence[Listed]) -> Iterator[tuple[str, Listed]]:
    """By their words alone, so an edit stays with a row that is renumbered or gains a mark."""
    times_seen: Counter[str] = Counter()
    for listed in rows:
        words = " ".join(re.findall(r"\w+", re.sub(r"^\W*[0-9]+", "", listed.source)))
        times_seen[words] += 1
        text = f"{times_seen[words]}:{words}"
        yield hashlib.sha256(text.encode()).hexdigest()[:12], listed
