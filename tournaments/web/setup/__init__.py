"""Creating a tournament, and its settings."""
