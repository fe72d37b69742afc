"""What the calls of a hand are worth, spelt in the table's own words, which no language changes."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.gauderio.articles import ENVIDO, FLOR, TRUCO
from rules.gauderio.options import GauderioOptions
from rules.phrases import Phrase, phrase
from rules.refusal import Refusal

Calls = tuple[str, ...]

TRUCO_CALLS: Sequence[Calls] = [("truco", "retruco", "vale_quatro")[:n] for n in range(4)]
ENVIDO_CALLS: Sequence[Calls] = [
    ("envido",) * envidos + ("real",) * reals + ("falta",) * faltas
    for envidos in range(3)
    for reals in range(2)
    for faltas in range(2)
    if envidos or reals or faltas
]
LONE_FLOR: Calls = ("flor",)
FLOR_CALLS: Sequence[Calls] = [
    LONE_FLOR,
    ("flor", "contraflor"),
    ("flor", "resto"),
    ("flor", "contraflor", "resto"),
]
_REFUSED = "não quero"


@dataclass(frozen=True, slots=True)
class Worth:
    words: str
    """As "envido 2 + real 3". Where the falta counts, `{falta}` stands for its figure."""
    fixed: int
    has_the_falta: bool = False

    def total(self, falta: int) -> int:
        return self.fixed + falta * self.has_the_falta

    def spelt(self, falta: object, total: object) -> str:
        return f"{self.words.format(falta=falta)} = {total}"


def truco_worth(calls: Calls, accepted: bool, options: GauderioOptions) -> Worth:
    if calls not in TRUCO_CALLS:
        raise _refusal(TRUCO, phrase("The calls are truco, retruco and vale quatro, none skipped."))
    if not calls and not accepted:
        raise _refusal(TRUCO, phrase("Nothing was called, so nothing can be refused."))
    said = calls[-1].replace("_", " ") if calls else "mão"
    if accepted:
        return Worth(said, options.ladder[len(calls)])
    return Worth(f"{said}, {_REFUSED}", options.ladder[len(calls) - 1])


def envido_worth(calls: Calls, accepted: bool, options: GauderioOptions) -> Worth:
    if calls not in ENVIDO_CALLS:
        reason = phrase("The calls are envido, twice at most, then real envido, then falta envido.")
        raise _refusal(ENVIDO, reason)
    if accepted and calls[-1] == "falta":
        return Worth(", ".join([*calls[:-1], "falta envido"]), 0, has_the_falta=True)
    figures = {"envido": options.envido, "real": options.real_envido}
    counted = calls if accepted else calls[:-1]
    points = sum(figures[call] for call in counted) or options.refused_envido
    terms = " + ".join(f"{call} {figures[call]}" for call in counted)
    if accepted:
        return Worth(terms if len(calls) > 1 else calls[0].replace("real", "real envido"), points)
    return Worth(", ".join(filter(None, [terms, calls[-1], _REFUSED])), points)


def flores_possible(calls: Calls, accepted: bool, players_a_side: int) -> range:
    """The first is the usual number. Only a flor that nobody answered is on one side alone."""
    if calls == LONE_FLOR and accepted:
        return range(1, players_a_side + 1)
    return range(2, 2 * players_a_side + 1)


def flor_worth(calls: Calls, accepted: bool, flores: int, options: GauderioOptions) -> Worth:
    each = options.each_flor
    if calls == LONE_FLOR:
        if not accepted:
            return Worth("com flor me achico", options.achico)
        return Worth("flor" if flores == 1 else _flores(flores, each), flores * each)
    said = ", ".join(calls[1:])
    if accepted and calls[-1] == "resto":
        words = f"{said}: {_flores(flores, each)} + falta {{falta}}"
        return Worth(words, flores * each, has_the_falta=True)
    if accepted:
        return Worth(f"{said}: {_flores(flores, each)}", flores * each)
    if calls[-2] == "contraflor":
        return Worth(f"{said}, {_REFUSED}: {_flores(flores, each)}", flores * each)
    words = f"{said}, {_REFUSED}: {_flores(flores - 1, each)} + {options.refused_contraflor}"
    return Worth(words, (flores - 1) * each + options.refused_contraflor)


def checked_flores(calls: Calls, accepted: bool, flores: int | None, players_a_side: int) -> int:
    if calls not in FLOR_CALLS:
        raise _refusal(FLOR, phrase("The calls are flor, then contraflor, the resto or both."))
    possible = flores_possible(calls, accepted, players_a_side)
    if flores is not None and flores not in possible:
        reason = phrase("With those calls this hand cannot have {n} flores.", n=flores)
        if players_a_side == 1:
            reason = phrase("This hand is one against one, so each side has one flor at most.")
        raise _refusal(FLOR, reason)
    return flores or possible[0]


def _flores(count: int, each: int) -> str:
    return f"flor {each}" if count == 1 else f"{count} flores × {each}"


def _refusal(article: str, reason: Phrase) -> Refusal:
    return Refusal("invalid_points", article, reason)
