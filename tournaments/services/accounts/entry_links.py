"""An entry's private link."""

from tournaments.models import Entry, LogEntry, Staff
from tournaments.queries.accounts.roles import Actor
from tournaments.services.accounts.staff import give_link
from tournaments.services.confirmation import plain
from tournaments.services.effects import Intention
from tournaments.services.entries.editing import find_entry
from tournaments.services.problems import NotAllowed
from tournaments.services.writing import writing
from tournaments.text.wording import gettext as _


def renew_link(tournament_id: int, actor: Actor, entry_id: int) -> Staff:
    with writing(tournament_id, actor) as write:
        entry = find_entry(write, entry_id, or_waiting=True)
        write.intention = Intention(
            title=_("Give {name} another link?").format(name=entry.name),
            confirm_label=_("Make a new link"),
            passages=plain(_("Its link, code and printed card stop working at once.")),
            is_always_asked=True,
        )
        link = give_link(write, entry)
        write.log(LogEntry.Kind.STAFF, staff=link.id, role=link.role, entry=entry_id)
        write.change_layout()  # so that a page opened with the old link hears of it
    return link


def own_link(entry: Entry, actor: Actor) -> Staff:
    link = entry.links.filter(id__in=actor.link_ids, revoked=False).first()
    if link is None:
        raise NotAllowed("not_allowed", _("That is not your dupla."))
    return link
