"""Truco. Articles are those of the 26-article Truco Paulista tournament regulation."""
