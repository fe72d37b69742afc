"""What an organizer may choose. Regulations differ, so every figure is here."""

from collections.abc import Sequence
from typing import Annotated, ClassVar

from pydantic import Field

from rules.counted.options import CountedOptions
from rules.game import HouseRule
from rules.phrases import phrase
from rules.sanctions import Sanction

TARGET, TARGET_ONE_AGAINST_ONE = 24, 18
Figure = Annotated[int, Field(ge=1, le=99)]


class GauderioOptions(CountedOptions):
    sanctions: ClassVar[Sequence[Sanction]] = (
        *(Sanction.NOTE, Sanction.WARNING, Sanction.FORFEIT, Sanction.TAKE_BACK, Sanction.AWARD),
        *(Sanction.VOID_HAND, Sanction.HAND, Sanction.GAME, Sanction.MATCH, Sanction.DISQUALIFY),
    )

    target: Annotated[int, Field(ge=2, le=99)] | None = None
    plain_hand: Figure = 1
    truco: Figure = 2
    retruco: Figure = 3
    vale_quatro: Figure = 4
    envido: Figure = 2
    real_envido: Figure = 3
    refused_envido: Figure = 1
    flor: bool = True
    each_flor: Figure = 3
    achico: Figure = 4
    refused_contraflor: Annotated[int, Field(ge=0, le=99)] = 1
    testa_until: Figure | None = 18
    testa_falta: Figure = 6

    @property
    def ladder(self) -> tuple[int, ...]:
        """What the tricks are worth, by the number of calls accepted."""
        return self.plain_hand, self.truco, self.retruco, self.vale_quatro


HOUSE_RULES = (
    HouseRule("target", phrase("Tentos that win a game. Empty: 24, or 18 one against one")),
    HouseRule("plain_hand", phrase("A hand with no truco")),
    HouseRule("truco", phrase("Truco")),
    HouseRule("retruco", phrase("Retruco")),
    HouseRule("vale_quatro", phrase("Vale quatro")),
    HouseRule("envido", phrase("Envido")),
    HouseRule("real_envido", phrase("Real envido")),
    HouseRule("refused_envido", phrase("An envido that is refused at the first call")),
    HouseRule(
        "flor", phrase("The flor"), {True: phrase("Is played"), False: phrase("Is not played")}
    ),
    HouseRule("each_flor", phrase("Each flor")),
    HouseRule("achico", phrase("Com flor me achico")),
    HouseRule("refused_contraflor", phrase("In a refused contraflor, the flor that backed down")),
    HouseRule(
        "testa_until", phrase("With trios, the score that ends the testas. Empty: no testas")
    ),
    HouseRule("testa_falta", phrase("The most that a falta is worth in a testa")),
    HouseRule("penalty", phrase("Tentos that an infraction gives, unless it says otherwise")),
)
