"""What the organizer can do to a draw."""

from django.http import HttpResponse

from tournaments.formats.stage_histories import next_to_draw
from tournaments.models import Draw
from tournaments.queries.draws.stage_histories import stage_histories_of
from tournaments.queries.entries.offers import who_waits
from tournaments.services.draws import drawing
from tournaments.services.draws.reentries import reenter
from tournaments.services.entries.attendance import set_absent_aside
from tournaments.services.problems import Conflict, refusals_as
from tournaments.text.wording import gettext as _
from tournaments.web.access import organizer_action, organizer_page
from tournaments.web.draws.forms import HandmadeDrawForm, LotForm, SwapForm
from tournaments.web.draws.page import show_draw
from tournaments.web.forms import Form, number_in, numbers_in, read_buttons_form
from tournaments.web.visit import Visit


@organizer_page
def draw(visit: Visit) -> HttpResponse:
    return show_draw(visit)


@organizer_action(on="organizer-draw")
def draw_by_lot(visit: Visit) -> HttpResponse:
    form = LotForm(visit.sent)
    return _drawn_from(visit, form) or show_draw(visit, lot_form=form)


@organizer_action(on="organizer-draw")
def draw_by_hand(visit: Visit) -> HttpResponse:
    form = HandmadeDrawForm(visit.tournament, visit.sent)
    return _drawn_from(visit, form) or show_draw(visit, handmade_form=form)


def _drawn_from(visit: Visit, form: Form) -> HttpResponse | None:
    if form.is_valid():
        stage = number_in(visit.request.GET, "stage")
        with refusals_as(Conflict):  # from an old tab: the page would have no form to say it on
            next_to_draw(stage_histories_of(visit.tournament), stage)
        with form.explaining():
            asked = {"stage": stage, **form.cleaned_data}
            drawing.draw(visit.tournament.id, visit.actor, with_absent=True, **asked)
            return _back(visit)
    return None


def _back(visit: Visit, saying: str = "", fragment: str = "") -> HttpResponse:
    """To the stage whose form was sent."""
    stage = number_in(visit.request.GET, "stage")
    query = f"?stage={stage}" if stage else ""
    return visit.go_to("organizer-draw", saying=saying, suffix=query + fragment)


@organizer_action(on="organizer-draw")
def publish(visit: Visit, draw_id: int) -> HttpResponse:
    draft = Draw.objects.drafts_in(visit.tournament).filter(id=draw_id).first()
    waiting = who_waits(visit.tournament, draft.stage.number) if draft else ""
    drawing.publish_draft(visit.tournament.id, visit.actor, draw_id, visit.consent)
    return visit.go_to("dashboard", saying=f"{_('The draw is published.')} {waiting}".strip())


@organizer_action(on="organizer-draw")
def drop_draft(visit: Visit, draw_id: int) -> HttpResponse:
    drawing.drop_draft(visit.tournament.id, visit.actor, draw_id)
    return _back(visit, _("The draft was dropped."))


@organizer_action(on="organizer-draw")
def retract(visit: Visit, draw_id: int) -> HttpResponse:
    drawing.retract_draw(visit.tournament.id, visit.actor, visit.consent, draw_id)
    return _back(visit, _("The draw was taken back."))


@organizer_action(on="organizer-draw")
def swap(visit: Visit) -> HttpResponse:
    chosen = read_buttons_form(SwapForm, visit.sent).cleaned_data
    drawing.swap(visit.tournament.id, visit.actor, chosen["one"], chosen["other"])
    return _back(visit, _("The two duplas changed places."))


@organizer_action(on="organizer-draw")
def set_aside(visit: Visit) -> HttpResponse:
    set_absent_aside(visit.tournament.id, visit.actor, numbers_in(visit.request.POST, "absent"))
    said = _("They are on the waiting list, and can still come in late.")
    return _back(visit, said)


@organizer_action(on="organizer-draw")
def reenter_loser(visit: Visit, match_id: int) -> HttpResponse:
    reenter(visit.tournament.id, visit.actor, match_id, returns=True)
    return _back(visit, fragment=f"#loser-{match_id}")


@organizer_action(on="organizer-draw")
def undo_reentry(visit: Visit, match_id: int) -> HttpResponse:
    reenter(visit.tournament.id, visit.actor, match_id, returns=False)
    return _back(visit, fragment=f"#loser-{match_id}")
