"""Rows whose category is unknown, missing or worth a second look."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from rules.phrases import phrase, quote
from tournaments.lists.comparing.outcomes import Effect, Outcome, Roster
from tournaments.lists.listing import Lineup, Standing


def ask_about_categories(
    rows: Sequence[Outcome],
    roster: Roster,
    names: Sequence[str],
    with_a_stage: Collection[str] | None,
) -> None:
    """`with_a_stage` is None while an entry may still wait for a category that has one."""
    if not names:
        return
    in_which: dict[Lineup, set[str]] = defaultdict(set)
    for known in (each for each in roster.known if each.takes_part and roster.is_divided):
        in_which[known.now.lineup].add(known.now.category)
    for row in rows:
        category, theirs = row.wanted.category, in_which[row.wanted.lineup]
        is_new = row.changes_something and (not row.known or category != row.known.now.category)
        has_left_unfound = row.said.standing is Standing.GONE and not (row.known or row.repeats)
        if (
            category
            and category not in names
            and (is_new or (has_left_unfound and not row.edit.standing))
        ):
            said = phrase(
                "There is no category {typed}. Choose one of: {names}.",
                typed=quote(category),
                names=", ".join(names),
            )
            row.ask(said)
        elif is_new and with_a_stage is not None and category not in with_a_stage:
            row.ask(
                phrase(
                    "Choose a category that has a stage: {names}.", names=", ".join(with_a_stage)
                )
            )
        elif (
            row.said.source
            and row.changes_something
            and len(theirs) > 1
            and not (row.said.category or row.edit.category)
        ):
            row.ask(phrase("It plays in more than one category. Which is this line about?"))
        elif row.effect is Effect.NEW and roster.is_divided and category:
            if others := sorted(theirs - {category, ""}):
                row.doubt(
                    phrase("It is in {names} too, and will play in both.", names=", ".join(others))
                )
            theirs.add(category)
