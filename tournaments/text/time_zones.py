"""The time zones that a tournament can be in."""

from functools import cache
from zoneinfo import available_timezones

BRAZILS = {
    "America/Sao_Paulo": "Brasília (UTC-3)",
    "America/Manaus": "AM, MS, MT, RO e RR (UTC-4)",
    "America/Rio_Branco": "Acre (UTC-5)",
    "America/Noronha": "Fernando de Noronha (UTC-2)",
}


@cache
def time_zones() -> frozenset[str]:
    """Debian's own files add one that stands for the machine's, which no browser knows."""
    return frozenset(available_timezones() - {"localtime", "Factory"})
