"""Every QR code that Tento shows or prints."""

import segno


def make_qr_code(content: str) -> segno.QRCode:
    """Phones read the bytes as UTF-8, where the standard's default is Latin-1."""
    return segno.make_qr(content, error="M", mode="byte", encoding="utf-8")
