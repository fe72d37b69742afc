"""What a request agrees to, and the preview that it may ask for instead."""

from collections.abc import Callable
from typing import Any

from rest_framework.response import Response

from tournaments.api.serializers import EffectsSerializer
from tournaments.services.confirmation import Consent
from tournaments.services.effects import effects_of

CONSENT_FIELDS = ("cascade", "keep_draw", "preview")
OR_A_PREVIEW = {200: EffectsSerializer}
"""For the schema of a route whose own success has another status."""


def take_consent(body: dict[str, Any]) -> Consent:
    """Takes its fields out of the body."""
    return Consent(
        cascade=body.pop("cascade", ()),
        is_preview=body.pop("preview", False),
        keeps_draw=body.pop("keep_draw", False),
    )


def preview(tournament_id: int, write: Callable[[], object]) -> Response:
    return Response(EffectsSerializer({"effects": effects_of(tournament_id, write)}).data)
