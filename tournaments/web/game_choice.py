"""For the pages that belong to no tournament, and begin by asking for the game."""

from django.http import HttpRequest

from rules.catalogue import DEFAULT, find_ruleset, newest_rulesets
from rules.game import Ruleset
from tournaments.vocabulary import speak_of


def chosen_game(request: HttpRequest) -> Ruleset:
    asked = (each for each in newest_rulesets() if each.name == request.GET.get("ruleset"))
    ruleset = next(asked, find_ruleset(DEFAULT))
    speak_of(ruleset)
    return ruleset
