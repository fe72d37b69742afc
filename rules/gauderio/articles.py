"""No book governs this Truco, so articles number the regulation that Tento prints."""

from rules.counted.articles import CARDS, COUNT, PLAY, VICTORY

TRICKS, TESTA = f"{PLAY} I", f"{PLAY} II"
ENVIDO, FLOR, TRUCO = "3 I", "3 II", "3 III"

__all__ = ["CARDS", "COUNT", "ENVIDO", "FLOR", "TESTA", "TRICKS", "TRUCO", "VICTORY"]
