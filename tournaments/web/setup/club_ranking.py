"""Whether clubs or cities are ranked, and by what."""

from django import forms
from django.http import QueryDict

from rules.game import Json
from tournaments.formats.clubs import ClubRanking
from tournaments.formats.sources import MAX_ENTRANTS
from tournaments.models import Tournament
from tournaments.text.wording import gettext as _
from tournaments.web.editing_form import EditingForm
from tournaments.web.forms import FiguresField
from tournaments.web.setup.conditions import Shown, always, only_when
from tournaments.web.setup.kinds import USUAL_CLUB_POINTS

MOST_POINTS = 99_999


class ClubRankingForm(EditingForm):
    def __init__(self, tournament: Tournament, sent: QueryDict | None = None) -> None:
        super().__init__(sent, prefix="clubs")
        stored = tournament.club_ranking and ClubRanking.model_validate(tournament.club_ranking)
        self.fields["by"] = forms.ChoiceField(
            label=_("Each club or city scores"),
            choices=[
                ("off", _("Nothing: clubs are not ranked")),
                ("places", _("By its duplas' places")),
                ("wins", _("By its duplas' wins")),
            ],
            initial=stored.by if stored else "off",
        )
        self.fields["points"] = FiguresField(
            label=_("Points for each place"),
            help_text=_("From first place down. A place past the list scores nothing."),
            required=False,
            initial=(stored and stored.points) or USUAL_CLUB_POINTS,
        )
        self.fields["best"] = forms.IntegerField(
            label=_("How many duplas of each count"),
            help_text=_("Its best ones. Empty: all of them."),
            required=False,
            min_value=1,
            max_value=MAX_ENTRANTS,
            initial=stored.best if stored else None,
        )

    def clean_points(self) -> list[int]:
        points = self.cleaned_data["points"] or []
        if self.cleaned_data.get("by") != "places":
            return points
        if not points:
            said = _("List the points from first place down, as: 100 80 65 55 40.")
            raise forms.ValidationError(said)
        if len(points) > MAX_ENTRANTS or max(points) > MOST_POINTS:
            said = _("At most {places} places score, and at most {n} each.")
            raise forms.ValidationError(said.format(places=MAX_ENTRANTS, n=MOST_POINTS))
        return points

    def shown_fields(self) -> list[Shown]:
        by = self["by"]
        return [
            always(by),
            only_when(self["points"], by, ["places"]),
            only_when(self["best"], by, ["places", "wins"]),
        ]

    def club_ranking(self) -> Json | None:
        typed = self.cleaned_data
        if typed["by"] == "off":
            return None
        ranking: Json = {"by": "wins"} if typed["by"] == "wins" else {"points": typed["points"]}
        return ranking | ({"best": typed["best"]} if typed["best"] else {})
