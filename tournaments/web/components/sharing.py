"""Passing a link on: by WhatsApp, or by copying it."""

from dataclasses import dataclass
from urllib.parse import quote


@dataclass(frozen=True, slots=True)
class SharedLink:
    id: str
    """Of the box that shows it."""
    address: str
    whatsapp_url: str


def shared_link(box_id: str, address: str, introduction: str) -> SharedLink:
    return SharedLink(box_id, address, whatsapp_url(f"{introduction}\n{address}"))


def whatsapp_url(text: str) -> str:
    """It opens the app itself. A wa.me address would show a private link to a web server."""
    return f"whatsapp://send?text={quote(text, safe='')}"
