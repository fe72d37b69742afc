"""The page that a phone opens, to show that it reaches the laptop."""

from dataclasses import dataclass
from typing import ClassVar

from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from tournaments.installation.laptop import links_stay_in_the_hall
from tournaments.services.hall.phone_test import note_phone
from tournaments.web.frame import Page, show


@dataclass(frozen=True)
class PhoneTestPage(Page):
    template: ClassVar[str] = "hall/phone_test.html"
    is_phone: bool
    is_hall_only: bool


@never_cache
@require_safe
def phone_test(request: HttpRequest) -> HttpResponse:
    is_phone = "Mobi" in request.headers.get("User-Agent", "")
    if is_phone:
        note_phone(split_domain_port(request.get_host())[0])
    return show(request, PhoneTestPage(is_phone, is_hall_only=links_stay_in_the_hall()))
