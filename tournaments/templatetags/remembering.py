"""Components that are drawn once, for pages that are built again and again with little changed."""

import pickle
from collections.abc import Hashable
from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.safestring import SafeString

from tournaments.text.wording import wording_in_use

KEPT_DRAWINGS = 256

register = template.Library()


@register.simple_tag
def include_remembered(name: str, **values: object) -> SafeString:
    """As `include ... only`, for a component that shows nothing but the values that it is given.

    Give it no model, since what it read through a relation would not be noticed changing.
    """
    reader = wording_in_use(), timezone.get_current_timezone_name()
    return _drawn(name, pickle.dumps(values), reader)


@lru_cache(KEPT_DRAWINGS)
def _drawn(name: str, values: bytes, _reader: Hashable) -> SafeString:
    """`_reader` only keeps the drawings of different readers apart."""
    return render_to_string(name, pickle.loads(values))
