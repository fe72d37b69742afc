"""Choosing which of a laptop's addresses goes in the QR codes."""

from urllib.parse import urlsplit

from django.db.models import Q

from rules.phrases import Voice
from tournaments.documents.catalogue import PAPER
from tournaments.installation.adapters import keep_choice, offered_adapters
from tournaments.installation.laptop import is_a_laptop
from tournaments.models import Tournament
from tournaments.queries.accounts.roles import Actor
from tournaments.queries.hall.unfinished import unfinished_here
from tournaments.services.confirmation import Consent, Passage, Question, key_for, plain
from tournaments.services.problems import Conflict, NotAllowed
from tournaments.services.writing import writing
from tournaments.text.wording import gettext as _


def choose_address(tournament_id: int, actor: Actor, consent: Consent, address: str) -> None:
    """For the whole computer. An empty one leaves the choice to Tento."""
    if not is_a_laptop():
        raise NotAllowed("not_allowed", _("On a server, whoever runs it sets the address."))
    offered = offered_adapters()
    chosen = next((each for each in offered if each.address == address), None)
    if address and not chosen:
        raise Conflict("no_such_address", _("This computer no longer has that address."))
    # It is a write so that the TV, which shows the address, asks for its page again.
    with writing(tournament_id, actor) as write:
        if offered:
            _ask_about_paper(consent, (chosen or offered[0]).address)
        write.change_layout()
    keep_choice(chosen)


def _ask_about_paper(consent: Consent, address: str) -> None:
    printed = Tournament.objects.values_list("id", "printed_origins")
    outdated = [id_ for id_, origins in printed if _printed_elsewhere(origins, address)]
    titles = [
        f"{tournament.name}: {Voice(_).say(PAPER[kind].title)}"
        for tournament in unfinished_here(Q(id__in=outdated))
        for kind in _printed_elsewhere(tournament.printed_origins, address)
    ]
    if titles:
        why = _("Their QR codes carry another address, and may not open on this network.")
        question = Question(
            key_for("address", address, titles),
            _("Use {address} in the QR codes?").format(address=address),
            _("Use this address"),
            [Passage(_("Print again:"), titles), *plain(why)],
        )
        consent.require(question)


def _printed_elsewhere(origins: dict[str, str], address: str) -> list[str]:
    return [kind for kind, origin in origins.items() if urlsplit(origin).hostname != address]
