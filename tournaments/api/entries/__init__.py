"""The routes about who takes part."""
