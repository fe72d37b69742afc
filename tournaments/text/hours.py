"""An hour that may be on another day."""

from datetime import datetime

from django.utils import timezone


def hour_with_its_day(moment: datetime | None) -> str:
    """Today goes without saying."""
    local = timezone.localtime(moment)
    return f"{local:%H:%M}" if local.date() == timezone.localdate() else f"{local:%H:%M (%d/%m)}"
