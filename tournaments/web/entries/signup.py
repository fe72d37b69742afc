"""The public sign-up form."""

from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache

from tournaments.installation.addresses import client_address
from tournaments.models import Role, Staff, Tournament
from tournaments.money.amounts import reais
from tournaments.queries.accounts.roles import home_of, staff_in
from tournaments.queries.entries.capacity import Capacity
from tournaments.queries.entries.categories import open_categories
from tournaments.queries.entries.waiting_list import Obstacle, obstacles_to_signing_up
from tournaments.queries.setup.local_speech import speak_as_in
from tournaments.services.entries.signups import AlreadySignedUp, sign_up
from tournaments.services.problems import NotFound
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _
from tournaments.web.access import actor_of, hold_link
from tournaments.web.components.basics import Link, Notice
from tournaments.web.entries.category_labels import (
    age_limit_of,
    has_own_fees,
    places_left,
)
from tournaments.web.entries.entry_form import EntryForm
from tournaments.web.errors import problem_page
from tournaments.web.frame import Page, show
from tournaments.web.privacy.notice import who_keeps_the_data


@dataclass(frozen=True)
class SignupPage(Page):
    template: ClassVar[str] = "entries/signup.html"
    about: str
    own: Notice | None
    notice: Notice | None
    already_in: str
    form: EntryForm | None
    """None once the sign-up is closed, unless it holds what someone has just typed."""
    fee: str
    places_left: str
    asks_more: bool
    """Than names and a contact."""
    keeper: str


@never_cache
def signup(request: HttpRequest, slug: str) -> HttpResponse:
    tournament = Tournament.objects.filter(slug=slug).first()
    if tournament is None or not tournament.is_announced:
        return problem_page(
            request, NotFound("not_found", _("No sign-up is open at this address."))
        )
    speak_as_in(tournament)
    chosen = request.GET.get("category", "")
    form = EntryForm(
        tournament,
        request.POST or None,
        category=chosen if tournament.has_several_categories else "",
        is_public=True,
    )
    already_in = ""
    try:
        if link := form.saved_by(partial(sign_up, tournament.id, address=client_address(request))):
            hold_link(request, link)
            messages.success(request, _("Your sign-up was received."))
            return redirect(home_of(link))
    except AlreadySignedUp as twice:
        held = twice.entry.links.filter(id__in=actor_of(request).link_ids, revoked=False).first()
        if held:
            messages.success(request, twice.message)
            return redirect(home_of(held))
        already_in = twice.message
        form.focus(None)
    is_refused = request.method == "POST" and not tournament.takes_signups
    refusal = 409 if tournament.is_held_elsewhere else 403
    page = _page(request, tournament, form, already_in)
    return show(request, page, tournament, status=refusal if is_refused else 200)


def _page(
    request: HttpRequest, tournament: Tournament, form: EntryForm, already_in: str
) -> SignupPage:
    names = [each.name for each in open_categories(tournament)] or [""]
    obstacles, notice = {*obstacles_to_signing_up(tournament, names).values()}, None
    # Where they differ, each category tells its own.
    obstacle = obstacles.pop() if len(obstacles) == 1 else None
    only = "" if tournament.has_several_categories else names[0]
    fee = (
        0
        if tournament.has_several_categories and has_own_fees(tournament)
        else tournament.fee_for(only)
    )
    category = tournament.category_named(only)
    if not tournament.takes_signups and form.is_bound:
        said = _(
            "The sign-up closed before yours arrived. It was not saved: talk to the organizer."
        )
        notice = Notice.error(said)
    elif not tournament.takes_signups:
        notice = Notice(_("The sign-up is closed. Talk to the organizer."), icon="alert")
    elif obstacle and not already_in:
        notice = Notice(_why_wait(obstacle), icon="alert")
    return SignupPage(
        about=dotted(
            _(tournament.ruleset.title),
            only,
            category and age_limit_of(category),
            tournament.details,
        ),
        own=_own_entry(staff_in(tournament, actor_of(request), Role.PLAYER)),
        notice=notice,
        already_in=already_in,
        form=form if tournament.takes_signups or form.is_bound else None,
        fee=reais(fee) if fee else "",
        places_left="" if obstacle else places_left(Capacity(tournament).free_in(only)),
        asks_more=bool(tournament.questions)
        or any(each.min_age for each in open_categories(tournament)),
        keeper=who_keeps_the_data(),
    )


def _own_entry(link: Staff | None) -> Notice | None:
    if link is None:
        return None
    said = _("This phone has already signed up {name}.").format(name=link.entry)
    return Notice(said, "success", link=Link(_("Open"), home_of(link)))


def _why_wait(obstacle: Obstacle) -> str:
    return {
        Obstacle.FULL: _("The places are taken. You will go on the waiting list."),
        Obstacle.DRAFT: _(
            "There is room, but the organizer is preparing the draw. You will go on the waiting "
            "list, and the organizer will see you there before publishing."
        ),
        Obstacle.QUEUE: _(
            "Others signed up before you, and still wait for the organizer. You will go on the "
            "waiting list, behind them."
        ),
    }[obstacle]
