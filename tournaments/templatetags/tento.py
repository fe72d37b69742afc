"""The few tags and filters that every template may use."""

import json
from collections.abc import Sequence
from typing import TypeVar

from django import template
from django.forms.utils import flatatt
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from rules.phrases import Phrase, Voice
from tournaments.documents.qr_codes import make_qr_code
from tournaments.text.wording import gettext

Item = TypeVar("Item")

register = template.Library()
register.filter("as_json", json.dumps)


@register.simple_tag
def say(message: str, **values: object) -> SafeString:
    """Translates a sentence and fills in its {placeholders}, which are escaped."""
    return format_html(gettext(message), **values) if values else mark_safe(gettext(message))


@register.filter
def said(phrase: Phrase, voice: Voice | None = None) -> str:
    """For a game's own templates, whose presenters are in `rules/` and speak in phrases."""
    return (voice or Voice(gettext)).say(phrase)


@register.filter
def at(items: Sequence[Item], index: int) -> Item:
    """For a game's own templates, which know a side or a seat only by its index."""
    return items[index]


@register.filter
def words(text: str) -> list[str]:
    return text.split()


@register.simple_tag
def attributes(given: dict[str, object]) -> SafeString:
    """None and False leave an attribute out."""
    return flatatt(given)


@register.simple_tag
def icon(name: str, kind: str = "icon") -> str:
    """From components/frame/sprite.html. With no name it is nothing."""
    drawing = '<svg class="{}" aria-hidden="true"><use href="#i-{}"/></svg>'
    return format_html(drawing, kind, name) if name else ""


@register.simple_tag
def article(number: str | None) -> str:
    return format_html('<span class="art">Art. {}</span>', number) if number else ""


@register.simple_tag
def qr_code(address: str) -> SafeString:
    drawing = make_qr_code(address).svg_inline(omitsize=True, border=2, title=gettext("QR code"))
    return mark_safe(drawing)
