"""A match's record, and what follows from it."""
