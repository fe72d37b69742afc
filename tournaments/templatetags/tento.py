"""Small helpers that every template may use."""

import json
from collections.abc import Mapping
from datetime import datetime

import segno
from django import template
from django.utils import timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from rules.game import Ruleset
from rules.phrases import Phrase, Voice, spell_score
from rules.terms import Terms
from scoring import Record
from tournaments.queries.roles import home_of
from tournaments.queries.titles import duration, group_title, reais, spell_terms, stage_title

register = template.Library()
register.filter("as_json", json.dumps)
register.filter(duration)
register.filter(reais)
register.filter("terms", spell_terms)
register.filter("words", lambda text: text.split())
register.filter("counted", lambda count: range(count))
register.filter(home_of)
register.filter(group_title)
register.filter(stage_title)
register.filter("score", spell_score)


@register.simple_tag
def icon(name: str, kind: str = "icon") -> SafeString:
    return format_html('<svg class="{}" aria-hidden="true"><use href="#i-{}"/></svg>', kind, name)


@register.simple_tag
def article(number: str | None) -> str:
    return format_html('<span class="art">Art. {}</span>', number) if number else ""


@register.simple_tag
def beans(points: int, target: int | None) -> str:
    """The points again as seeds on the table, where they are few."""
    if target is None or not 0 <= points <= target <= 15:
        return ""
    seeds = '<i class="on"></i>' * points + "<i></i>" * (target - points)
    return format_html('<span class="beans" aria-hidden="true">{}</span>', mark_safe(seeds))


@register.simple_tag
def qr_code(address: str) -> SafeString:
    drawing = segno.make_qr(address).svg_inline(omitsize=True, border=2, title=_("QR code"))
    return mark_safe(drawing)


@register.filter
def say(said: Phrase, voice: Voice | None = None) -> str:
    return (voice or Voice(_)).say(said)


@register.filter
def at(items: list[object], index: int) -> object:
    return items[index] if index < len(items) else None


@register.filter(expects_localtime=True)
def soon(at: datetime) -> str:
    return f"{at:%H:%M}" if at.date() == timezone.localdate() else f"{at:%H:%M (%d/%m)}"


@register.filter
def moment(iso_time: str) -> datetime:
    return datetime.fromisoformat(iso_time)


@register.filter
def get(typed: Mapping[str, str], name: str) -> str:
    return typed.get(name, "")


@register.filter
def pad_templates(ruleset: Ruleset) -> list[str]:
    return [f"referee/games/{ruleset.game}_pad.html", "referee/pad_points.html"]


@register.filter
def blank_console(ruleset: Ruleset) -> object:
    """The buttons of a game's first hand, which a phone with no connection offers at any score."""
    record = Record(Terms.of(ruleset, {}))
    return record.state.game.console(record.offers())


@register.simple_tag
def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))
