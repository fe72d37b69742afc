"""What an organizer does on the page about where a tournament is held."""

from django.http import HttpResponse

from tournaments.services.mirror import holds, laptop
from tournaments.services.mirror.pairing import make_a_code_to_take
from tournaments.text.wording import gettext as _
from tournaments.web.access import organizer_action, organizer_page
from tournaments.web.mirror.forms import ServerForm
from tournaments.web.mirror.page import show_mirror
from tournaments.web.mirror.taking import to_its_dashboard
from tournaments.web.visit import Visit

_PAGE = "organizer-mirror"
mirror_action = organizer_action(on=_PAGE)


@organizer_page
def mirror(visit: Visit) -> HttpResponse:
    return show_mirror(visit)


@mirror_action
def publish(visit: Visit) -> HttpResponse:
    form = ServerForm(visit.sent)
    if form.is_valid():
        with form.explaining():
            return _publish(visit, **form.cleaned_data)
    return show_mirror(visit, form)


@mirror_action
def overwrite(visit: Visit) -> HttpResponse:
    known = laptop.mirror_of(visit.tournament.id)
    return _publish(visit, known.server, known.key)


def _publish(visit: Visit, server: str, token: str) -> HttpResponse:
    laptop.publish(visit.tournament.id, visit.actor, server, token, visit.consent)
    return visit.go_to(_PAGE, saying=_("The tournament is on the internet."))


@mirror_action
def adopt(visit: Visit) -> HttpResponse:
    known = laptop.mirror_of(visit.tournament.id)
    taken = laptop.take(visit.actor, known.server, known.key, known.slug, visit.consent)
    return to_its_dashboard(visit.request, taken)


@mirror_action
def hand_back(visit: Visit) -> HttpResponse:
    laptop.hand_back(visit.tournament.id, visit.actor, visit.consent)
    return visit.go_to(_PAGE, saying=_("The server has the tournament, with all that was played."))


@mirror_action
def cut_off(visit: Visit) -> HttpResponse:
    laptop.cut_off(visit.tournament.id, visit.actor, visit.consent)
    return visit.go_to(_PAGE, saying=_("The tournament is cut off from the server."))


@mirror_action
def make_code(visit: Visit) -> HttpResponse:
    make_a_code_to_take(visit.staff)
    return visit.go_to(_PAGE)


@mirror_action
def reclaim(visit: Visit) -> HttpResponse:
    holds.reclaim(visit.tournament.id, visit.actor, visit.consent)
    return visit.go_to("dashboard", saying=_("The tournament is on this server again."))
