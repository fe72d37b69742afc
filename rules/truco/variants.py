"""Other Trucos on the same engine. They borrow the Paulista regulation's articles."""

from rules.phrases import translatable
from rules.truco.paulista import PAULISTA

_OLD_MANILHAS = ("4p", "7c", "Ae", "7o")
_ON_TEN = tuple(
    each.model_copy(update={"title": translatable("Called truco on 10")})
    if each.code == "raise_at_eleven"
    else each
    for each in PAULISTA.offences
)

VARIANTS = tuple(
    PAULISTA.model_copy(update=changes)
    for changes in (
        {
            "name": "truco-mineiro",
            "title": "Truco Mineiro",
            "fixed_manilhas": _OLD_MANILHAS,
            "ladder": (2, 4, 6, 10, 12),
            "offences": _ON_TEN,
        },
        {
            "name": "truco-manilha-velha",
            "title": "Truco de manilha velha",
            "fixed_manilhas": _OLD_MANILHAS,
        },
        {
            "name": "truco-limpo",
            "title": "Truco de baralho limpo",
            "ranks": ("Q", "J", "K", "A", "2", "3"),
        },
    )
)

SECOND_VERSIONS = tuple(each.model_copy(update={"version": 2}) for each in (PAULISTA, *VARIANTS))
"""Nobody wins on time by their own foul. See `replays_the_leaders_foul`."""
