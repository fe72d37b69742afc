"""The routes between a laptop and its server."""
