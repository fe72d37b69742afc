"""Keeping what a list said, so that the next one can be told from it and nothing is asked twice."""

from collections.abc import Iterator

from tournaments.lists.comparing.likeness import in_the_order_of
from tournaments.lists.comparing.outcomes import Effect, Outcome, key_of
from tournaments.lists.listing import Standing
from tournaments.models import Entry, LogEntry
from tournaments.queries.entries.roster import ListMemory, RememberedRow
from tournaments.queries.privacy.names import erased_names
from tournaments.services.entries.list_reviews import Review
from tournaments.services.writing import Write


def remember_list(write: Write, review: Review, added: dict[str, Entry]) -> bool:
    """`added` has the new entries by their outcomes' keys. False if the list said nothing new."""
    news, erased = _news_in(review, added), erased_names(write.tournament)
    news.left_out = [lineup for lineup in news.left_out if not erased.are_among(lineup)]
    memory = news.model_dump(mode="json", exclude_defaults=True)
    if memory:
        write.log(LogEntry.Kind.LIST, **memory)
    return bool(memory)


def _news_in(review: Review, added: dict[str, Entry]) -> ListMemory:
    listing, corrections = review.reading.listing, review.reading.corrections
    titled = {column.key for column in listing.columns if column.title}
    by_hand = [row for row in review.rows if row.edit.standing and not row.known]
    left_out = [row for row in by_hand if row.edit.standing is Standing.LEFT_OUT]
    rows = {}
    for key, row in _rows_by_entry(review, added):
        said = RememberedRow.of(in_the_order_of(row.said, row.wanted.players))
        last = row.known.last_listed if row.known and row.known.key == key else None
        if row.said.source and (last is None or RememberedRow.of(last) != said):
            rows[key] = said
    return ListMemory(
        rows=rows,
        left_out=[[*row.said.lineup] for row in left_out if not row.repeats],
        brought_back=[[*row.said.lineup] for row in by_hand if row.wanted.takes_part],
        meanings=corrections.marks,
        columns={key: column for key, column in corrections.columns.items() if key in titled},
    )


def _rows_by_entry(review: Review, added: dict[str, Entry]) -> Iterator[tuple[str, Outcome]]:
    for row in review.rows:
        if row.key in added:
            yield key_of(added[row.key].number, None), row
        elif row.known and row.effect is not Effect.LEFT_OUT:
            yield row.known.key, row
    for partners in (each for each in review.partners if each.entry.key in added):
        for position, row in enumerate(partners.players):
            yield key_of(added[partners.entry.key].number, position), row
