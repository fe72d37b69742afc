"""A name, a seed or a player that another entry already has."""

from collections.abc import Sequence

from tournaments.models import Entry, Player
from tournaments.models.entry import EntryQuerySet
from tournaments.services.problems import Conflict
from tournaments.services.writing import Write
from tournaments.text.spelling import fold_name
from tournaments.text.wording import gettext as _


def refuse_repeats(entry: Entry, others: EntryQuerySet) -> None:
    if twin := others.filter(folded_name=entry.folded_name).first():
        message = _("Dupla {number} is already called “{name}”. Give this one another name.")
        raise Conflict(
            "name_taken", message.format(number=twin.number, name=twin.name), field="name"
        )
    if entry.seed is None:
        return
    if rival := others.filter(seed=entry.seed).first():
        message = _("“{name}” is already seed {seed}.").format(name=rival.name, seed=entry.seed)
        raise Conflict("seed_taken", message, field="seed")


def ask_about_namesakes(
    write: Write, entry: Entry, players: Sequence[str], rivals: EntryQuerySet
) -> None:
    """In another category, the same name is the same person."""
    folded = [fold_name(player) for player in players]
    had = [fold_name(player) for player in entry.player_names] if entry.pk else []
    if sorted(folded) == sorted(had):
        return
    namesakes = Player.objects.filter(
        entry__in=rivals,
        folded_name__in=set(folded) - set(had),
    ).select_related("entry")[:3]
    if namesakes and write.author is None:  # a stranger learns nothing of who has signed up
        message = _(
            "Someone of that name has signed up already. If that is you, ask the organizer for "
            "your link. Confirm if this is another person."
        )
    elif namesakes:
        plays = _("{player} already plays in “{entry}”.")
        found = [plays.format(player=each.name, entry=each.entry.name) for each in namesakes]
        message = " ".join([*found, _("Confirm if this is another person.")])
    elif len(set(folded)) < len(folded):
        message = _("The partners have the same name. Confirm if they are two people.")
    else:
        return
    raise Conflict("player_repeated", message, confirm_with="namesakes")
