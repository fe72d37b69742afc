"""Who keeps personal data here, what, why and for how long."""

from dataclasses import dataclass
from datetime import timedelta
from typing import ClassVar

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from tournaments.services.installation import backups, jobs
from tournaments.text.wording import gettext as _
from tournaments.web.frame import Page, show


@dataclass(frozen=True)
class PrivacyPage(Page):
    template: ClassVar[str] = "privacy/notice.html"
    keeper: str
    is_on_a_server: bool
    job_hours: int
    backups_kept: int
    shows_unattended: bool


@require_safe
def notice(request: HttpRequest) -> HttpResponse:
    page = PrivacyPage(
        keeper=who_keeps_the_data(),
        is_on_a_server=bool(settings.PUBLIC_URL),
        job_hours=jobs.KEPT_FOR // timedelta(hours=1),
        backups_kept=backups.KEPT,
        shows_unattended=getattr(request.user, "is_superuser", False),
    )
    return show(request, page)


def who_keeps_the_data() -> str:
    if settings.DATA_KEEPER:
        return _("The data is kept by: {keeper}.").format(keeper=settings.DATA_KEEPER.rstrip("."))
    if settings.PUBLIC_URL:
        return _("The data is kept by whoever runs {address}.").format(address=settings.PUBLIC_URL)
    return _("The data is kept by the organizer, on their own computer.")
