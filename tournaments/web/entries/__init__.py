"""Signing up, lists and the desk."""
