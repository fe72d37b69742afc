"""Screens are in Brazilian Portuguese unless the reader chose otherwise."""

from collections.abc import Mapping

from django.conf import settings


def chosen_language(cookies: Mapping[str, str]) -> str:
    chosen = cookies.get(settings.LANGUAGE_COOKIE_NAME, "")
    return chosen if chosen in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE
