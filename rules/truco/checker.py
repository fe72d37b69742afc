"""Who won? A vira and some cards, judged with no match open."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rules.cards import Card, deck_of
from rules.game import Remark, Topic
from rules.phrases import SideName, phrase
from rules.truco.state import CARDS_EACH, TrucoState
from rules.truco.tricks import Played, Trick, judge_hand, judge_trick


@dataclass(frozen=True, slots=True)
class WhoWon:
    deck: list[Card]
    slots: list[list[tuple[str, str]]]
    """By trick and seat: each field's name, and the card asked about in it."""
    vira: str
    """As it was asked about."""
    has_vira: bool = True
    manilhas: list[Card] = field(default_factory=list)
    findings: list[Remark] = field(default_factory=list)


def who_won(table: TrucoState, asked: Mapping[str, str]) -> WhoWon:
    deck = deck_of(table.ranks)
    names = [
        [f"trick{trick}seat{seat}" for seat in range(table.seats)] for trick in range(CARDS_EACH)
    ]
    slots = [[(name, asked.get(name, "")) for name in trick] for trick in names]
    rows = [
        {seat: deck[name] for seat, (_, name) in enumerate(trick) if name in deck}
        for trick in slots
    ]
    vira = None if table.fixed_manilhas else deck.get(asked.get("vira", ""))
    if not table.manilhas(vira):
        no_vira = [Remark(Topic.CARD, phrase("Choose the vira: it decides the manilhas."), "1 d")]
        return WhoWon(
            [*deck.values()], slots, asked.get("vira", ""), findings=no_vira if any(rows) else []
        )
    return WhoWon(
        [*deck.values()],
        slots,
        asked.get("vira", ""),
        not table.fixed_manilhas,
        table.manilhas(vira),
        _findings(table, vira, rows),
    )


def _findings(table: TrucoState, vira: Card | None, rows: list[dict[int, Card]]) -> list[Remark]:
    cards = [*filter(None, [vira]), *(card for row in rows for card in row.values())]
    if repeated := next((card for card in cards if cards.count(card) > 1), None):
        return [
            Remark(
                Topic.CARD,
                phrase("{card} has already appeared in this hand.", card=repeated),
                "1 a",
            )
        ]
    findings: list[Remark] = []
    tricks: list[Trick] = []
    for number, row in enumerate(filter(None, rows), 1):
        tricks.append(
            judge_trick([Played(seat, table.strength(card, vira)) for seat, card in row.items()])
        )
        winner, best = tricks[-1].winner, row[tricks[-1].next_leader]
        if winner is None:
            findings.append(Remark(Topic.CARD, phrase("Trick {n} is tied", n=number), "15"))
        else:
            text = phrase(
                "Trick {n}: {side}, with {card}", n=number, side=SideName(winner), card=best
            )
            findings.append(
                Remark(Topic.CARD, text, "1 e-g" if best in table.manilhas(vira) else "1 b")
            )
        if decision := judge_hand(tricks):
            text = phrase(
                "Three ties: nobody scores, unless a side is on {n} or raised.", n=table.eleven
            )
            if decision.winner is not None:
                text = phrase("The hand goes to {side}", side=SideName(decision.winner))
            return [*findings, Remark(Topic.HAND, text, decision.article)]
    return findings
