"""Changing a tournament's categories."""

from collections.abc import Mapping, Sequence

from rules.refusal import read_as
from tournaments.formats.categories import MAX_CATEGORIES, Category, category_called
from tournaments.formats.graph import Graph
from tournaments.models import LogEntry
from tournaments.queries.accounts.roles import Actor
from tournaments.queries.draws.first_stages import graph_in
from tournaments.services.money.settling import settle_everyone
from tournaments.services.problems import Conflict, Malformed, NotFound, refusals_as
from tournaments.services.writing import Write, writing
from tournaments.text.spelling import fold_name
from tournaments.text.wording import gettext as _


def save_category(
    tournament_id: int, actor: Actor, was: str, changes: Mapping[str, object]
) -> None:
    """`was` names the category to change, and is empty for a new one. None unsets a value."""
    with writing(tournament_id, actor) as write:
        categories = [*write.tournament.categories]
        position = _position_of(write, was) if was else len(categories)
        changed = {**(categories[position] if was else {}), **changes}
        categories[position : position + 1] = [
            {name: value for name, value in changed.items() if value is not None}
            | ({"was": was} if was else {})
        ]
        _save(write, follow_renamings(write, categories))


def remove_category(tournament_id: int, actor: Actor, name: str) -> None:
    with writing(tournament_id, actor) as write:
        categories = [*write.tournament.categories]
        del categories[_position_of(write, name)]
        _save(write, categories)


def follow_renamings(write: Write, raw_categories: Sequence[object]) -> list[object]:
    """A category that says what it `was` called takes its entries and stages along.

    Gives the categories without that key.
    """
    plain = [
        {key: value for key, value in raw.items() if key != "was"} if isinstance(raw, dict) else raw
        for raw in raw_categories
    ]
    for raw, category in zip(raw_categories, _read(plain), strict=True):
        if isinstance(raw, dict) and raw.get("was", category.name) != category.name:
            _rename(write, _position_of(write, str(raw["was"])), category.name)
    return plain


def set_categories(write: Write, raw_categories: Sequence[object]) -> None:
    """Call it once the plan is saved. None that has entries or a stage may go."""
    categories = _read(raw_categories)
    entries = write.tournament.entries.listed().exclude(category="")
    for name in [
        *graph_in(write.tournament).categories,
        *entries.values_list("category", flat=True),
    ]:
        was_one = category_called(name, write.tournament.category_list)
        if was_one and not category_called(name, categories):
            message = _("The category “{name}” has duplas or a stage, so it must stay.")
            raise Conflict("category_in_use", message.format(name=name), field="categories")
    _store(write, categories)


def follow_the_plan(write: Write, were_named: Sequence[str], named: Sequence[str]) -> None:
    """A plan that names a category is enough to have it. One that it stops naming goes, unless it
    has entries or settings."""
    known, entries = write.tournament.category_list, write.tournament.entries.listed()
    dropped = {*map(fold_name, were_named)} - {*map(fold_name, named)}
    kept = [
        each
        for each in known
        if fold_name(each.name) not in dropped
        or each != Category(name=each.name)
        or entries.filter(category=each.name).exists()
    ]
    new = [Category(name=name) for name in named if not category_called(name, known)]
    if [*kept, *new] != known:
        _store(write, _read([each.model_dump(exclude_unset=True) for each in [*kept, *new]]))
        write.log(LogEntry.Kind.SETTINGS, categories=write.tournament.categories)


def _save(write: Write, raw_categories: Sequence[object]) -> None:
    set_categories(write, raw_categories)
    settle_everyone(write)
    write.log(LogEntry.Kind.SETTINGS, categories=write.tournament.categories)
    write.change_layout()


def _position_of(write: Write, name: str) -> int:
    categories = write.tournament.category_list
    if category := category_called(name, categories):
        return categories.index(category)
    said = _("There is no category “{name}”. It may have been renamed or removed.")
    raise NotFound("not_found", said.format(name=name[:60]), field="categories")


def _rename(write: Write, position: int, name: str) -> None:
    tournament, categories = write.tournament, [*write.tournament.categories]
    was = categories[position]["name"]
    in_use = {*tournament.entries.listed().values_list("category", flat=True)}
    in_use |= {each["name"] for each in categories}
    if fold_name(name) in map(fold_name, in_use - {was}):
        message = _("Two categories are called “{name}”.").format(name=name)
        raise Malformed("invalid", message, field="categories")
    categories[position] = categories[position] | {"name": name}
    tournament.categories = categories
    tournament.entries.filter(category=was).update(category=name)
    _rename_in_the_plan(write, fold_name(was), name)


def _rename_in_the_plan(write: Write, folded: str, name: str) -> None:
    """No draw changes, so it is no new plan. A stage that is called after it follows too."""
    stages, was = [*write.tournament.stages.all()], graph_in(write.tournament)
    theirs = [each for each in stages if fold_name(was.category_of(each.number)) == folded]
    for stage in theirs:
        source = was.sources[stage.number]
        changes: dict[str, object] = (
            {"name": name} if fold_name(stage.format.name) == folded else {}
        )
        if source.category:
            changes["source"] = source.model_copy(update={"category": name})
        stage.format = stage.format.model_copy(update=changes)
    graph = Graph([stage.format for stage in stages])
    for stage in theirs:
        stage.plan, stage.label = stage.format.model_dump(mode="json"), graph.label_of(stage.number)
        stage.save()
    if theirs:
        write.log(LogEntry.Kind.SETTINGS, stages=[stage.plan for stage in stages])


def _read(raw_categories: Sequence[object]) -> list[Category]:
    if len(raw_categories) > MAX_CATEGORIES:
        message = _("A tournament has at most {n} categories.").format(n=MAX_CATEGORIES)
        raise Malformed("invalid", message, field="categories")
    categories: list[Category] = []
    for raw in raw_categories:
        with refusals_as(Malformed, field="categories"):
            category = read_as(Category, raw, "invalid")
        if category_called(category.name, categories):
            message = _("Two categories are called “{name}”.").format(name=category.name)
            raise Malformed("invalid", message, field="categories")
        categories.append(category)
    return categories


def _store(write: Write, categories: Sequence[Category]) -> None:
    tournament = write.tournament
    tournament.categories = [each.model_dump(exclude_unset=True) for each in categories]
    for spelt in {*tournament.entries.values_list("category", flat=True)}:
        if (category := category_called(spelt, categories)) and category.name != spelt:
            tournament.entries.filter(category=spelt).update(category=category.name)
