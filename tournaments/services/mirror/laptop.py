"""What an organizer does with a mirror, on the laptop."""

import threading
from contextlib import suppress

from django.db import transaction

from tournaments.documents.archive.comparing import RowHashes
from tournaments.documents.archive.field_types import DamagedArchiveError
from tournaments.models import LogEntry, Mirror, Role, Staff, Tournament
from tournaments.models.tournament import Custody
from tournaments.queries.accounts.roles import Actor, staff_in
from tournaments.queries.mirror.status import trouble_of
from tournaments.services.confirmation import Consent
from tournaments.services.installation.clock_jumps import clock_reading
from tournaments.services.mirror import protocol, questions
from tournaments.services.mirror.client import ServerClient, origin_in
from tournaments.services.mirror.sending import sender_for
from tournaments.services.mirror.states import NO_FAULT, State, current_row, follow_state
from tournaments.services.mirror.transfer import Incoming, read_incoming, store_incoming, whole_of
from tournaments.services.problems import Conflict, NotFound, Problem, Unavailable
from tournaments.services.setup.tournaments import creator_for
from tournaments.services.writing import require_custody, require_role, writing
from tournaments.text.wording import gettext as _

_one_move_at_a_time = threading.Lock()
"""So that a second tap finds the first one's work done."""


def mirror_of(tournament_id: int) -> Mirror:
    mirror = Mirror.objects.filter(tournament=tournament_id).select_related("tournament").first()
    if mirror is None:
        raise NotFound("no_mirror", _("This tournament has no mirror."))
    return mirror


def publish(
    tournament_id: int,
    actor: Actor,
    server: str,
    token: str,
    consent: Consent,
    *,
    replace: bool = False,
) -> Mirror:
    """With `replace`, a copy that the server has already goes to its bin."""
    client = ServerClient(origin_in(server), token)
    with _one_move_at_a_time:
        tournament = Tournament.objects.get(id=tournament_id)
        organizer = require_role(tournament, actor)
        mirror = Mirror.objects.filter(tournament=tournament).first()
        # A copy that was left behind may still replace the server's, but never unasked.
        if not (mirror and mirror.state in Mirror.ENDED and (replace or consent.can_be_asked)):
            require_custody(tournament)
        if mirror:
            if mirror.server != client.origin:
                said = _("This tournament is mirrored at {server} already.")
                raise Conflict("already_mirrored", said.format(server=mirror.server))
            if mirror.state == State.SENDING and not mirror.fault:
                return mirror_of(tournament_id)
        whole, hashes = whole_of(organizer)
        try:
            grant = client.publish(protocol.Publication(tournament=whole, replace=replace))
        except Conflict as refusal:
            if refusal.code != "already_there":
                raise
            if not consent.can_be_asked:
                raise Conflict(refusal.code, refusal.message, confirm_with="replace") from refusal
            consent.require(questions.about_overwriting(refusal.message, tournament))
            grant = client.publish(protocol.Publication(tournament=whole, replace=True))
        with writing(tournament_id, actor, wherever_held=True) as write:
            mirror = _start(write.person, client, grant, State.SENDING, hashes)
            write.tournament.version = max(write.tournament.version, grant.stamp.version + 1)
            follow_state(write, State.SENDING)
            write.log(LogEntry.Kind.CUSTODY, step="published")
            write.change_layout()
        return _after_a_first_try(mirror)


def take(actor: Actor, server: str, token: str, slug: str, consent: Consent) -> Tournament:
    creator_for(actor)
    client = ServerClient(origin_in(server), token)
    with _one_move_at_a_time:
        try:
            seen = _incoming(client.take(protocol.Departure(slug=slug, only_looks=True)), actor)
        except Conflict as refusal:
            return _held_here_already(refusal, client, actor)
        if seen.earlier:
            consent.require(questions.about_taking_again(seen))
        try:
            grant = client.take(protocol.Departure(slug=slug))
        except Unavailable as failure:  # the server may have let it go, and now waits
            advice = _("Try again with the same code, or take it back on the server.")
            raise Unavailable(failure.code, f"{failure.message} {advice}") from failure
        incoming = _incoming(grant, actor)
        with protocol.refusing_damage(), transaction.atomic():
            organizer = store_incoming(incoming, actor.user_id, Custody.WITH_A_SERVER)
            _whole, hashes = whole_of(organizer)
            hashes.settings.update(incoming.archive["tournament"])  # its versions may differ here
            mirror = _start(organizer, client, grant, State.ARRIVING, hashes)
        return _after_a_first_try(mirror).tournament


def _incoming(grant: protocol.Grant, actor: Actor) -> Incoming:
    with protocol.refusing_damage():
        if grant.tournament is None:
            raise DamagedArchiveError("the answer is empty")
        return read_incoming(grant.tournament, actor)


def _held_here_already(refusal: Conflict, client: ServerClient, actor: Actor) -> Tournament:
    """Or else the refusal stands."""
    slug = refusal.details.get("tournament")
    here = Mirror.objects.filter(server=client.origin, slug=slug, tournament__binned_at=None)
    mirror = here.filter(state=State.SENDING).first()
    if mirror is None or not staff_in(mirror.tournament, actor, Role.ORGANIZER):
        raise refusal
    return mirror.tournament


def _start(
    organizer: Staff,
    client: ServerClient,
    grant: protocol.Grant,
    state: Mirror.State,
    hashes: RowHashes,
) -> Mirror:
    granted = {"server": client.origin, "slug": grant.slug, "key": grant.key or client.token}
    sent = {"runs": {grant.stamp.run: grant.stamp.version}, "sent_version": grant.stamp.version}
    mirror, _is_new = Mirror.objects.update_or_create(
        tournament=organizer.tournament,
        defaults={"organizer": organizer, "state": state, **granted, **sent, **NO_FAULT},
    )
    sender_for(mirror).remember(grant.stamp, hashes)
    return mirror


def _after_a_first_try(mirror: Mirror) -> Mirror:
    with suppress(Problem):  # the background goes on trying, and the dashboard says so
        sender_for(mirror).catch_up(mirror)
    return mirror_of(mirror.tournament_id)


def hand_back(tournament_id: int, actor: Actor, consent: Consent) -> None:
    """With no line to the server nothing changes, and play goes on here."""
    mirror = mirror_of(tournament_id)
    require_role(mirror.tournament, actor)
    if mirror.state == State.SENDING:
        consent.require(questions.about_handing_back(mirror))
    with _one_move_at_a_time:
        if (mirror := _caught_up(mirror)).state == State.SENDING:
            with writing(tournament_id, actor) as write:
                current_row(mirror).update(state=State.LEAVING)
                follow_state(write, State.LEAVING)
                write.log(LogEntry.Kind.CUSTODY, step="returned")
            with suppress(Unavailable):
                _caught_up(mirror)
    mirror = mirror_of(tournament_id)
    if mirror.state != State.RETURNED:
        kind = Unavailable if mirror.state == State.LEAVING else Conflict
        code = "held_elsewhere" if mirror.state == State.RECLAIMED else mirror.state
        raise kind(code, trouble_of(mirror))


def _caught_up(mirror: Mirror) -> Mirror:
    if mirror_of(mirror.tournament_id).state not in Mirror.ENDED:
        sender_for(mirror).catch_up(mirror)
    return mirror_of(mirror.tournament_id)


def cut_off(tournament_id: int, actor: Actor, consent: Consent) -> None:
    """For a server that is gone, or to go on with what it never got. It needs no line."""
    with writing(tournament_id, actor, wherever_held=True) as write:
        mirror = Mirror.objects.filter(tournament=tournament_id).first()
        write.changes_nothing = mirror is None
        if mirror:
            consent.require(questions.about_cutting_off(mirror))
            mirror.delete()
            write.tournament.custody, write.tournament.clock_reading = Custody.HERE, clock_reading()
            write.log(LogEntry.Kind.CUSTODY, step="detached")
            write.change_layout()
