"""Addresses for pages that are built by the thousand."""

from functools import lru_cache

from django.urls import reverse

_KEPT = 8192


@lru_cache(_KEPT)
def cached_reverse(route: str, *arguments: str | int) -> str:
    """`reverse`, remembered. It would otherwise be a sixth of the work of a player's page."""
    return reverse(route, args=arguments)
