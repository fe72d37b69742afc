"""A Pix code to scan or to copy."""

from dataclasses import dataclass

from tournaments.models import Tournament
from tournaments.money.amounts import reais


@dataclass(frozen=True, slots=True)
class Pix:
    code: str
    amount: str
    receiver: str


def pix_for(tournament: Tournament, centavos: int | None, reference: str = "") -> Pix | None:
    code = tournament.pix_code_for(centavos or 0, reference)
    return Pix(code, reais(centavos or 0), tournament.pix_name) if code else None
