"""A date and a place, as players say them."""

from datetime import datetime

from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import get_language

from tournaments.models import Match
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _


def spell_date(moment: datetime | None, *, with_year: bool = False) -> str:
    """As "qui 04/03 20:00", in the tournament's time zone."""
    if moment is None:
        return _("no date yet")
    local = timezone.localtime(moment) if timezone.is_aware(moment) else moment
    weekday = date_format(local, "l")[:3]  # Django's own short "Sab" has no accent
    is_portuguese = get_language().startswith("pt")
    day = f"{local:%d/%m/%Y}" if with_year else f"{local:%d/%m}"
    return f"{weekday.lower() if is_portuguese else weekday} {day} {local:%H:%M}"


def when_and_where(match: Match) -> str:
    return dotted(spell_date(match.scheduled_at), match.where_played)
