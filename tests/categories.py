"""A tournament in three categories, each with a knockout of its own."""

from datetime import date

from tests.hall import Hall
from tournaments.services.draws.drawing import draw
from tournaments.services.setup.tournaments import change_settings

CATEGORIES = [
    {"name": "Livre"},
    {"name": "Feminino", "cap": 2, "fee": 3000},
    {"name": "Sênior", "fee": 0, "min_age": 60},
]
SHIRT = {
    "label": "Camisa",
    "kind": "choice",
    "choices": ["P", "G"],
    "per_player": True,
    "required": True,
}
_PIX = {"pix_key": "liga@example.org", "pix_name": "Liga", "pix_city": "Itu", "entry_fee": 5000}


def divided_hall(**settings):
    stages = [
        {"format": "single-elimination", "from": {"category": each["name"]}} for each in CATEGORIES
    ]
    hall = Hall(0, *stages, publish=False)
    usual = {"categories": CATEGORIES, "signup_open": True, "date": date(2030, 6, 15), **_PIX}
    change_settings(hall.id, hall.organizer, **usual | settings)
    return hall


def draw_stage(hall, number):
    draw(hall.id, hall.organizer, seed=7, publish=True, stage=number)
