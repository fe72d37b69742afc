"""The key with which push services know this installation (VAPID)."""

from base64 import urlsafe_b64encode

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tournaments.models import PushKey

_THE_ONLY_ROW = 1


def push_key() -> PushKey:
    """Made when it is first asked for."""
    if key := PushKey.objects.filter(id=_THE_ONLY_ROW).first():
        return key
    made = ec.generate_private_key(ec.SECP256R1())
    private = made.private_numbers().private_value.to_bytes(32)
    public = made.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    halves = {"private": _as_text(private), "public": _as_text(public)}
    return PushKey.objects.get_or_create(id=_THE_ONLY_ROW, defaults=halves)[0]


def _as_text(key: bytes) -> str:
    return urlsafe_b64encode(key).decode().rstrip("=")
