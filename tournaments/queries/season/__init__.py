"""A league played over weeks."""
