"""A diploma for each player on a podium, or for each club in a league of teams."""

from collections.abc import Iterator
from dataclasses import dataclass

from tournaments.documents.canvas import GREY, PdfCanvas
from tournaments.documents.lettering import BOLD, PLAIN, SERIF
from tournaments.documents.request import DocumentRequest
from tournaments.queries.draws.placings import Title
from tournaments.queries.season.opening import opening_day
from tournaments.queries.sharing.invitation import spell_day
from tournaments.queries.sharing.podiums import decided_titles, name_among_others
from tournaments.text.joining import dotted
from tournaments.text.wording import gettext as _

_WIDTH = 230


@dataclass(frozen=True, slots=True)
class Diploma:
    name: str
    belongs_to: str
    place: int
    title: str


def diplomas_of(request: DocumentRequest) -> list[Diploma]:
    """A title that an appeal may still change has none."""
    titles = decided_titles(request.tournament).values()
    return [
        diploma for title in titles if not title.is_provisional for diploma in _diplomas_for(title)
    ]


def _diplomas_for(title: Title) -> Iterator[Diploma]:
    name = name_among_others(title)
    if title.clubs:
        yield from (Diploma(row.club, "", row.place, name) for row in title.club_podium)
        return
    for placing in title.podium:
        entry = placing.entry
        for player in entry.player_names:
            belongs_to = [entry.name if entry.name != player else "", entry.club]
            place = placing.title_place or placing.place
            yield Diploma(player, dotted(*belongs_to), place, name)


def diplomas(request: DocumentRequest) -> bytes:
    canvas = PdfCanvas(request, _("Diplomas"), is_wide=True)
    for diploma in request.counting(diplomas_of(request)):
        _draw_diploma(canvas, request, diploma)
        canvas.end_page(has_a_footer=False)
    return canvas.finish()


def _draw_diploma(canvas: PdfCanvas, request: DocumentRequest, diploma: Diploma) -> None:
    tournament, middle, logos = request.tournament, canvas.width / 2, canvas.logos

    def centred(y: float, text: str, size: float, font: str = PLAIN, grey: float = 0) -> None:
        canvas.text(middle, y, text, size, font, width=_WIDTH, anchor=0.5, grey=grey, least=0.3)

    canvas.border(10)
    for suit, x, y in ("♣", 22, 26), ("♥", 275, 26), ("♦", 22, 191), ("♠", 275, 191):
        canvas.text(x, y, suit, 28, anchor=0.5, grey=GREY)
    if logos.event:
        canvas.logo_row(middle - 40, 18, 80, 24, [logos.event])
    top = 60 if logos.event else 50
    centred(top, _("Diploma"), 46, SERIF)
    centred(top + 12, _("awarded to"), 14, grey=GREY)
    centred(top + 29, diploma.name, 38, SERIF)
    centred(top + 38, diploma.belongs_to, 15, grey=GREY)
    places = {1: _("for first place"), 2: _("for second place"), 3: _("for third place")}
    centred(top + 55, places[diploma.place], 24, BOLD)
    centred(top + 68, tournament.name, 22, SERIF)
    centred(top + 77, dotted(diploma.title, _(tournament.ruleset.title)), 14)
    day = (
        str(opening_day(tournament).year) if tournament.is_a_season else spell_day(tournament.date)
    )
    canvas.text(85, 162, ", ".join(filter(None, [tournament.city, day])), 12, width=100, anchor=0.5)
    canvas.line((167, 162), (257, 162))
    canvas.text(212, 167, _("The organizers"), 10, anchor=0.5, grey=GREY)
    canvas.logo_row(35, 175, canvas.width - 70, 16, logos.sponsors)
