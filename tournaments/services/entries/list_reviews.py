"""What saving a list would do now, and what must be answered first."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial

from rules.phrases import Phrase, phrase
from tournaments.formats.leagues.teams import TeamLeague
from tournaments.formats.lots import lot
from tournaments.formats.sources import MAX_ENTRANTS
from tournaments.lists.comparing.categories import ask_about_categories
from tournaments.lists.comparing.clashes import ask_about_clashes
from tournaments.lists.comparing.corrections import Corrections
from tournaments.lists.comparing.difference import difference
from tournaments.lists.comparing.erased import ask_about_erased_names, with_aliases
from tournaments.lists.comparing.outcomes import Effect, Outcome
from tournaments.lists.comparing.partners import Partners, draw_partners
from tournaments.lists.comparing.places import keep_the_draw, share_out_places
from tournaments.lists.listing import Choices, Listed, Listing
from tournaments.lists.reading.grids import Grid, read_grid
from tournaments.models import Tournament
from tournaments.queries.draws.first_stages import FirstStages
from tournaments.queries.entries.roster import earlier_lists, one_by_one, roster_of
from tournaments.queries.privacy.names import erased_names
from tournaments.services.entries.details import EntryDetails, cleaned
from tournaments.services.problems import Problem
from tournaments.services.typed_text import clean_name


@dataclass(frozen=True, slots=True)
class Reading:
    """A list as it was read. Reading is slow, so it is done before the tournament is locked."""

    listing: Listing
    corrections: Corrections
    lots: int | None
    """For a list of single players, the number with which their partners are drawn."""
    is_previewed: bool = True
    """Only then may a row be taken for an entry that it merely looks like."""
    revives: bool = False
    """Whether entries that were removed come in again."""


@dataclass(frozen=True, slots=True)
class Review:
    reading: Reading
    rows: list[Outcome]
    entries: list[Outcome]
    """The same as `rows`, unless those are single players."""
    partners: list[Partners]

    def having(self, effect: Effect) -> list[Outcome]:
        return [entry for entry in self.entries if entry.effect is effect]

    @property
    def is_settled(self) -> bool:
        is_asking = any(row.is_asked_about for row in self.rows)
        return not is_asking and not self.reading.listing.questions

    @property
    def changes(self) -> dict[str, object]:
        """All that saving would do, by the outcomes' keys."""
        return {
            each.key: (each.effect, each.known and each.known.key, each.wanted.details)
            for each in self.entries
            if each.changes_something
        }

    @property
    def digest(self) -> str:
        return hashlib.sha256(repr(self.changes).encode()).hexdigest()[:16]


def players_per_row(tournament: Tournament, lots: int | None) -> int:
    return tournament.ruleset.side_size if lots is None else 1


def read_list(
    tournament: Tournament, grid: Grid, corrections: Corrections, lots: int | None
) -> Reading:
    earlier, size = earlier_lists(tournament), players_per_row(tournament, lots)
    has_teams = any(isinstance(stage.format, TeamLeague) for stage in tournament.stages.all())
    choices = Choices(
        earlier.columns | corrections.columns,
        corrections.marks,
        earlier.marks,
        categories=[each.name for each in tournament.category_list],
        category_spellings=corrections.categories,
        questions=tournament.question_list,
        ranks_clubs=has_teams or tournament.club_ranking is not None,
        is_by_lot=lots is not None,
    )
    most = MAX_ENTRANTS * tournament.ruleset.side_size // size
    return Reading(read_grid(grid, size, choices, most), corrections, lots)


def review_of(tournament: Tournament, reading: Reading) -> Review:
    earlier, first_stages = earlier_lists(tournament), FirstStages(tournament)
    is_drawn, names = (
        cache(first_stages.is_drawn_for),
        [each.name for each in tournament.category_list],
    )
    entries = roster_of(tournament, earlier)
    roster = entries if reading.lots is None else one_by_one(entries, earlier)
    erased = erased_names(tournament)
    said = with_aliases(reading.listing.rows, roster, erased)
    if reading.revives:
        roster = roster.forgetting_who_left()
    rows = difference(said, roster, reading.corrections.rows, by_likeness=reading.is_previewed)
    keep_the_draw(rows, is_drawn)
    is_late = tournament.published and roster.is_divided
    ask_about_categories(
        rows, roster, names, [*filter(first_stages.line_for, names)] if is_late else None
    )
    _ask_about_limits(rows)
    ask_about_clashes(rows, roster, is_drawn)
    ask_about_erased_names(rows, erased)
    review = Review(reading, rows, rows, [])
    if reading.lots is not None:
        size, by_lot = tournament.ruleset.side_size, partial(lot, reading.lots)
        partners = draw_partners(rows, entries.known, size, by_lot, is_drawn)
        review = Review(reading, rows, [each.entry for each in partners], partners)
        _ask_about_limits(review.entries)
        ask_about_clashes(review.entries, entries, is_drawn)
    caps = {each.name: each.cap for each in tournament.category_list if each.cap}
    share_out_places(review.entries, tournament.signup_cap, caps)
    _ask_past_the_last_entry(review, sum(not each.is_removed for each in entries.known), is_drawn)
    for each in review.partners:
        if each.entry.wanted.question:
            each.players[0].ask(each.entry.wanted.question)
    return review


def details_from(listed: Listed) -> EntryDetails:
    """Without its answers, whose questions may not exist yet. The review settles namesakes."""
    return EntryDetails(
        listed.players,
        listed.name,
        listed.seed,
        listed.club,
        listed.reserves,
        True,
        listed.contact,
        listed.category,
    )


def _ask_about_limits(rows: Sequence[Outcome]) -> None:
    for row in (row for row in rows if row.effect in (Effect.NEW, Effect.CHANGED)):
        try:
            cleaned(details_from(row.wanted))
            if row.wanted.category:
                clean_name(row.wanted.category, "category")
        except Problem as problem:
            row.ask(Phrase(problem.message, {}))


def _ask_past_the_last_entry(review: Review, held: int, is_drawn: Callable[[str], bool]) -> None:
    removed = sum(not is_drawn(each.wanted.category) for each in review.having(Effect.LEAVES))
    room = MAX_ENTRANTS - held + removed
    for entry in review.having(Effect.NEW)[room : room + 1]:
        entry.ask(phrase("A tournament holds at most {n} entries.", n=MAX_ENTRANTS))
