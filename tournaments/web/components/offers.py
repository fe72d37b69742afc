"""The notice that offers free places to those who wait."""

from dataclasses import dataclass

from tournaments.queries.entries.offers import Offer, offer_in
from tournaments.web.visit import Visit


@dataclass(frozen=True, slots=True)
class OfferForm:
    offer: Offer
    url: str


def offer_form(visit: Visit, page_route: str) -> OfferForm | None:
    """`page_route` names the page to come back to."""
    offer = offer_in(visit.tournament)
    return (
        OfferForm(offer, f"{visit.url('organizer-give-places')}?back={page_route}")
        if offer
        else None
    )
