"""Private links: referees', the committee's and each entry's."""

import secrets
from collections.abc import Sequence

from django.utils.translation import gettext as _

from tournaments.models import Entry, LogEntry, Role, Staff
from tournaments.models.entry import fold_name
from tournaments.queries.roles import Actor
from tournaments.services.names import clean_name
from tournaments.services.problems import Conflict, NotFound
from tournaments.services.writing import Write, writing

OFFICIALS = (Role.REFEREE, Role.COMMITTEE)


def new_link_token() -> str:
    return secrets.token_hex(16)  # hex, as chat apps read `_` and a final `-` as formatting


def invite_official(
    tournament_id: int,
    actor: Actor,
    name: str,
    role: str = Role.REFEREE,
    tables: Sequence[int] = (),
) -> Staff:
    """A referee, or a member of the committee."""
    with writing(tournament_id, actor) as write:
        name, staff = clean_name(name, "name"), write.tournament.staff
        if fold_name(name) in map(
            fold_name, staff.filter(role=role, revoked=False).values_list("name", flat=True)
        ):
            message = _(
                "Someone in that role is already called {name}. Add a surname or a nickname."
            )
            raise Conflict("name_taken", message.format(name=name), field="name")
        limit = sorted(set(tables)) if role == Role.REFEREE else []
        invited = staff.create(role=role, name=name, tables=limit, token=new_link_token())
        write.log(LogEntry.Kind.STAFF, staff=invited.id, name=name, role=role, tables=limit)
    return invited


def limit_referee(
    tournament_id: int, actor: Actor, referee_id: int, tables: Sequence[int]
) -> Staff:
    """With no tables, a head referee."""
    with writing(tournament_id, actor) as write:
        referee = _official(write, referee_id, [Role.REFEREE])
        referee.tables = sorted(set(tables))
        referee.save()
        write.log(LogEntry.Kind.STAFF, staff=referee.id, tables=referee.tables)
    return referee


def revoke_official(tournament_id: int, actor: Actor, referee_id: int) -> None:
    with writing(tournament_id, actor) as write:
        official = _official(write, referee_id, OFFICIALS)
        official.revoked = True
        official.save()
        write.log(LogEntry.Kind.STAFF_REVOKED, staff=referee_id)


def give_link(write: Write, entry: Entry) -> Staff:
    """Any earlier link of the entry's stops working."""
    entry.links.update(revoked=True)
    return write.tournament.staff.create(
        role=Role.PLAYER, name=entry.name[:150], entry=entry, token=new_link_token()
    )


def _official(write: Write, staff_id: int, roles: Sequence[Role]) -> Staff:
    official = write.tournament.staff.filter(id=staff_id, role__in=roles).first()
    if official is None:
        raise NotFound("not_found", _("There is no such referee."))
    return official
