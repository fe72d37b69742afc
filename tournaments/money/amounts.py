"""Money is counted in whole centavos."""

from decimal import Decimal

from django.template.defaultfilters import floatformat


def reais(centavos: int) -> str:
    return "-" * (centavos < 0) + "R$\u00a0" + figure(abs(centavos))


def figure(centavos: int) -> str:
    """In reais, with no sign of the currency."""
    return floatformat(Decimal(centavos) / 100, "2g")
