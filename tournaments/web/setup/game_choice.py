"""For the pages that belong to no tournament, and begin by asking for the game."""

from django import forms
from django.http import HttpRequest

from rules.catalogue import DEFAULT, find_ruleset, newest_rulesets
from rules.game import Ruleset
from tournaments.text.wording import gettext as _
from tournaments.text.wording import use_wording_of
from tournaments.web.forms import Form


def chosen_game(request: HttpRequest) -> Ruleset:
    asked = (each for each in newest_rulesets() if each.name == request.GET.get("ruleset"))
    ruleset = next(asked, find_ruleset(DEFAULT))
    use_wording_of(ruleset)
    return ruleset


class GameForm(Form):
    def __init__(self, chosen: Ruleset) -> None:
        super().__init__(initial={"ruleset": chosen.name}, auto_id="%s")
        self.fields["ruleset"] = forms.ChoiceField(
            label=_("Card game"),
            choices=[(each.name, _(each.title)) for each in newest_rulesets()],
            widget=forms.Select({"data-resubmit": True}),
        )
