"""What a game's own console template is given. The referee and the players get the same one."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.phrases import Voice
from tournaments.text.wording import gettext as _
from tournaments.web.components.sides import SideLabel, side_labels
from tournaments.web.matches.open_match import OpenMatch

RECENT_LINES = 6


@dataclass(frozen=True, slots=True)
class GameConsole:
    template: str
    moves: object
    """The game's own presenter, from `Game.console`."""
    sides: list[SideLabel]
    has_many_sides: bool
    seats: Sequence[str]
    voice: Voice
    game_title: str
    dealer: str
    infraction_url: str
    """Empty for players, who rule on nothing."""
    order_url: str
    """Only at a table of more than two."""
    last_event_at: int | None
    """In seconds, as a timer that began with that event counts them."""


def game_console(opened: OpenMatch, *, by_card: bool = False) -> GameConsole:
    record, match = opened.record, opened.match
    is_referee, dealer_seat = opened.visit.staff.entry_id is None, match.state["dealer"]
    game_title = _("Game {n}").format(n=len(record.state.games) + 1)
    game_title = game_title if match.length.has_games else ""
    dealer = "" if dealer_seat is None else f"{_('Pé')}: {opened.voice.seats[dealer_seat]}"
    last_at = None if record.last_standing is None else record.lines[record.last_standing].at
    return GameConsole(
        template=f"games/{record.terms.ruleset.game}/{'cards' if by_card else 'hands'}.html",
        moves=record.state.game.console(record.offers()),
        sides=side_labels(opened.summary),
        has_many_sides=opened.summary.has_many_sides,
        seats=opened.voice.seats,
        voice=opened.voice,
        game_title=game_title,
        dealer=dealer,
        infraction_url=opened.url("infraction") if is_referee else "",
        order_url=opened.url("order") if is_referee and opened.summary.has_many_sides else "",
        last_event_at=int((last_at + match.clock_offset).timestamp()) if last_at else None,
    )
