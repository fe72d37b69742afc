"""The organizer's page about where a tournament is held."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import ClassVar

from django.http import HttpResponse
from django.urls import reverse

from tournaments.models import Mirror
from tournaments.models.tournament import Custody
from tournaments.queries.mirror.status import current_code, mirror_shown_in
from tournaments.services.mirror.client import may_connect
from tournaments.text.wording import gettext as _
from tournaments.web.components.basics import Link
from tournaments.web.components.sharing import SharedLink, shared_link
from tournaments.web.frame import Live, Page
from tournaments.web.mirror.codes import CodePanel, code_panel
from tournaments.web.mirror.forms import ServerForm
from tournaments.web.mirror.whereabouts import Whereabouts, for_its_organizer, is_a_server
from tournaments.web.visit import Visit

POLL_SECONDS = 4


@dataclass(frozen=True, slots=True)
class Step:
    """Something that can be done next, with what it is for."""

    title: str
    explanation: str
    url: str
    style: str = ""


@dataclass(frozen=True)
class MirrorPage(Page):
    template: ClassVar[str] = "mirror/page.html"
    whereabouts: Whereabouts | None
    """None where every page says it already."""
    public_link: SharedLink | None
    is_public: bool
    code: CodePanel | None
    form: ServerForm | None
    steps: list[Step]
    way_back: Link | None


def show_mirror(visit: Visit, refused: ServerForm | None = None) -> HttpResponse:
    tournament, mirror = visit.tournament, mirror_shown_in(visit.tournament)
    is_plain = tournament.custody == Custody.HERE
    is_forgotten = mirror is not None and mirror.must_be_published_again
    form = ServerForm(initial={"server": mirror.server} if mirror else None)
    has_left = mirror is not None and mirror.state in Mirror.ENDED
    code = _code(visit) if is_a_server() and (is_plain or _awaits_arrival(visit)) else None
    may_publish = (is_plain and not (code and code.code)) or is_forgotten or has_left
    page = MirrorPage(
        whereabouts=None
        if tournament.is_held_elsewhere
        else replace(for_its_organizer(tournament), link=None),
        public_link=shared_link("mirror", mirror.url, tournament.name) if mirror else None,
        is_public=tournament.is_announced,
        code=code,
        form=refused or (form if may_connect() and may_publish else None),
        steps=[*_steps(visit, mirror)],
        way_back=Link(_("Bring from a server"), reverse("take-from-a-server"))
        if has_left
        else None,
    )
    return visit.show(page, Live(poll_seconds=POLL_SECONDS))


def _awaits_arrival(visit: Visit) -> bool:
    return visit.tournament.holds.filter(ending="", awaits_arrival=True).exists()


def _code(visit: Visit) -> CodePanel:
    steps = _(
        "On the laptop's first page, choose “Bring from a server”, and type this address and this "
        "code. Until it is handed back, the tournament changes only there, and the sign-up here "
        "is closed."
    )
    if visit.tournament.is_a_season:
        steps += " " + _("Meanwhile, nobody can report results or propose dates here.")
    action = visit.url("organizer-make-code")
    return code_panel(visit.request, current_code(organizer=visit.staff), action, steps)


def _steps(visit: Visit, mirror: Mirror | None) -> Iterator[Step]:
    if visit.tournament.custody == Custody.WITH_A_LAPTOP:
        said = _("If the laptop is lost or broken, go on here from the last thing that it sent.")
        yield Step(_("Take it back"), said, visit.url("organizer-reclaim"), "btn--alert")
    if mirror is None:
        return
    if mirror.state == Mirror.State.SENDING:
        said = _("When the day is over, or to go on from a phone. It needs the internet.")
        yield Step(
            _("Hand it to the server"), said, visit.url("organizer-hand-back"), "btn--primary"
        )
    if mirror.state == Mirror.State.OUTRUN:
        said = _("Usually the right choice. The copy that is here goes to the bin.")
        yield Step(
            _("Bring the server's copy"), said, visit.url("organizer-adopt-mirror"), "btn--primary"
        )
        said = _("The public page goes back to what this computer has.")
        yield Step(_("Send this computer's copy"), said, visit.url("organizer-overwrite-mirror"))
    said = _("Go on with this computer alone. The page on the internet stops following it.")
    yield Step(_("Cut it off"), said, visit.url("organizer-cut-off"), "btn--alert")
