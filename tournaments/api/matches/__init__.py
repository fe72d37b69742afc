"""The routes about what happens at a table."""
