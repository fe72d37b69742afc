"""Changing what a tournament shows off."""
