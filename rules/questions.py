"""A checker: disputes that a referee can settle with no match open."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from rules.cards import Card, Stock, typed_cards, typed_melds
from rules.phrases import Phrase, phrase
from rules.refusal import Refusal

MOST_CARDS = 108


@dataclass(frozen=True, slots=True)
class Blank:
    name: str
    label: Phrase
    kind: Literal["cards", "melds", "number", "choice", "flag"] = "cards"
    choices: Mapping[str, Phrase] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Finding:
    is_yes: bool | None
    """None where the answer is no yes or no."""
    reason: Phrase
    article: str | None


@dataclass(frozen=True, slots=True)
class Asked:
    """What was typed in the blanks."""

    typed: Mapping[str, str]

    def cards(self, name: str, stock: Stock) -> list[Card]:
        return stock.cards(typed_cards(self._short(name)))

    def melds(self, name: str, stock: Stock) -> list[list[Card]]:
        return [*map(stock.cards, typed_melds(self._short(name)))]

    def shown(self, name: str, stock: Stock, beside: Sequence[Card] = ()) -> list[Card]:
        """Cards that must be given, and that the stock can hold along with those `beside` them."""
        cards = self.cards(name, stock)
        stock.refuse_extra_copies([*cards, *beside])
        if not cards:
            raise missing()
        return cards

    def card(self, name: str, stock: Stock) -> Card | None:
        cards = self.cards(name, stock)
        if len(cards) > 1:
            raise Refusal("invalid_event", None, phrase("That field takes a single card."))
        return next(iter(cards), None)

    def _short(self, name: str) -> str:
        text = self.typed.get(name, "")
        if len(typed_cards(text)) > MOST_CARDS:
            reason = phrase("That is more cards than any game has: at most {n}.", n=MOST_CARDS)
            raise Refusal("invalid_event", None, reason)
        return text


@dataclass(frozen=True, slots=True)
class Question:
    key: str
    title: Phrase
    blanks: Sequence[Blank]
    answer: Callable[[Asked], Finding]


@dataclass(frozen=True, slots=True)
class Checker:
    questions: Sequence[Question]
    chosen: Question | None
    finding: Finding | None
    typed: Mapping[str, str]

    @property
    def filled_in(self) -> list[tuple[Blank, str]]:
        blanks = self.chosen.blanks if self.chosen else ()
        return [(blank, self.typed.get(blank.name, "")) for blank in blanks]

    @property
    def others(self) -> list[Question]:
        return [each for each in self.questions if each is not self.chosen]


def check(questions: Sequence[Question], typed: Mapping[str, str]) -> Checker:
    """`typed` names its question under "q"."""
    chosen = next((each for each in questions if each.key == typed.get("q")), None)
    chosen = chosen or next(iter(questions), None)
    if chosen is None or not any(blank.name in typed for blank in chosen.blanks):
        return Checker(questions, chosen, None, typed)
    try:
        finding = chosen.answer(Asked(typed))
    except Refusal as refusal:
        finding = Finding(None, refusal.reason, refusal.article)
    return Checker(questions, chosen, finding, typed)


def missing() -> Refusal:
    return Refusal("invalid_event", None, phrase("Fill in the cards."))
