"""The disputes of a Buraco table."""

from collections.abc import Sequence
from functools import partial

from rules.buraco.count import BONUSES, CANASTRA, kind_of, worth
from rules.buraco.options import BuracoOptions
from rules.cards import Card
from rules.counted.articles import MELDS, PLAY
from rules.counted.events import typed_number
from rules.melds.disputes import disputes
from rules.phrases import phrase
from rules.questions import Asked, Blank, Finding, Question
from rules.refusal import Refusal

_KINDS = {
    "sujas": phrase("a canastra suja"),
    "limpas": phrase("a canastra limpa"),
    "of_500": phrase("a clean canastra of 13 cards"),
    "of_1000": phrase("a clean canastra from ace to ace"),
}


def questions(options: BuracoOptions) -> list[Question]:
    meld = [
        Blank("cards", phrase("The cards")),
        Blank("going_out", phrase("It is going out"), "flag"),
    ]
    opening = [
        Blank("melds", phrase("The melds laid down"), "melds"),
        Blank("score", phrase("The side's points before this hand"), "number"),
        Blank("again", phrase("An earlier attempt fell short"), "flag"),
    ]
    batida = [
        Blank("melds", phrase("The side's tabled melds"), "melds"),
        Blank("morto", phrase("It took the morto"), "flag"),
    ]
    return [
        Question(
            "meld", phrase("Is this meld legal, limpa or suja?"), meld, partial(_meld, options)
        ),
        *disputes(lambda asked: options.melder),
        Question(
            "opening",
            phrase("Does this opening reach the minimum?"),
            opening,
            partial(_opening, options),
        ),
        Question("batida", phrase("Is this a batida?"), batida, partial(_batida, options)),
    ]


def _meld(options: BuracoOptions, asked: Asked) -> Finding:
    cards = [card for meld in _melds(options, asked, "cards") for card in meld]
    try:
        kind = kind_of(options, cards, going_out="going_out" in asked.typed)
    except Refusal as refusal:
        return Finding(False, refusal.reason, MELDS)
    points, wilds = worth(options, cards), options.melder.best(cards, going_out=True).wilds
    if kind:
        said = phrase(
            "It is {kind}: {n} in cards, and a bonus of {bonus}.",
            kind=_KINDS[kind],
            n=points,
            bonus=BONUSES[kind],
        )
    elif len(cards) >= CANASTRA:
        said = phrase(
            "It is legal, but has too many wilds to be a canastra: {n} in cards.", n=points
        )
    else:
        said = phrase(
            "It is legal, but no canastra yet: {n} in cards. Wilds in it: {wilds}.",
            n=points,
            wilds=wilds,
        )
    return Finding(True, said, MELDS)


def _opening(options: BuracoOptions, asked: Asked) -> Finding:
    melds = _melds(options, asked, "melds")
    if illegal := _illegal(options, melds, going_out=False):
        return illegal
    score = asked.typed.get("score", "").strip()
    if not options.vulnerable or (score and not options.is_vulnerable(typed_number(score))):
        return Finding(True, phrase("The side is not vulnerável, so any meld opens."), MELDS)
    least = options.second_opening_minimum if "again" in asked.typed else options.opening_minimum
    points = sum(worth(options, meld) for meld in melds)
    said = phrase(
        "The cards are worth {n}, and a vulnerável side needs {least}.", n=points, least=least
    )
    return Finding(points >= least, said, MELDS)


def _batida(options: BuracoOptions, asked: Asked) -> Finding:
    melds = _melds(options, asked, "melds")
    if illegal := _illegal(options, melds, going_out=True):
        return illegal
    kinds = {kind_of(options, meld, going_out=True) for meld in melds} - {None}
    has_canastra = bool(kinds - {"sujas"} if options.going_out == "limpa" else kinds)
    needed = _KINDS["limpas"] if options.going_out == "limpa" else phrase("a canastra")
    if "morto" not in asked.typed:
        return Finding(False, phrase("Nobody goes out without taking the morto."), PLAY)
    if not has_canastra:
        return Finding(False, phrase("Going out takes {canastra}.", canastra=needed), PLAY)
    return Finding(True, phrase("The side has the morto and {canastra}.", canastra=needed), PLAY)


def _melds(options: BuracoOptions, asked: Asked, name: str) -> list[list[Card]]:
    asked.shown(name, options.melder.stock)
    return asked.melds(name, options.melder.stock)


def _illegal(
    options: BuracoOptions, melds: Sequence[list[Card]], *, going_out: bool
) -> Finding | None:
    try:
        for meld in melds:
            options.melder.best(meld, going_out=going_out)
    except Refusal as refusal:
        return Finding(False, refusal.reason, MELDS)
    return None
