"""The server's side: letting a laptop hold a tournament, and taking it back."""

from django.db import transaction
from django.utils import timezone

from tournaments.models import Hold, LogEntry, Tournament
from tournaments.models.tournament import Custody
from tournaments.queries.accounts.roles import Actor
from tournaments.queries.consistent_read import consistent_read
from tournaments.queries.mirror.status import is_in_touch, last_heard
from tournaments.queries.setup.figures import figures_of
from tournaments.services.accounts.allowances import spend_an_upload
from tournaments.services.confirmation import Consent, Question, key_for, plain
from tournaments.services.installation.clock_jumps import clock_reading
from tournaments.services.mirror import protocol
from tournaments.services.mirror.checks import replay_records
from tournaments.services.mirror.pairing import Caller, new_hold, use_its_code
from tournaments.services.mirror.transfer import read_incoming, store_incoming, whole_of
from tournaments.services.problems import Conflict, NotAllowed, NotFound
from tournaments.services.writing import Write, require_custody, require_role, writing
from tournaments.text.wording import gettext as _


def accept_publication(caller: Caller, publication: protocol.Publication) -> protocol.Grant:
    _admit(caller, publication)
    with protocol.refusing_damage():
        incoming = read_incoming(publication.tournament, caller.actor)
        earlier, user_id = incoming.earlier, caller.actor.user_id
        if earlier:
            user_id = require_role(earlier, caller.actor).user_id
            _refuse_a_second_one(earlier, publication)
        elif user_id is None:
            said = _("That code is for one tournament. To put another online, use your account's.")
            raise NotAllowed("wrong_token", said)
        with transaction.atomic():
            organizer = store_incoming(incoming, user_id, Custody.WITH_A_LAPTOP)
            hold, key = new_hold(organizer, caller, published_by=publication.run)
            tournament = organizer.tournament
            tournament.heard_at = tournament.written_at = timezone.now()
            tournament.save(update_fields=["heard_at", "written_at"])
    stamp = protocol.Stamp(run=hold.run, version=tournament.version)
    return protocol.Grant(slug=tournament.slug, stamp=stamp, key=key)


def _refuse_a_second_one(earlier: Tournament, publication: protocol.Publication) -> None:
    is_a_retry = earlier.holds.filter(ending="", published_by=publication.run).exists()
    if not (publication.replace or is_a_retry):
        said = _("“{name}” is on that server already. {figures}")
        message = said.format(name=earlier.name, figures=figures_of(earlier))
        raise Conflict("already_there", message, tournament=earlier.slug)


def let_depart(caller: Caller, departure: protocol.Departure) -> protocol.Grant:
    _admit(caller, departure)
    found, run, key = _asked_for(caller, departure.slug), departure.run, ""
    with writing(found.id, caller.actor, wherever_held=True) as write:
        _check_it_may_leave(write.tournament, caller)
        if departure.only_looks:
            write.changes_nothing = True
        else:
            write.tournament.holds.filter(ending="").update(ending=Hold.Ending.RECLAIMED)
            hold, key = new_hold(write.person, caller, awaits_arrival=True)
            run = hold.run
            write.tournament.custody, write.tournament.heard_at = Custody.WITH_A_LAPTOP, write.now
            write.log(LogEntry.Kind.CUSTODY, step="taken")
            write.change_layout()
    if departure.only_looks:  # what the laptop would refuse must not leave
        with consistent_read():
            replay_records(found)
    whole, _hashes = whole_of(write.person)
    stamp = protocol.Stamp(run=run, version=whole.everything["tournament"]["version"])
    return protocol.Grant(slug=found.slug, stamp=stamp, key=key, tournament=whole)


def _asked_for(caller: Caller, slug: str) -> Tournament:
    if caller.only_publishes:
        said = _(
            "That code puts a tournament online. To bring one here, use the code that the "
            "tournament's own page shows."
        )
        raise NotAllowed("wrong_token", said)
    found = Tournament.objects.filter(slug=slug).first() if slug else caller.tournament
    if found is None or found.binned_at:
        raise NotFound("no_such_tournament", _("That server has no such tournament."))
    return found


def _check_it_may_leave(tournament: Tournament, caller: Caller) -> None:
    hold = tournament.holds.filter(ending="").first()
    is_free = hold and (hold.awaits_arrival or hold == caller.hold)
    if tournament.custody != Custody.HERE and not is_free:
        said = _("“{name}” is with a laptop. Have it handed back first, or take it back.")
        message = said.format(name=tournament.name)
        raise Conflict("held_elsewhere", message, tournament=tournament.slug)


def _admit(caller: Caller, message: protocol.Message) -> None:
    if message.run == protocol.this_run():
        said = _("That is this computer's own address. Type the server's.")
        raise Conflict("same_installation", said)
    use_its_code(caller, message.run)
    spend_an_upload(caller.tournament.owner_id if caller.tournament else caller.actor.user_id)


def reclaim(tournament_id: int, actor: Actor, consent: Consent) -> Tournament:
    """For a laptop that is lost. Play goes on here, from the last delivery."""
    with writing(tournament_id, actor, wherever_held=True) as write:
        tournament = write.tournament
        if tournament.custody == Custody.WITH_A_LAPTOP:
            consent.require(_reclaiming_question(tournament))
            end_the_hold(write, Hold.Ending.RECLAIMED)
            write.log(LogEntry.Kind.CUSTODY, step="reclaimed")
            write.change_layout()
        else:
            require_custody(tournament)
            write.changes_nothing = True
    return Tournament.objects.get(id=tournament_id)


def end_the_hold(write: Write, ending: Hold.Ending) -> None:
    write.tournament.holds.filter(ending="").update(ending=ending)
    write.tournament.custody, write.tournament.clock_reading = Custody.HERE, clock_reading()


def _reclaiming_question(tournament: Tournament) -> Question:
    alive = _("The laptop is still connected, and may be in use in the hall right now.")
    return Question(
        key=key_for("reclaim", [*tournament.holds.filter(ending="").values_list("id", flat=True)]),
        title=_("Take “{name}” back from the laptop?").format(name=tournament.name),
        confirm_label=_("Take it back"),
        passages=plain(
            *([alive] if is_in_touch(tournament) else []),
            f"{last_heard(tournament)} {figures_of(tournament)}",
            _(
                "Play goes on here, from that point. Whatever the laptop has not sent stays on the "
                "laptop, and must be entered again."
            ),
            _("If the laptop still works, hand the tournament back from there, and lose nothing."),
        ),
        is_grave=True,
    )
