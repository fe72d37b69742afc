"""Leaving the event, and coming back to it."""

from collections.abc import Sequence

from tournaments.models import Draw, Entry, LogEntry, Match
from tournaments.queries.accounts.roles import Actor
from tournaments.queries.draws.first_stages import FirstStages
from tournaments.queries.effects.kinds import Kind
from tournaments.queries.entries.walkovers import past_walkovers_of
from tournaments.services.confirmation import Alternative, Consent, Passage, plain
from tournaments.services.effects import Intention
from tournaments.services.entries.capacity import keep_to_the_places
from tournaments.services.entries.editing import find_entry
from tournaments.services.entries.late_entries import seat_late
from tournaments.services.matches.advancement import Advancement
from tournaments.services.matches.consequences import apply_consequences
from tournaments.services.problems import Conflict
from tournaments.services.writing import Write, writing
from tournaments.text.wording import gettext as _

FROM_THE_START = "from_the_start"


def withdraw(
    tournament_id: int,
    actor: Actor,
    entry_id: int,
    consent: Consent,
    *,
    withdrawn: bool = True,
    from_now: bool = False,
) -> None:
    """Its results stand, it keeps a place, and its matches to come are walkovers.

    Coming back undoes them all or, `from_now`, only those whose turn has not come.
    """
    with writing(tournament_id, actor) as write:
        entry = find_entry(write, entry_id)
        if withdrawn == entry.is_withdrawn:
            return
        past = [] if withdrawn else past_walkovers_of(entry)
        stand = past if from_now and not consent.has(FROM_THE_START) else []
        write.intention = _leaving(entry) if withdrawn else _returning(entry, past, stand)
        for match in stand:
            Advancement(write).let_walkover_stand(match)
        set_withdrawn(write, entry, consent, withdrawn=withdrawn)
        if not withdrawn:
            keep_to_the_places(write, consent, entry.category)


def set_withdrawn(write: Write, entry: Entry, consent: Consent, *, withdrawn: bool) -> None:
    latest = Draw.objects.latest_id_in(write.tournament)
    if withdrawn == entry.is_withdrawn:
        return
    is_drawn = FirstStages(write.tournament).is_drawn_for(entry.category)
    if withdrawn and not is_drawn:
        raise Conflict("not_drawn", _("Before the draw, remove the dupla instead."))
    advancement = Advancement(write)
    advancement.reconsider(entry, entry.withdrawn_after or latest)
    entry.withdrawn_after = latest if withdrawn else None
    entry.save()
    write.log(LogEntry.Kind.WITHDRAWAL, entry=entry.id, withdrawn=withdrawn)
    apply_consequences(advancement, consent)
    has_a_match = write.tournament.matches.published().filter(sides__entry=entry).exists()
    if is_drawn and not withdrawn and not has_a_match:
        seat_late(write, entry)  # the draw was made again without it


def _leaving(entry: Entry) -> Intention:
    said = _(
        "Its results stand. Its remaining matches, even one in play, become walkovers. This can be "
        "undone on the dupla's page."
    )
    return Intention(
        title=_("{name} leaves the tournament").format(name=entry.name),
        confirm_label=_("Confirm the withdrawal"),
        passages=plain(said),
        is_always_asked=True,
    )


def _returning(entry: Entry, past: Sequence[Match], stand: Sequence[Match]) -> Intention:
    title = _("{name} comes back").format(name=entry.name)
    if not stand:
        label = _("Bring it back from the start") if past else _("Bring it back")
        return Intention([Kind.WITHDRAWAL], title=title, confirm_label=label)
    passages = [Passage(_("Walkovers that stand"), match_ids=[match.id for match in stand])]
    if any(match.round_id.eliminates for match in stand):
        passages += plain(
            _("A walkover in a knockout counts as a loss, so it may stay eliminated.")
        )
    return Intention(
        title=title,
        confirm_label=_("Bring it back from now on"),
        passages=passages,
        alternative=Alternative(FROM_THE_START, _("From the start: play those matches too")),
        is_always_asked=True,
    )
