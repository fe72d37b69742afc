"""Consoles, score sheets and appeals."""
