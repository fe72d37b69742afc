"""Formats in which a defeat puts an entry out, or sends it down."""
