"""All that an account holds, as one ZIP."""

import json
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from allauth.account.models import EmailAddress
from axes.models import AccessLog
from django.contrib.auth.models import User
from django.core.serializers.json import DjangoJSONEncoder

from rules.game import Json
from tournaments.documents.archive.export import archive_file
from tournaments.models import ApiToken, Circuit, Staff, Tournament
from tournaments.queries.accounts.organizers import name_of
from tournaments.queries.privacy.accounts import circuits_of, tournaments_of


def write_account(user: User, target: IO[bytes]) -> None:
    """Only one tournament is in memory at a time."""
    with ZipFile(target, "w", ZIP_DEFLATED) as bundle:
        bundle.writestr("account.json", _as_json(_account(user)))
        for tournament in [*tournaments_of(user).only("slug", "binned_at")]:
            bundle.writestr(_path("tournaments", tournament), archive_file(tournament))
        for circuit in circuits_of(user):
            bundle.writestr(_path("circuits", circuit), _as_json(_circuit(circuit)))


def _path(folder: str, held: Tournament | Circuit) -> str:
    return f"{'bin/' if held.binned_at else ''}{folder}/{held.slug}.json"


def _account(user: User) -> Json:
    """With no password's hash and no token, which would open it."""
    roles = Staff.objects.filter(user=user).values_list(
        "tournament__slug", "role", "name", "revoked"
    )
    logins = AccessLog.objects.filter(username=user.username).order_by("id")
    return {
        "name": name_of(user),
        "username": user.username,
        "created_at": user.date_joined,
        "last_login": user.last_login,
        "owns_the_server": user.is_superuser,
        "addresses": [*EmailAddress.objects.filter(user=user).values("email", "verified")],
        "api_tokens": [*ApiToken.objects.filter(user=user).values("name", "created_at")],
        "logins": [*logins.values("attempt_time", "ip_address", "user_agent")],
        "roles": [
            {"tournament": slug, "role": role, "name": name, "revoked": revoked}
            for slug, role, name, revoked in roles
        ],
    }


def _circuit(circuit: Circuit) -> Json:
    tournaments = Tournament.with_binned.filter(circuits=circuit).order_by("created_at", "id")
    return {
        "slug": circuit.slug,
        "name": circuit.name,
        "points": circuit.points,
        "tournaments": [*tournaments.values_list("slug", flat=True)],
        "by": circuit.by,
        "best": circuit.best,
        "people": circuit.people,
        "aliases": circuit.aliases,
    }


def _as_json(document: Json) -> str:
    return json.dumps(document, cls=DjangoJSONEncoder, ensure_ascii=False, indent=2)
