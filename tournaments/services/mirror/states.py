"""Moving a laptop's mirror from one state to the next, and its tournament's custody with it."""

from django.db.models import F, QuerySet

from tournaments.models import Mirror
from tournaments.models.tournament import Custody
from tournaments.services.installation.clock_jumps import clock_reading
from tournaments.services.writing import Write, writing_as_system

State = Mirror.State
_WRITES_HERE = (State.SENDING, State.OUTRUN)
NO_FAULT = {"fault": "", "fault_message": "", "failing_since": None}


def current_row(mirror: Mirror) -> QuerySet[Mirror]:
    """Its row, unless it has since been cut off, replaced, or passed to a restored tournament."""
    return Mirror.objects.filter(key=mirror.key, tournament=mirror.tournament_id)


def move_to(state: Mirror.State, mirror: Mirror) -> None:
    """Only if it is still in the state that was read."""
    with writing_as_system(mirror.tournament_id, wherever_held=True) as write:
        was_moved = current_row(mirror).filter(state=mirror.state).update(state=state, **NO_FAULT)
        write.changes_nothing = not (was_moved and follow_state(write, state))
        if state in Mirror.ENDED and not write.changes_nothing:
            current_row(mirror).update(
                sent_version=F("sent_version") + 1
            )  # this write is no change


def follow_state(write: Write, state: Mirror.State) -> bool:
    """Gives whether the custody changed."""
    custody = Custody.MIRRORED if state in _WRITES_HERE else Custody.WITH_A_SERVER
    if write.tournament.custody == custody:
        return False
    write.tournament.custody, write.tournament.clock_reading = custody, clock_reading()
    write.change_layout()
    return True
