"""Truco gaudério: the Truco of the south, with envido and flor, on the Spanish deck."""
