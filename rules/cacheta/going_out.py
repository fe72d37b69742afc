"""A hand of Cacheta or Pife: who went out, and whether the cards bear it out."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from pydantic import Field

from rules.cacheta.options import CachetaOptions
from rules.cards import Card, spell_cards, typed_cards
from rules.counted.articles import PLAY
from rules.counted.events import Hand, first_typed, typed_number, typed_or_zero
from rules.events import Side
from rules.game import Json
from rules.melds.batida import melds_of
from rules.phrases import Phrase, SideName, phrase
from rules.refusal import Refusal, missing_field

IN_HAND = 9


class Batida(Hand):
    winner: Side | None = None
    cards: int | None = None
    """Nine if left out, unless ten are shown."""
    folded: Annotated[list[Side], Field(max_length=9)] | None = None
    vira: str | None = None
    shown: Annotated[list[str], Field(max_length=20)] | None = None


def checked_batida(options: CachetaOptions, hand: Batida) -> tuple[int, int, Phrase]:
    """Who went out, with how many cards, and that in words."""
    if hand.winner is None:
        raise missing_field("winner")
    count = (len(hand.shown or ()) or IN_HAND) if hand.cards is None else hand.cards
    if count not in (IN_HAND, IN_HAND + 1):
        raise _illegal(phrase("A batida is of nine or ten cards."))
    if count > IN_HAND and options.going_out == "nine":
        raise _illegal(phrase("Here one goes out only with nine cards and a discard."))
    if hand.folded and not options.folding:
        raise Refusal("not_applicable", PLAY, phrase("Nobody folds in this game."))
    stock = options.melder(None).stock
    vira = None if hand.vira is None else stock.card(hand.vira)
    if hand.shown is not None:
        _check_shown(options, stock.cards(hand.shown), vira, count)
    return (
        hand.winner,
        count,
        phrase("{side} went out with {n}", side=SideName(hand.winner), n=count),
    )


def typed_batida(event: Json, typed: Mapping[str, Sequence[str]]) -> Json:
    """What the console's form adds to the button of whoever went out."""
    vira, shown = (typed_cards(first_typed(typed, name)) for name in ("vira", "shown"))
    extras = {
        "cards": typed_or_zero(first_typed(typed, "cards")),
        "folded": [*map(typed_number, typed.get("folded", ()))],
        "vira": " ".join(vira),
        "shown": shown,
    }
    return event | {name: value for name, value in extras.items() if value}


def _check_shown(options: CachetaOptions, shown: list[Card], vira: Card | None, count: int) -> None:
    melder = options.melder(vira)
    melder.stock.refuse_extra_copies([*shown, *filter(None, [vira])])
    if len(shown) != count:
        raise _illegal(
            phrase("{shown} cards are shown, for a batida of {n}.", shown=len(shown), n=count)
        )
    if melds_of(melder, shown) is None:
        raise _illegal(phrase("{cards} cannot all be laid out in melds.", cards=spell_cards(shown)))


def _illegal(reason: Phrase) -> Refusal:
    return Refusal("illegal_batida", PLAY, reason)
