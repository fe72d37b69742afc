"""The organizer's page of things to post."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar

from django import forms
from django.http import HttpResponse
from django.urls import reverse

from tournaments.documents.pictures.gallery import fingerprint_of
from tournaments.queries.draws.first_stages import FirstStages
from tournaments.queries.draws.titles import stage_titles
from tournaments.queries.sharing.bulletins import Invitation, Pairings, Podium, TableBulletin
from tournaments.queries.sharing.current import CurrentBulletins
from tournaments.queries.sharing.pairings import current_round, rounds_paired
from tournaments.queries.sharing.texts import text_of
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext
from tournaments.text.wording import gettext_lazy as _
from tournaments.web.access import organizer_action, organizer_page
from tournaments.web.components.basics import Link, Notice, with_query
from tournaments.web.components.printing import hall_only_notice
from tournaments.web.components.sharing import SharedLink, shared_link, whatsapp_url
from tournaments.web.forms import number_in
from tournaments.web.frame import Live, Page
from tournaments.web.setup.settings_form import SettingsForm
from tournaments.web.sharing.topics import Topic, address_to_share
from tournaments.web.visit import Visit

PICTURES_SHOWN = 4
"""Of one list. The others are only linked, so that opening the page does not draw them all."""


class ListingForm(SettingsForm):
    lists_entries = forms.BooleanField(
        label=_("Show who has signed up, before the draw"),
        help_text=_(
            "Names, clubs and categories go on the public page and the TV. Contacts, payments and "
            "answers never do."
        ),
        required=False,
    )


@dataclass(frozen=True, slots=True)
class Picture:
    url: str
    file_name: str
    label: str


@dataclass(frozen=True, slots=True)
class Post:
    id: str
    title: str
    pictures: list[Picture]
    other_pictures: list[Picture]
    text: str
    rounds: list[Link]

    @property
    def whatsapp_url(self) -> str:
        return whatsapp_url(self.text)


@dataclass(frozen=True)
class SharingPage(Page):
    template: ClassVar[str] = "sharing/page.html"
    notice: Notice | None
    stages: list[Link]
    posts: list[Post]
    card: Picture
    link: SharedLink | None
    listing_form: ListingForm | None
    """None once any draw is published."""


@organizer_page
def sharing(visit: Visit) -> HttpResponse:
    return _show(visit, ListingForm(visit.tournament))


@organizer_action(on="organizer-sharing")
def save_listing(visit: Visit) -> HttpResponse:
    form = ListingForm(visit.tournament, visit.sent)
    if form.is_saved_by(visit.actor):
        return visit.go_to("organizer-sharing", saying=gettext("Saved."))
    return _show(visit, form)


def _show(visit: Visit, form: ListingForm) -> HttpResponse:
    tournament, asked = visit.tournament, number_in(visit.request.GET, "stage")
    drawn = sorted(FirstStages(tournament).drawn)
    bulletins = CurrentBulletins(tournament, asked if asked in drawn else None)
    moment, address = CurrentBulletins(tournament).of_the_moment(), address_to_share(tournament)
    card_url = f"{visit.url('public-card')}?v={fingerprint_of(tournament, moment)}"
    card = Picture(card_url, f"{tournament.slug}.png", moment.title)
    if isinstance(moment, Invitation):
        text = text_of(tournament, moment, address)
        posts = [Post("invitation", gettext("Invitation"), [card], [], text, [])]
    else:
        posts = [*_posts(visit, bulletins)]
    titles = stage_titles(bulletins.graph)
    stages = [Link(titles[n], f"?stage={n}", is_current=n == bulletins.stage) for n in drawn]
    has_a_link = address and tournament.is_announced
    page = SharingPage(
        notice=hall_only_notice(visit) if tournament.is_announced else _unannounced(),
        stages=stages if len(stages) > 1 else [],
        posts=posts,
        card=card,
        link=shared_link("public-link", address, tournament.name) if has_a_link else None,
        listing_form=None if tournament.published else form,
    )
    return visit.show(page, Live() if tournament.published else None)


def _unannounced() -> Notice:
    said = gettext(
        "The public page opens with the sign-up, the check-in or the draw. Until then, only the "
        "staff see the invitation."
    )
    return Notice(said, icon="alert")


def _posts(visit: Visit, bulletins: CurrentBulletins) -> Iterator[Post]:
    tournament, asked = visit.tournament, number_in(visit.request.GET, "round")
    rounds = rounds_paired(tournament, bulletins.stage)
    chosen = asked if asked in rounds else current_round(tournament, bulletins.stage)
    choices = [
        Link(str(n), f"{with_query(visit.request, round=n)}#pairings", is_current=n == chosen)
        for n in rounds
    ]
    # With the stage named, it shows no other stage's podium.
    of_the_stage = CurrentBulletins(tournament, bulletins.stage)
    for topic in Topic:
        if (listing := topic.listing_in(of_the_stage, chosen)) is None:
            continue
        is_of_a_round, pictures = topic is Topic.PAIRINGS, []
        which = {"stage": bulletins.stage} | ({"round": chosen} if is_of_a_round else {})
        parts: Sequence[TableBulletin | Pairings | Podium] = listing.parts()
        for n, part in enumerate(parts, 1):
            query = {**which, "page": n, "v": fingerprint_of(tournament, part)}
            url = reverse(f"public-{topic}-png", args=[tournament.slug], query=query)
            name = "-".join(map(str, [tournament.slug, topic, *which.values(), n]))
            pictures.append(Picture(url, f"{name}.png", dotted(part.title, part.part)))
        yield Post(
            id=topic,
            title=dotted(listing.title, listing.subtitle),
            pictures=pictures[:PICTURES_SHOWN],
            other_pictures=pictures[PICTURES_SHOWN:],
            text=text_of(tournament, listing, address_to_share(tournament)),
            rounds=choices if is_of_a_round and len(choices) > 1 else [],
        )
