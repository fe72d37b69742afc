"""Ways in, and who holds which link."""
