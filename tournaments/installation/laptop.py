"""Whether this computer is the organizer's own."""

from django.conf import settings


def links_stay_in_the_hall() -> bool:
    """With no public address, they work only on this computer's own network."""
    return not settings.PUBLIC_URL


def is_a_laptop() -> bool:
    """Otherwise organizers are guests, and the machine is none of their business."""
    return links_stay_in_the_hall() and not settings.OPEN_SIGNUP


def may_be_kept_awake() -> bool:
    """Also a laptop behind a tunnel, which has a public address but needs no Redis."""
    return not (settings.REDIS_URL or settings.OPEN_SIGNUP)
