"""The games' rules, in pure Python: cards, events, infractions and one package per game."""
