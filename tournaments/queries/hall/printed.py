"""Whether what was printed still leads here."""

from tournaments.models import Tournament


def outdated_origins(tournament: Tournament, origin: str) -> dict[str, str]:
    """By kind of document: the address that it carries, where that is another."""
    return {kind: was for kind, was in tournament.printed_origins.items() if was != origin}
