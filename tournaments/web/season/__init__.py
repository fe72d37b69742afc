"""A season's dates."""
