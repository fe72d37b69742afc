"""Matches arranged for a page: by round, or by what is happening to them."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from tournaments.formats.advancement import Status
from tournaments.formats.fixtures import Section
from tournaments.models import Match, Tournament
from tournaments.queries.cards import MatchCard


@dataclass(frozen=True, slots=True)
class Round:
    cards: list[MatchCard] = field(default_factory=list)

    @property
    def first(self) -> MatchCard:
        return self.cards[0]

    @property
    def options(self) -> object:
        """Those of its last match, the least likely to have begun under older ones."""
        return self.cards[-1].match.options


@dataclass(frozen=True, slots=True)
class Bracket:
    rounds: list[Round]
    third_place: Round | None


def bracket_of(matches: Iterable[Match]) -> Bracket:
    rounds: dict[tuple[str, int], Round] = {}
    for match in matches:
        rounds.setdefault((match.section, match.round), Round()).cards.append(MatchCard(match))
    main = [found for (section, _), found in rounds.items() if section == Section.MAIN]
    third = [found for (section, _), found in rounds.items() if section == Section.THIRD_PLACE]
    return Bracket(main, third[0] if third else None)


@dataclass(frozen=True, slots=True)
class Floor:
    at_tables: list[MatchCard]
    queued: list[MatchCard]
    held: list[MatchCard]
    finished: list[MatchCard]
    """The latest first."""
    total: int


def floor_of(tournament: Tournament) -> Floor:
    matches = tournament.matches.published().exclude(status=Status.SKIPPED).with_sides()
    cards = [MatchCard(match) for match in matches]
    on = [card for card in cards if card.match.is_on and card.mood != "queue"]
    finished = [card for card in cards if card.match.status == Status.FINISHED]
    return Floor(
        at_tables=sorted(on, key=lambda card: card.match.table or 0),
        queued=[card for card in cards if card.mood == "queue"],
        held=[card for card in cards if card.mood == "hold" and not card.match.is_on],
        finished=sorted(finished, key=lambda card: -card.match.version),
        total=len(cards),
    )
