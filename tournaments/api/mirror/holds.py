"""What a laptop's Tento asks of a server's. It is between those two, and no part of the API."""

from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from pydantic import BaseModel
from rest_framework.authentication import get_authorization_header
from rest_framework.request import Request
from rest_framework.views import APIView

from tournaments.installation.addresses import client_address
from tournaments.services.mirror import holds, protocol, receiving
from tournaments.services.mirror.pairing import Caller, caller_behind


@extend_schema(exclude=True)
class _FromALaptop(APIView):
    """Who asks is known before the body is unpacked."""

    authentication_classes = permission_classes = ()

    def token(self) -> str:
        protocol.require_the_same_dialect(self.request.headers.get(protocol.DIALECT_HEADER, ""))
        token = get_authorization_header(self.request).decode("latin-1").removeprefix("Token ")
        return "".join(filter(str.isalnum, token))

    def caller(self) -> Caller:
        return caller_behind(self.token(), client_address(self.request))


def _answer(said: BaseModel) -> HttpResponse:
    return HttpResponse(said.model_dump_json(), content_type="application/json")


class Publications(_FromALaptop):
    def post(self, request: Request) -> HttpResponse:
        caller = self.caller()
        publication = protocol.read_request(protocol.Publication, protocol.unpacked(request.body))
        return _answer(holds.accept_publication(caller, publication))


class Departures(_FromALaptop):
    def post(self, request: Request) -> HttpResponse:
        caller = self.caller()
        departure = protocol.read_request(protocol.Departure, protocol.unpacked(request.body))
        return _answer(holds.let_depart(caller, departure))


class Deliveries(_FromALaptop):
    def post(self, request: Request) -> HttpResponse:
        hold = receiving.hold_opened_by(self.token())
        return _answer(receiving.receive(hold, request.body))
