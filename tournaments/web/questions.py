"""Pages that ask before a write, and whose one button sends the same request again."""

import json
from collections.abc import Callable
from typing import Any

from django import forms
from django.http import HttpResponse

from tournaments.models import Draw
from tournaments.queries.cards import MatchCard
from tournaments.queries.draws import draw_title
from tournaments.services.consequences import Consent
from tournaments.services.problems import Conflict
from tournaments.web.access import Visit
from tournaments.web.forms import IdsField


class _ConsentForm(forms.Form):
    cascade = IdsField()


def ask(visit: Visit, question: str, answer: dict[str, str], **context: object) -> HttpResponse:
    posted = dict(visit.request.POST.lists()) | {name: [value] for name, value in answer.items()}
    fields = [(name, value) for name, values in posted.items() for value in values]
    return visit.render(f"questions/{question}.html", fields=fields, **context)


def with_consent(visit: Visit, write: Callable[[Consent], object]) -> HttpResponse | None:
    """Write, or return the preview of what that would undo."""
    form = _ConsentForm(visit.request.POST)
    try:
        write(
            Consent(form.cleaned_data["cascade"]) if form.is_valid() else Consent(reseating=False)
        )
    except Conflict as conflict:
        if conflict.code != "would_undo":
            raise
        return _preview(visit, conflict.details)
    return None


def _preview(visit: Visit, effects: dict[str, Any]) -> HttpResponse:
    tournament, entries = visit.tournament, visit.tournament.entries.in_bulk()
    draws = Draw.objects.published_in(tournament)
    titles = {draw.id: draw_title(draw.stage, draw.number) for draw in draws}
    return ask(
        visit,
        "cascade",
        {"cascade": json.dumps(effects["matches"])},
        undone=[
            MatchCard(m) for m in tournament.matches.with_sides().filter(id__in=effects["matches"])
        ],
        reseated=[(entries[old], entries.get(new)) for old, new in effects["reseated"]],
        left_out=[
            entries[old]
            for old, _ in effects["reseated"]
            if old not in {new for _, new in effects["reseated"]}
        ],
        retracted=[titles[draw] for draw in effects["retracted"]],
        held=[titles[draw] for draw in effects["held"]],
    )
