"""Private links: the staff's, and each entry's."""

import secrets
from collections.abc import Sequence

from django.utils.crypto import get_random_string

from tournaments.models import Entry, LogEntry, Mirror, Role, Staff, Tournament
from tournaments.queries.accounts.referee_tables import last_table_of, missing_tables_warning
from tournaments.queries.accounts.roles import Actor, creator_of, staff_by_code
from tournaments.services.confirmation import UNASKED, Consent, Question, key_for, plain
from tournaments.services.problems import Conflict, NotAllowed, NotFound
from tournaments.services.rate_limits import WRONG_CODES
from tournaments.services.typed_text import clean_name
from tournaments.services.writing import Write, writing
from tournaments.text.spelling import fold_name
from tournaments.text.wording import gettext as _

OFFICIALS = (Role.REFEREE, Role.COMMITTEE, Role.ORGANIZER)
_CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # none that reads like another


def new_link_token() -> str:
    return secrets.token_hex(16)  # hex, as chat apps read `_` and a final `-` as formatting


def new_code() -> str:
    return get_random_string(8, _CODE_LETTERS)


def new_link(tournament: Tournament, role: str, name: str, **fields: object) -> Staff:
    """Unsaved. A code is too short to stand for an organizer."""
    code = None if role == Role.ORGANIZER else new_code()
    return Staff(
        tournament=tournament,
        role=role,
        name=name[:150],
        token=new_link_token(),
        code=code,
        **fields,
    )


def invite_official(
    tournament_id: int,
    actor: Actor,
    name: str,
    role: str = Role.REFEREE,
    tables: Sequence[int] = (),
    consent: Consent = UNASKED,
) -> Staff:
    """A referee, a member of the committee, or another organizer."""
    with writing(tournament_id, actor) as write:
        _check_creator(write, role)
        name, staff = clean_name(name, "name"), write.tournament.staff
        if fold_name(name) in map(
            fold_name, staff.filter(role=role, revoked=False).values_list("name", flat=True)
        ):
            message = _(
                "Someone in that role is already called {name}. Add a surname or a nickname."
            )
            raise Conflict("name_taken", message.format(name=name), field="name")
        limit = sorted(set(tables)) if role == Role.REFEREE else []
        _ask_about_missing_tables(write, consent, name, limit)
        invited = new_link(write.tournament, role, name, tables=limit)
        invited.save()
        write.log(LogEntry.Kind.STAFF, staff=invited.id, name=name, role=role, tables=limit)
    return invited


def limit_referee(
    tournament_id: int,
    actor: Actor,
    staff_id: int,
    tables: Sequence[int],
    consent: Consent = UNASKED,
) -> Staff:
    """With no tables, a head referee."""
    with writing(tournament_id, actor) as write:
        referee = _official(write, staff_id, [Role.REFEREE])
        referee.tables = sorted(set(tables))
        _ask_about_missing_tables(write, consent, referee.name, referee.tables)
        referee.save()
        write.log(LogEntry.Kind.STAFF, staff=referee.id, tables=referee.tables)
    return referee


def revoke_official(
    tournament_id: int, actor: Actor, staff_id: int, consent: Consent = UNASKED
) -> None:
    with writing(tournament_id, actor) as write:
        official = _official(write, staff_id, OFFICIALS)
        _check_creator(write, official.role)
        if official == creator_of(write.tournament):
            raise Conflict("founder", _("Whoever created the tournament cannot be removed."))
        if Mirror.objects.filter(organizer=official).exists():
            said = _("{name} answers for this tournament on the server. Hand it back first.")
            raise Conflict("holds_the_mirror", said.format(name=official.name))
        consent.require(_revocation_question(official))
        official.revoked = True
        official.save()
        write.log(LogEntry.Kind.STAFF_REVOKED, staff=staff_id)


def link_by_code(typed: str, address: str) -> Staff:
    """Only wrong codes count against an address, but past the limit no code is looked at."""
    WRONG_CODES.check(address)
    link = staff_by_code(typed)
    if link is None:
        WRONG_CODES.spend(address)
        message = _("There is no such code. It has 8 letters and digits.")
        raise NotFound("not_found", message, field="code")
    return link


def give_link(write: Write, entry: Entry) -> Staff:
    """Any earlier link of the entry's stops working."""
    entry.links.update(revoked=True)
    link = new_link(write.tournament, Role.PLAYER, entry.name, entry=entry)
    link.save()
    return link


def _ask_about_missing_tables(
    write: Write, consent: Consent, name: str, tables: Sequence[int]
) -> None:
    if warning := missing_tables_warning(tables, last_table_of(write.tournament)):
        question = Question(
            key=key_for("missing-tables", name, warning),
            title=_("Give {name} tables that the hall does not have?").format(name=name),
            confirm_label=_("Save anyway"),
            passages=plain(warning),
            is_grave=True,
        )
        consent.require(question)


def _revocation_question(official: Staff) -> Question:
    title = (
        _("Remove {name} as an organizer?") if official.organizes else _("Revoke {name}'s link?")
    )
    said = _(
        "Their access ends at once, even on a phone that has the page open. What they entered "
        "stays. To come back, they will need a new link."
    )
    return Question(
        key=key_for("revoke", official.id),
        title=title.format(name=official.name),
        confirm_label=_("Remove") if official.organizes else _("Revoke the link"),
        passages=plain(said),
        is_grave=True,
    )


def _check_creator(write: Write, role: str) -> None:
    if role == Role.ORGANIZER and write.author != creator_of(write.tournament):
        message = _("Only whoever created the tournament adds or removes organizers.")
        raise NotAllowed("not_allowed", message)


def _official(write: Write, staff_id: int, roles: Sequence[Role]) -> Staff:
    official = write.tournament.staff.filter(id=staff_id, role__in=roles).first()
    if official is None:
        raise NotFound("not_found", _("There is no such referee."))
    return official
