"""The fields of a list's preview. Each sends back what it showed, so only changes are stored."""

import json
from collections.abc import Sequence
from itertools import combinations
from typing import Any

from django import forms
from django.http import QueryDict
from pydantic import TypeAdapter, ValidationError

from tournaments.lists.comparing.corrections import ANOTHER, Corrections, RowEdit
from tournaments.lists.comparing.outcomes import Outcome
from tournaments.lists.listing import (
    NO_CATEGORY,
    CategoryReading,
    Column,
    ColumnReading,
    MarkReading,
    Meaning,
    Standing,
)
from tournaments.services.problems import Malformed
from tournaments.text.spelling import name_from_players, tidy
from tournaments.text.wording import gettext as _
from tournaments.web.forms import Form

_SHOWN = TypeAdapter(dict[str, str])


class ShownForm(Form):
    """Its hidden field "shown" holds its prefix's values as they were on the screen."""

    use_required_attribute = False

    def __init__(self, prefix: str, fields: dict[str, forms.Field]) -> None:
        super().__init__(prefix=prefix)
        self.fields = fields
        values = {name: str(field.initial or "") for name, field in fields.items()}
        self.shown_name, self.shown = self.add_prefix("shown"), json.dumps(values)


class RowForm(ShownForm):
    def __init__(self, row: Outcome, categories: Sequence[str], *, is_single_player: bool) -> None:
        """`is_single_player` is for one who gets partners by lot, and is no entry alone."""
        wanted, size = row.wanted, len(row.wanted.players)
        labels = [_("Player {n}").format(n=n + 1) for n in range(size)] if size > 1 else [_("Name")]
        names = {f"player_{n}": _text(labels[n], name) for n, name in enumerate(wanted.players)}
        if size > 1:
            names["name"] = _text(_("The dupla's name"), wanted.name)
        names["paid_by"] = forms.ChoiceField(
            label=_("Payment"), choices=_payments(wanted.players), initial=_joined(wanted.paid_by)
        )
        others = {}
        if not (is_single_player and row.known):
            if categories:
                others["category"] = _category(_("Category"), categories, wanted.category)
            others["club"] = _text(_("Club"), wanted.club)
            others["contact"] = _text(_("Contact"), wanted.contact)
        if not is_single_player:
            others["reserves"] = _text(_("Reserves"), ", ".join(wanted.reserves))
            others["seed"] = _text(_("Seed"), row.edit.seed or str(wanted.seed or ""))
        standing, answers = _standing(row, may_wait=not is_single_player), _answers(row)
        super().__init__(f"row-{row.key}", names | others | standing | answers)
        self.names, self.others = [self[name] for name in names], [self[name] for name in others]
        self.standing, self.answers = [self[n] for n in standing], [self[name] for name in answers]


def marks_form(marks: Sequence[MarkReading]) -> ShownForm:
    meanings = {
        Meaning.PAID: _("Paid"),
        Meaning.UNPAID: _("Not paid"),
        Meaning.GONE: _("Has left"),
        Meaning.WAITING: _("Waiting list"),
        Meaning.NOTHING: _("Nothing: ignore it"),
    }
    fields: dict[str, forms.Field] = {
        each.mark: forms.ChoiceField(
            label=f"{each.mark} ({each.count}×)",
            choices=[("", _("Choose"))] * (each.meaning is None) + [*meanings.items()],
            initial=each.meaning,
            widget=forms.Select({"data-resubmit": True}),
        )
        for each in marks
    }
    return ShownForm("marks", fields)


def categories_form(readings: Sequence[CategoryReading], categories: Sequence[str]) -> ShownForm:
    fields = {}
    for each in readings:
        label = _("The lines with no category") if each.spelling == NO_CATEGORY else each.spelling
        fields[each.spelling] = _category(f"{label[:60]} ({each.count}×)", categories, each.meaning)
        fields[each.spelling].widget.attrs["data-resubmit"] = True
    return ShownForm("categories", fields)


def columns_form(columns: Sequence[ColumnReading]) -> ShownForm:
    meanings = {
        Column.PLAYER: _("Player"),
        Column.NAME: _("The dupla's name"),
        Column.CLUB: _("Club"),
        Column.CATEGORY: _("Category"),
        Column.RESERVE: _("Reserves"),
        Column.CONTACT: _("Contact"),
        Column.SEED: _("Seed"),
        Column.PAID: _("Whether it has paid"),
        Column.WAITING: _("Whether it waits"),
        Column.STATUS: _("Notes, as “pago” or “desistiu”"),
        Column.ANSWER: _("Keep it as an answer"),
        Column.NOTHING: _("Nothing: ignore it"),
    }
    fields: dict[str, forms.Field] = {
        each.key: forms.ChoiceField(
            label=each.title or _("Column {n}").format(n=each.position + 1),
            help_text="; ".join(each.examples)[:80],
            choices=[*meanings.items()],
            initial=each.meaning,
            widget=forms.Select({"data-resubmit": True}),
        )
        for each in columns
    }
    return ShownForm("columns", fields)


def corrections_sent(posted: QueryDict, size: int) -> Corrections:
    prefixes = (name.removesuffix("-shown") for name in posted if name.endswith("-shown"))
    try:
        rows = {
            prefix.removeprefix("row-"): _row_edit(posted, prefix, changed, size)
            for prefix in prefixes
            if prefix.startswith("row-") and (changed := _changed(posted, prefix))
        }
        meanings = {name: _changed(posted, name) for name in ("marks", "columns", "categories")}
        return Corrections.model_validate({"rows": rows, **meanings})
    except ValidationError as error:
        raise Malformed("malformed", _("The request could not be read.")) from error


def _changed(posted: QueryDict, prefix: str) -> dict[str, str]:
    shown = _SHOWN.validate_json(posted.get(f"{prefix}-shown", "{}"))
    sent = {name: tidy(posted.get(f"{prefix}-{name}", "")) for name in shown}
    return {name: value for name, value in sent.items() if value != shown[name]}


def _row_edit(posted: QueryDict, prefix: str, changed: dict[str, str], size: int) -> RowEdit:
    edit: dict[str, Any] = dict(changed)
    if any(name.startswith("player_") for name in changed):
        edit["players"] = [tidy(posted.get(f"{prefix}-player_{n}", "")) for n in range(size)]
    if "paid_by" in changed:
        edit["paid_by"] = [n for n in range(size) if str(n) in changed["paid_by"]]
    if "reserves" in changed:
        edit["reserves"] = [*filter(None, map(tidy, changed["reserves"].split(",")))]
    if "namesakes" in changed:
        edit["namesakes"] = bool(changed["namesakes"])
    return RowEdit.model_validate(edit)


def _text(label: str, value: str) -> forms.Field:
    return forms.CharField(label=label, initial=value)


def _category(label: str, categories: Sequence[str], value: str) -> forms.Field:
    """One that the tournament lacks is offered too, so that leaving it alone changes nothing."""
    names = dict.fromkeys([*categories, *filter(None, [value])])
    choices = [("", "–"), *((name, name) for name in names)]
    return forms.ChoiceField(label=label, choices=choices, initial=value)


def _joined(positions: Sequence[int]) -> str:
    return " ".join(map(str, sorted(positions)))


def _payments(players: Sequence[str]) -> list[tuple[str, str]]:
    everyone = range(len(players))
    shares = [some for count in everyone[1:] for some in combinations(everyone, count)]
    names = [name or _("Player {n}").format(n=n + 1) for n, name in enumerate(players)]
    only = _("Only {names} paid")
    return [
        ("", _("Not paid")),
        (_joined(everyone), _("Paid")),
        *(
            (_joined(s), only.format(names=name_from_players([names[n] for n in s])))
            for s in shares
        ),
    ]


def _standing(row: Outcome, *, may_wait: bool) -> dict[str, forms.Field]:
    if row.known and not row.known.takes_part:
        return {}
    choices = {Standing.IN: _("Takes part")} | ({Standing.WAITING: _("Waits")} if may_wait else {})
    if row.known:
        choices[Standing.GONE] = _("Has left")
    if row.said.source:
        choices[Standing.LEFT_OUT] = _("Ignore the line") if row.known else _("Leave out")
    field = forms.ChoiceField(
        label=_("In the tournament"),
        choices=[*choices.items()],
        # With none chosen, any choice answers the row's question.
        initial=None if row.wanted.question else row.wanted.standing,
        widget=forms.RadioSelect,
    )
    return {"standing": field}


def _answers(row: Outcome) -> dict[str, forms.Field]:
    if row.lookalike:
        same = _("It is “{name}”").format(name=row.lookalike.now.title)
        field = forms.ChoiceField(
            label=_("Who is it?"),
            choices=[(row.lookalike.key, same), (ANOTHER, _("They are other people"))],
            initial=row.known.key if row.known else row.edit.same_as,
            widget=forms.RadioSelect,
        )
        if not (row.known and row.namesakes):
            return {"same_as": field}
        return {"same_as": field} | _namesakes(row)
    return _namesakes(row) if row.namesakes else {}


def _namesakes(row: Outcome) -> dict[str, forms.Field]:
    is_settled = "on" if row.edit.namesakes else ""
    return {"namesakes": forms.BooleanField(label=_("It is another person"), initial=is_settled)}
