"""These games have no official book, so articles number the regulation that Tento prints."""

from rules.game import Articles

CARDS, PLAY, MELDS, COUNT, VICTORY = "1", "2", "3", "4", "5"
INFRACTIONS = "8"
ARTICLES = Articles(victory=VICTORY, clock="6", substitution="7", referee="9", unforeseen="10")
