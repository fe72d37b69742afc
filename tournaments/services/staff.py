"""Referees' private links."""

import secrets

from django.utils.translation import gettext as _

from tournaments.models import LogEntry, Role, Staff
from tournaments.queries.roles import Actor
from tournaments.services.names import clean_name
from tournaments.services.problems import Conflict, NotFound
from tournaments.services.writing import writing


def new_link_token() -> str:
    return secrets.token_hex(16)  # hex, as chat apps read `_` and a final `-` as formatting


def invite_referee(tournament_id: int, actor: Actor, name: str) -> Staff:
    with writing(tournament_id, actor) as write:
        name = clean_name(name, "name")
        if write.tournament.staff.filter(role=Role.REFEREE, name__iexact=name, revoked=False):
            message = _("There is already a referee called {name}. Add a surname or a nickname.")
            raise Conflict("name_taken", message.format(name=name), field="name")
        referee = write.tournament.staff.create(
            role=Role.REFEREE, name=name, token=new_link_token()
        )
        write.log(LogEntry.Kind.STAFF, staff=referee.id, name=name, role=referee.role)
    return referee


def revoke_referee(tournament_id: int, actor: Actor, referee_id: int) -> None:
    with writing(tournament_id, actor) as write:
        if not write.tournament.staff.filter(id=referee_id, role=Role.REFEREE).update(revoked=True):
            raise NotFound("not_found", _("There is no such referee."))
        write.log(LogEntry.Kind.STAFF_REVOKED, staff=referee_id)
