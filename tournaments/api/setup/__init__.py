"""The routes about a tournament as a whole."""
