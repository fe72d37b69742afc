"""Keeping clubs, and the qualifiers of one group, apart in a draw."""
