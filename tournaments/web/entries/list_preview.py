"""What a list's preview shows: its rows by what they would do, the doubtful ones first."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import ClassVar

from django.core.paginator import Paginator
from django.http import QueryDict

from rules.phrases import Voice
from tournaments.lists.comparing.outcomes import Effect, Outcome
from tournaments.lists.listing import Column, Listed
from tournaments.models import Job, Tournament
from tournaments.queries.draws.first_stages import FirstStages
from tournaments.queries.entries.answers import spell_answer
from tournaments.queries.entries.offers import MOST_NAMED
from tournaments.services.entries.list_reviews import Review
from tournaments.text.joining import dotted
from tournaments.text.spelling import fold_name
from tournaments.text.wording import gettext as _
from tournaments.text.wording import ngettext
from tournaments.web.components.basics import Tag
from tournaments.web.entries.list_forms import (
    RowForm,
    ShownForm,
    categories_form,
    columns_form,
    marks_form,
)
from tournaments.web.frame import Page

ROWS_PER_PAGE = 100
_ASKED, _DOUBTED = "asked", "doubted"
_GROUPS = [_ASKED, _DOUBTED, *Effect]


@dataclass(frozen=True, slots=True)
class ShownRow:
    key: str
    number: str
    """Its line in the list, unless it has a number of its own."""
    title: str
    details: str
    source: str
    tags: list[Tag]
    questions: list[str]
    doubt: str
    notes: list[str]
    form: RowForm
    is_open: bool
    is_current: bool
    """The one that was last corrected, to which the page scrolls."""


@dataclass(frozen=True, slots=True)
class RowGroup:
    title: str
    count: int
    rows: list[ShownRow]


@dataclass(frozen=True)
class PreviewPage(Page):
    template: ClassVar[str] = "entries/list_preview.html"
    job_id: int
    digest: str
    counts: list[Tag]
    questions: list[str]
    assumptions: list[str]
    marks: ShownForm
    categories: ShownForm
    columns: ShownForm
    offers_to_keep: bool
    drawn_by_lot: list[str]
    groups: list[RowGroup]
    previous_page: int | None
    next_page: int | None
    is_settled: bool
    save_label: str


def preview_page(tournament: Tournament, job: Job, review: Review, asked: QueryDict) -> PreviewPage:
    listing, say = review.reading.listing, Voice(_).say
    rows = sorted(review.rows, key=lambda row: _GROUPS.index(_group_of(row)))
    keys = [row.key for row in rows]
    # While a question is open the page starts at it, and not at the row that was just answered.
    current = asked.get("row") if asked.get("row") in keys and review.is_settled else None
    number = keys.index(current) // ROWS_PER_PAGE + 1 if current else asked.get("page")
    pager, is_by_lot = (
        Paginator(rows, ROWS_PER_PAGE).get_page(number),
        review.reading.lots is not None,
    )
    categories = [each.name for each in tournament.category_list]
    groups = [
        RowGroup(
            _titles()[group],
            sum(_group_of(row) == group for row in rows),
            [
                _shown(row, categories, is_by_lot=is_by_lot, is_current=row.key == current)
                for row in members
            ],
        )
        for group, members in groupby(pager, _group_of)
    ]
    return PreviewPage(
        job_id=job.id,
        digest=review.digest,
        counts=[*_counts(review)],
        questions=[_at_line(say(reason), line) for _code, reason, line in listing.questions],
        assumptions=[*map(say, listing.assumptions), *_circumstances(tournament, review)],
        marks=marks_form(listing.marks),
        categories=categories_form(listing.categories, categories),
        columns=columns_form(listing.columns),
        offers_to_keep=any(c.title and c.meaning is Column.NOTHING for c in listing.columns),
        drawn_by_lot=[_drawn(each.wanted) for each in review.having(Effect.NEW) if is_by_lot],
        groups=groups,
        previous_page=pager.previous_page_number() if pager.has_previous() else None,
        next_page=pager.next_page_number() if pager.has_next() else None,
        is_settled=review.is_settled,
        save_label=_save_label(review),
    )


def what_was_saved(review: Review) -> str:
    new, changed, left = (
        len(review.having(e)) for e in (Effect.NEW, Effect.CHANGED, Effect.LEAVES)
    )
    waiting = sum(each.wanted.waiting for each in review.having(Effect.NEW))
    said = {
        ngettext("{n} dupla signed up.", "{n} duplas signed up.", new - waiting): new - waiting,
        ngettext("{n} is on the waiting list.", "{n} are on the waiting list.", waiting): waiting,
        ngettext("{n} was changed.", "{n} were changed.", changed): changed,
        ngettext("{n} has left.", "{n} have left.", left): left,
    }
    sentences = (sentence.format(n=count) for sentence, count in said.items() if count)
    return " ".join(sentences) or _("The list is saved, and has nothing new.")


def _titles() -> dict[str, str]:
    return {
        _ASKED: _("To answer"),
        _DOUBTED: _("To check"),
        Effect.NEW: _("New to the list"),
        Effect.CHANGED: _("With changes"),
        Effect.LEAVES: _("Leaving"),
        Effect.UNLISTED: _("Not on this list, and staying"),
        Effect.SAME: _("With no change"),
        Effect.LEFT_OUT: _("Left out"),
    }


def _group_of(row: Outcome) -> str:
    return _ASKED if row.is_asked_about else _DOUBTED if row.wanted.doubt else row.effect


def _counts(review: Review) -> Iterator[Tag]:
    for group in _GROUPS:
        if count := sum(_group_of(row) == group for row in review.rows):
            yield Tag(f"{_titles()[group]}: {count}", "tag--out" if group == _ASKED else "")


def _circumstances(tournament: Tournament, review: Review) -> Iterator[str]:
    if review.reading.lots is not None:
        yield _("Partners drawn by lot, with number {seed}.").format(seed=review.reading.lots)
    first_stages = FirstStages(tournament)
    coming, leaving = (
        {e.wanted.category for e in review.having(effect)} for effect in (Effect.NEW, Effect.LEAVES)
    )
    if "" in coming and tournament.is_divided:
        yield _("Some lines have no category. They will need one before the draw.")
    if "" in coming and not tournament.entry_fee and any(e.fee for e in tournament.category_list):
        yield _("Lines with no category will pay nothing, since only the categories have a fee.")
    if tournament.is_divided and (names := _in_two_categories(tournament, review)):
        said = _(
            "These are in two categories, and each is taken for one person, who is never called to "
            "two tables at once: {names}. Tell namesakes apart by their names."
        )
        yield said.format(names="; ".join(names[:MOST_NAMED]) + "…" * (len(names) > MOST_NAMED))
    for each in tournament.category_list:
        if each.min_age and coming & {each.name, ""}:
            yield _("A list is not checked against the minimum age of {category}.").format(
                category=each.name
            )
    if any(map(first_stages.is_drawn_for, coming)):
        yield _("The draw is published, so whoever is new comes in as a late entry.")
    if any(map(first_stages.is_drawn_for, leaving)):
        yield _("Whoever leaves after the draw is withdrawn, and its matches become walkovers.")


def _in_two_categories(tournament: Tournament, review: Review) -> list[str]:
    """Of the players who are new."""
    new = [(p, e.wanted.category) for e in review.having(Effect.NEW) for p in e.wanted.players]
    known = tournament.entries.listed().values_list("players__name", "category")
    categories = defaultdict(set)
    for name, category in (*known, *new):
        categories[fold_name(name)].add(category)
    repeated = {fold_name(name): name for name, _category in new}
    return [name for folded, name in repeated.items() if len(categories[folded]) > 1]


def _save_label(review: Review) -> str:
    if new := sum(not each.wanted.waiting for each in review.having(Effect.NEW)):
        return ngettext("Sign up {n} dupla", "Sign up {n} duplas", new).format(n=new)
    return _("Save the list")


def _at_line(sentence: str, line: int | None) -> str:
    return _("Line {n}: {cause}").format(n=line, cause=sentence) if line else sentence


def _drawn(entry: Listed) -> str:
    title = dotted(entry.title, entry.category)
    return f"{title} ({_('Waiting list')})" if entry.waiting else title


def _shown(
    row: Outcome, categories: Sequence[str], *, is_by_lot: bool, is_current: bool
) -> ShownRow:
    wanted, say = row.wanted, Voice(_).say
    asked = [wanted.question, row.who_is_it, *(row.namesakes[1:] if row.who_is_it else ())]
    notes = [*_changes(row.known.now, wanted)] if row.known and row.effect is Effect.CHANGED else []
    is_left_out = row.effect is Effect.LEFT_OUT
    return ShownRow(
        key=row.key,
        number="" if row.said.source[:1].isdigit() else str(row.said.line or "–"),
        title="" if is_left_out else " | ".join(filter(None, wanted.players)),
        details="" if is_left_out else dotted(*_details(wanted)),
        source=row.said.source,
        tags=[] if is_left_out else [*_tags(row)],
        questions=[*dict.fromkeys(say(each) for each in asked if each)],
        doubt=say(wanted.doubt) if wanted.doubt else "",
        notes=notes + ([say(wanted.explanation)] if wanted.explanation else []),
        form=RowForm(row, categories, is_single_player=is_by_lot),
        is_open=wanted.question is not None,
        is_current=is_current,
    )


def _details(listed: Listed) -> Sequence[str]:
    reserves = listed.reserves and f"{_('Reserves')}: {', '.join(listed.reserves)}"
    answers = [f"{label}: {said}" for label, said in _answers(listed).items()]
    name = listed.name and f"“{listed.name}”"
    return [name, listed.club, reserves or "", listed.contact, *answers]


def _answers(listed: Listed) -> dict[str, str]:
    return {
        label: ", ".join(spell_answer(answer) or "–" for answer in own)
        for label, own in listed.answers.items()
    }


def _tags(row: Outcome) -> Iterator[Tag]:
    wanted = row.wanted
    if row.known:
        yield Tag(_("No. {n}").format(n=row.known.number))
    if wanted.category:
        yield Tag(wanted.category)
    if not wanted.takes_part:
        yield Tag(_("Has left"), "tag--out")
    if wanted.seed:
        yield Tag(f"{_('Seed')} {wanted.seed}", "tag--call")
    if wanted.paid_by:
        yield Tag(_payment(wanted), "tag--live")
    if wanted.waiting:
        yield Tag(_("Waiting list"), "tag--hold")


def _payment(listed: Listed) -> str:
    if listed.paid or not listed.paid_by:
        return _("Paid") if listed.paid else _("Not paid")
    return _("Only {names} paid").format(names=", ".join(listed.players[n] for n in listed.paid_by))


def _changes(now: Listed, wanted: Listed) -> Iterator[str]:
    def fields(listed: Listed) -> dict[str, object]:
        return {
            _("Players"): ", ".join(listed.players),
            _("Name"): listed.name,
            _("Club"): listed.club,
            _("Category"): listed.category,
            _("Reserves"): ", ".join(listed.reserves),
            _("Contact"): listed.contact,
            _("Seed"): listed.seed,
            _("Payment"): _payment(listed),
            _("In the tournament"): _("Waits") if listed.waiting else _("Takes part"),
        }

    was = fields(now)
    for label, value in fields(wanted).items():
        if value != was[label]:
            yield f"{label}: {was[label] or '–'} → {value or '–'}"
    had = _answers(now)
    for label, said in _answers(wanted).items():
        if said != had.get(label):
            yield f"{label}: {had.get(label, '–')} → {said}"
