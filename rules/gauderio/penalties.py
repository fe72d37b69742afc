"""What each sanction does to a game. One that ends the match is the record's to apply."""

from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar

from rules.counted.articles import INFRACTIONS
from rules.events import Infraction
from rules.gauderio.articles import TRUCO
from rules.phrases import Phrase, SideName, phrase
from rules.refusal import Refusal
from rules.sanctions import Offence, Sanction
from rules.two_sides import opponent

if TYPE_CHECKING:
    from rules.gauderio.game import Gauderio

Game = TypeVar("Game", bound="Gauderio")


def sanctioned(
    game: Game, event: Infraction, offence: Offence, sanction: Sanction
) -> tuple[Game, Phrase]:
    rival = opponent(event.side)
    match sanction:
        case Sanction.FORFEIT:
            return _forfeited(game, event.side)
        case Sanction.TAKE_BACK:
            return _taken_back(game, event.side)
        case Sanction.AWARD:  # the event's `points` are the hand's value, which is not at stake
            points = offence.points or game.options.penalty
            return game.added(_only_to(rival, points)), _giving(sanction, points, rival)
        case Sanction.HAND:
            points = _value_of_the_hand(game, event)
            lost = game.after_hand(_only_to(rival, points), sanction.label).after
            giving = _giving(sanction, points, rival)
            return lost, phrase("{penalty}, with no envido or flor counted", penalty=giving)
        case Sanction.GAME:
            enough = max(game.usual_target, game.score[event.side] + 1) - game.score[rival]
            lost = game.added(_only_to(rival, max(0, enough))).dealt_on()
            return replace(lost, is_written=True), sanction.label
        case Sanction.VOID_HAND:  # it is dealt again, by the same pé
            return replace(game, to_be_shown=None, forfeits=frozenset()), sanction.label
    return game, sanction.label


def _forfeited(game: Game, side: int) -> tuple[Game, Phrase]:
    if side in game.forfeits:
        reason = phrase("This hand's envido or flor already goes to the opponents.")
        raise Refusal("not_applicable", INFRACTIONS, reason)
    rival = SideName(opponent(side))
    said = phrase("Its envido or flor in the hand in play goes to {side}", side=rival)
    return replace(game, forfeits=game.forfeits | {side}), said


def _taken_back(game: Game, side: int) -> tuple[Game, Phrase]:
    won = game.to_be_shown
    if won is None or won.side != side:
        reason = phrase(
            "In this game's last hand, {side} won no envido or flor that had to be shown.",
            side=SideName(side),
        )
        raise Refusal("not_applicable", INFRACTIONS, reason)
    moved = [-won.points if each == side else won.points for each in (0, 1)]
    rival = SideName(opponent(side))
    said = phrase("The last hand's {sum} goes to {side}", sum=won.spelt, side=rival)
    return replace(game.added(moved), to_be_shown=None), said


def _value_of_the_hand(game: "Gauderio", event: Infraction) -> int:
    if event.points not in (None, *game.hand_values()):
        reason = phrase("A hand is worth one of: {values}.", values=[*game.hand_values()])
        raise Refusal("invalid_points", TRUCO, reason)
    return event.points or game.options.plain_hand


def _only_to(side: int, points: int) -> list[int]:
    return [points * (each == side) for each in (0, 1)]


def _giving(sanction: Sanction, points: int, side: int) -> Phrase:
    return phrase(
        "{sanction}: +{points} to {side}",
        sanction=sanction.label,
        points=points,
        side=SideName(side),
    )
