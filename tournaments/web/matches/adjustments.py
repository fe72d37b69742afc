"""What a referee needs less often: the clock, a walkover, setting the score, annulling an entry."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar

from django.http import HttpResponse
from django.utils import timezone

from rules.game import Topic
from tournaments.services.hall.clocks import clock_event
from tournaments.services.matches import doubts
from tournaments.text.wording import gettext as _
from tournaments.web.access import referee_form_page, referee_page
from tournaments.web.components.record_lines import RecordLine, record_line
from tournaments.web.components.sides import SideLabel, side_labels
from tournaments.web.matches.open_match import Guards, OpenMatch
from tournaments.web.matches.order_form import OrderForm
from tournaments.web.matches.pad import RefereePage, SeatedMatch, pad_for, seated_match
from tournaments.web.matches.taps import TapButton
from tournaments.web.visit import Visit


@dataclass(frozen=True, slots=True)
class AdjustedSide:
    label: SideLabel
    score: int
    substitution_url: str


@dataclass(frozen=True)
class AdjustmentsPage(RefereePage):
    template: ClassVar[str] = "matches/adjustments.html"
    match: SeatedMatch
    is_on: bool
    sides: list[AdjustedSide]
    seats: Sequence[str]
    order_url: str
    procedures: list[TapButton]
    walkovers: list[TapButton]
    lines: list[RecordLine]


@referee_page
def adjust(visit: Visit, number: int) -> HttpResponse:
    opened = OpenMatch.numbered(visit, number)
    if not opened.match.is_playable:
        return visit.go_to("console", number)
    lines = [line for line in reversed(opened.lines) if line.topic != Topic.CARD]
    page = AdjustmentsPage(
        bar=opened.bar(_("More options")),
        pad=pad_for(visit),
        match=seated_match(visit, opened.summary),
        is_on=opened.match.is_on,
        sides=[
            AdjustedSide(label, score, visit.url("substitution", label.number))
            for label, score in zip(
                side_labels(opened.summary), opened.match.state["score"], strict=True
            )
        ],
        seats=opened.voice.seats,
        order_url=opened.url("order") if opened.summary.has_many_sides else "",
        procedures=_accepted_now(opened, _procedures(opened)),
        walkovers=_accepted_now(opened, _walkovers(opened)),
        lines=[
            record_line(line, with_note=True, annulment=opened.annulment_of(line.index))
            for line in lines
        ],
    )
    return visit.show(page)


def _procedures(opened: OpenMatch) -> Iterator[TapButton]:
    yield TapButton(_("Pause the clock"), {"type": "pause"})
    yield TapButton(_("Resume the clock"), {"type": "resume"})
    if opened.record.state.clock.limit:
        yield TapButton(_("5 more minutes"), clock_event("extend"))
    yield TapButton(_("Call time"), {"type": "call_time"})
    yield TapButton(_("Change the deck"), {"type": "change_deck"})


def _walkovers(opened: OpenMatch) -> Iterator[TapButton]:
    names = opened.voice.sides
    for side, name in enumerate(names):
        label = _("{side} did not come").format(side=name)
        yield TapButton(label, {"type": "walkover", "absent": [side]})
    everyone = [side for side in range(len(names)) if side not in opened.record.state.removed]
    yield TapButton(_("Nobody came"), {"type": "walkover", "absent": everyone})


def _accepted_now(opened: OpenMatch, buttons: Iterable[TapButton]) -> list[TapButton]:
    now = opened.match.time_on_record(timezone.now()).isoformat()
    return [each for each in buttons if opened.record.accepts(each.event | {"at": now})]


@dataclass(frozen=True)
class OrderPage(RefereePage):
    template: ClassVar[str] = "matches/order.html"
    guards: Guards
    form: OrderForm


@referee_form_page
def order(visit: Visit, number: int) -> HttpResponse:
    opened = OpenMatch.numbered(visit, number)
    if not opened.match.is_on and visit.sent is None:
        return visit.go_to("console", number)
    form = OrderForm(opened, visit.sent)
    if form.is_valid():
        with opened.explaining(form):
            opened.submit(
                form.events(), doubts.about_a_paper_for_other_sides, doubts.about_the_time
            )
            return visit.go_to("console", number)
    bar = opened.bar(_("Write down the final order"))
    return visit.show(OrderPage(bar, pad_for(visit), opened.guards, form))
