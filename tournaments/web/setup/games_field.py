"""How many games a match has: the best of some, or a fixed number."""

from collections.abc import Iterable
from typing import Any

from django import forms

from rules.game import Json
from tournaments.queries.setup.candidates import games_in
from tournaments.text.wording import gettext as _
from tournaments.text.wording import ngettext

USUAL_GAMES = ("1", "3", "5")
TWO_GAMES = "fixed-2"


class GamesField(forms.TypedChoiceField):
    """It is cleaned to the match option, as `{"best_of": 3}` or `{"fixed_games": 2}`."""

    def __init__(self, offered: Iterable[str], *, initial: str, **kwargs: Any) -> None:
        choices = games_choices([*offered, initial])  # with whatever was set through the API
        super().__init__(
            choices=choices, coerce=games_option, empty_value=None, initial=initial, **kwargs
        )


def games_value(options: Json) -> str:
    ((name, games),) = games_in(options).items()
    return str(games) if name == "best_of" else f"fixed-{games}"


def games_option(value: str) -> Json:
    fixed, _dash, games = value.rpartition("-")
    return {"fixed_games" if fixed else "best_of": int(games)}


def games_choices(values: Iterable[str]) -> list[tuple[str, str]]:
    return [(value, _label(value)) for value in dict.fromkeys(values)]


def _label(value: str) -> str:
    if not value:
        return _("Like the others")
    ((name, n),) = games_option(value).items()
    if name == "fixed_games":
        return ngettext("Always {n} game", "Always {n} games", n).format(n=n)
    return _("One game") if n == 1 else _("Best of {n}").format(n=n)
