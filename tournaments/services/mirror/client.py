"""The laptop's connection to a server. It makes every one, since nothing can reach it."""

import contextlib
import ipaddress
import re
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, TypeVar

from django.conf import settings
from django.utils.translation import get_language
from pydantic import BaseModel, ValidationError

from tournaments.models.mirror import UNREACHABLE
from tournaments.services.mirror import protocol
from tournaments.services.problems import (
    Conflict,
    Malformed,
    NotAllowed,
    Problem,
    TooLarge,
    Unavailable,
)
from tournaments.text.wording import gettext as _

if TYPE_CHECKING:
    import httpx

_SECONDS_TO_CONNECT, _SECONDS_TO_ANSWER, _SECONDS_TO_SEND_IT_ALL = 5, 10, 120
_BYTES_STORED_IN_A_SECOND = 10_000
# Matched whole, since two parsers may not agree on which part of an address is the host.
_ADDRESS = re.compile(
    r"((?P<scheme>https?)://)?(?P<host>[a-z0-9]([a-z0-9.-]{0,150}[a-z0-9])?|\[[0-9a-f:]{2,39}\])"
    r"(?P<port>:[1-9][0-9]{0,4})?([/?#]\S*)?"
)
_KINDS: dict[int, type[Problem]] = {409: Conflict, 413: TooLarge, 429: Unavailable}

Answer = TypeVar("Answer", bound=BaseModel)


def may_connect() -> bool:
    """Where anyone can make an account, no address that a user gives is ever called."""
    return not settings.OPEN_SIGNUP


def _require_leave_to_connect() -> None:
    if not may_connect():
        said = _("This Tento is open to everyone, so it does not connect to other servers.")
        raise NotAllowed("mirrors_are_off", said)


def origin_in(typed: str) -> str:
    """The address of any of a server's pages will do."""
    _require_leave_to_connect()
    found = _ADDRESS.fullmatch(typed.strip().lower())
    if found is None or int((found["port"] or ":0")[1:]) > 65535:
        said = _("Type the server's address, as: tento.example.org")
        raise Malformed("invalid", said, field="server")
    is_here = _is_this_machine(found["host"])
    scheme = found["scheme"] or ("http" if is_here else "https")
    if scheme == "http" and not is_here:
        said = _("The server's address must begin with https://, or anyone on the way could read.")
        raise Malformed("insecure_server", said, field="server")
    return f"{scheme}://{found['host']}{found['port'] or ''}"


def _is_this_machine(host: str) -> bool:
    with contextlib.suppress(ValueError):
        return ipaddress.ip_address(host.strip("[]")).is_loopback
    return host == "localhost"


class _Refusal(BaseModel):
    class Error(BaseModel):
        code: str
        message: str
        tournament: str = ""

    error: Error


@dataclass(frozen=True, slots=True)
class ServerClient:
    origin: str
    token: str
    """An API token, a pairing code or a mirror's key."""

    def publish(self, publication: protocol.Publication) -> protocol.Grant:
        return self._ask("publications", publication, protocol.Grant, _SECONDS_TO_SEND_IT_ALL)

    def take(self, departure: protocol.Departure) -> protocol.Grant:
        return self._ask("departures", departure, protocol.Grant, _SECONDS_TO_SEND_IT_ALL)

    def deliver(self, delivery: protocol.Delivery) -> protocol.Receipt:
        return self._ask("deliveries", delivery, protocol.Receipt, _SECONDS_TO_ANSWER)

    def _ask(
        self, route: str, request: protocol.Message, kind: type[Answer], seconds: float
    ) -> Answer:
        import httpx  # here, as it takes memory and a server never connects

        _require_leave_to_connect()
        body = protocol.packed(request)
        headers = {
            "Authorization": f"Token {''.join(re.findall('[0-9A-Za-z]', self.token)) or 0}",
            "Accept-Language": get_language(),
            "Content-Type": "application/gzip",
            protocol.DIALECT_HEADER: str(protocol.DIALECT),
        }
        patience = seconds + len(body) / _BYTES_STORED_IN_A_SECOND
        try:
            response = _client_for(self.origin).post(
                f"/api/v1/holds/{route}/",
                content=body,
                headers=headers,
                timeout=httpx.Timeout(patience, connect=_SECONDS_TO_CONNECT),
            )
        except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
            raise self._unreachable() from error
        if response.is_server_error or response.status_code == httpx.codes.REQUEST_TIMEOUT:
            raise self._unreachable()
        try:
            if response.is_success:
                return kind.model_validate_json(response.content)
            refusal = _Refusal.model_validate_json(response.content).error
        except ValidationError as error:  # such as a Wi-Fi's own sign-in page
            said = _("What answers at {server} is not Tento. Check the address, and the internet.")
            raise Unavailable(
                "no_tento", said.format(server=self.origin), field="server"
            ) from error
        if refusal.code == "not_found":  # its release has no such route
            raise protocol.older_server()
        raise _KINDS.get(response.status_code, Malformed)(
            refusal.code[:40], refusal.message[:500], **_details_of(refusal)
        )

    def _unreachable(self) -> Unavailable:
        said = _("{server} does not answer. Check the internet, and the address.")
        return Unavailable(UNREACHABLE, said.format(server=self.origin))


def _details_of(refusal: _Refusal.Error) -> dict[str, str]:
    details = {"tournament": refusal.tournament} if refusal.tournament else {}
    return details | ({"field": "token"} if refusal.code == "wrong_token" else {})


@lru_cache(8)
def _client_for(origin: str) -> "httpx.Client":
    """It follows no redirect, and sends nothing in plain http through a proxy."""
    import httpx

    return httpx.Client(base_url=origin, trust_env=origin.startswith("https://"))
