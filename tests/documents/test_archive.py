import ast
import gzip
import json
from functools import reduce
from operator import getitem
from pathlib import Path
from types import SimpleNamespace
from typing import get_args, get_type_hints

import pytest
from django.apps import apps
from django.utils import timezone
from pydantic import AfterValidator, ValidationError

import tournaments
from tests.events import game, hand
from tests.factories import UserFactory
from tests.hall import KNOCKOUT, Hall
from tournaments.documents.archive.export import archive_file, archive_of
from tournaments.documents.archive.field_types import Conversion
from tournaments.documents.archive.format import SECTIONS, checksum
from tournaments.documents.archive.log import LOG_DATA, ListData, ListLine, SettingsData
from tournaments.documents.archive.rows import TournamentRow
from tournaments.models import LogEntry, Staff, Tournament
from tournaments.queries.accounts.activity import activity_in, described
from tournaments.queries.accounts.roles import Actor, staff_by_code, staff_by_token
from tournaments.queries.entries.roster import ListMemory, RememberedRow
from tournaments.services.accounts.staff import invite_official
from tournaments.services.confirmation import Consent
from tournaments.services.draws.drawing import draw, swap
from tournaments.services.entries.withdrawals import withdraw
from tournaments.services.hall.referee_calls import call_referee
from tournaments.services.matches.conduct import log_conduct
from tournaments.services.problems import Malformed
from tournaments.services.setup.archives import import_archive
from tournaments.services.setup.settings import PLAIN_SETTINGS

pytestmark = pytest.mark.django_db

GONE = object()
MODELS = {section.model: section.row for section in SECTIONS.values()} | {Tournament: TournamentRow}


def eventful():
    Hall(3)  # so that ids differ from positions
    hall = Hall(
        9, {"format": "round-robin", "groups": 2, "advance": 2}, KNOCKOUT, publish=False, tables=2
    )
    draw(hall.id, hall.organizer, seed=1)
    hall.draw()
    swap(hall.id, hall.organizer, hall.entries[8].id, hall.entries[9].id)
    link = hall.entries[1].links.get()
    call_referee(hall.id, Actor(link_ids=(link.id,)), hall.match(hall.between(1, 4)).id, "doubt")
    withdraw(hall.id, hall.organizer, hall.entries[7].id, Consent())
    ruling = {"code": "misconduct", "sanction": "disqualify", "note": "Briga"}
    log_conduct(hall.id, hall.organizer, Consent(), entry=hall.entries[6].id, **ruling)
    hall.play_out()
    hall.draw()
    hall.post(hall.matches.filter(status="ready").first().number, hand(0, 3))
    return hall


def imported(data):
    return import_archive(Actor(UserFactory().id), data)


def signed(archive):
    return json.dumps(archive | {"sha256": checksum(archive)}).encode()


def edited(archive, path, value):
    """A copy, with that value at a path such as "matches.0.state"."""
    copy = json.loads(json.dumps(archive))
    *parents, last = (int(step) if step.isdigit() else step for step in path.split("."))
    holder = reduce(getitem, parents, copy)
    if value is GONE:
        del holder[last]
    else:
        holder[last] = value
    return copy


def row_counts():
    return [model._base_manager.count() for model in MODELS]


def test_an_import_is_the_same_tournament_and_plays_on_to_the_same_places():
    hall = eventful()
    original = archive_of(hall.id)
    copy = imported(archive_file(hall.tournament))
    again = archive_of(copy.id)
    for section in SECTIONS.keys() - {"staff", "log"} | {"placings"}:
        assert again[section] == original[section]
    assert again["log"][:-1] == original["log"]
    assert described(copy, [*activity_in(copy)])[-1].author == hall.user.username

    def finish():
        hall.win(hall.matches.get(status="playing").number)
        hall.play_out()
        return hall.places()

    places = finish()
    hall.id, hall.organizer = copy.id, Actor(copy.staff.last().user_id)
    assert finish() == places
    assert len(places) == 8


def test_elsewhere_the_cards_go_on_working_but_no_organizers_link(hall):
    other = invite_official(hall.id, hall.organizer, "Bia", "organizer")
    data, card = archive_file(hall.tournament), hall.entries[1].links.get()
    assert other.token.encode() not in data
    assert imported(data).staff.get(entry__number=1).token != card.token
    Staff.objects.filter(tournament=hall.id, user=None).update(code=None)
    for holder in Staff.objects.filter(tournament=hall.id, user=None):
        Staff.objects.filter(id=holder.id).update(token=f"gone{holder.id}")
    copy = imported(data)
    assert staff_by_token(card.token).tournament == staff_by_code(card.code).tournament == copy
    assert copy.staff.filter(role="organizer", revoked=False).count() == 1


def test_a_damaged_archive_is_refused_whole(hall):
    data, archive = archive_file(hall.tournament), archive_of(hall.id)
    broken = archive | {"matches": [{}]}
    for sent, code in [
        (data[:-20], "damaged_archive"),
        (data.replace(b"D1", b"D9"), "damaged_archive"),
        (signed(broken), "damaged_archive"),
        (json.dumps(archive | {"version": 2}).encode(), "newer_archive"),
        (b"Dupla;Jogador", "no_archive"),
    ]:
        with pytest.raises(Malformed) as refusal:
            imported(sent)
        assert refusal.value.code == code
    assert Tournament.objects.count() == 1


def test_a_field_that_an_earlier_release_lacked_takes_its_default(hall):
    archive = archive_of(hall.id)
    del archive["tournament"]["grace_minutes"], archive["entries"][0]["paid"], archive["calls"]
    copy = imported(signed(archive))
    assert (copy.grace_minutes, copy.entries.first().paid) == (5, False)


def test_what_a_later_release_added_is_left_out_unless_it_is_a_kind_of_log_entry(hall):
    archive = archive_of(hall.id)
    later = archive | {"teams": [{"name": "Bauru"}]}
    later = edited(edited(later, "entries.0.team", 1), "log.0.data.team", 1)
    again = archive_of(imported(signed(later)).id)
    assert (again["entries"], again["log"][:-1]) == (archive["entries"], archive["log"])
    with pytest.raises(Malformed) as refusal:
        imported(signed(edited(archive, "log.0.kind", "team")))
    assert refusal.value.code == "newer_archive"


def test_a_released_archive_keeps_its_log():
    Hall(3)
    for file in Path(__file__).parent.parent.glob("releases/*/archives.json.gz"):
        for archive in json.loads(gzip.decompress(file.read_bytes())).values():
            again = archive_of(imported(json.dumps(archive).encode()).id)
            assert again["log"][:-1] == archive["log"]


def test_references_are_positions_in_the_file_and_ids_in_the_database():
    Hall(3)
    hall = Hall(4, publish=False)
    one, two, three, _ = (entry.id for entry in hall.entries.values())
    dropped = draw(hall.id, hall.organizer, seed=1)
    made = hall.draw()
    made.compromises = [{"code": "rematch", "entries": [two, one]}]
    made.parted, made.basis = [three], [[one], [two, three]]
    made.save()
    hall.post(1, game(5, 12))

    def logged(draw, gone, one, two):
        swapped = {"draw": gone, "layout": [[two, None]], "changes": [[one, None]]}
        return [
            ("reseat", swapped),
            ("late_entry", {"draw": draw, "entry": two, "layout": [[one, two]]}),
            ("sheet_annulled", {"sheet": 1, "entries": [two, None], "options": {}, "cause": 2}),
            ("attendance", {"entry": two, "paid_by": [1]}),
            ("reentry", {"returns": True, "entry": one}),
        ]

    def last_five(tournament):
        return [*tournament.log.values_list("kind", "data")][:-1][-5:]

    for kind, data in logged(made.id, dropped.id, one, two):
        hall.tournament.log.create(kind=kind, data=data, at=timezone.now())
    archive = archive_of(hall.id)
    (row,) = archive["draws"]
    assert row["layout"] == [[1, 4], [2, 3]]
    assert row["compromises"] == [{"code": "rematch", "entries": [2, 1]}]
    assert (row["parted"], row["basis"]) == ([3], [[1], [2, 3]])
    assert archive["matches"][0]["finishers"] == [4, 1]
    assert [(row["kind"], row["data"]) for row in archive["log"][-5:]] == logged(1, 0, 1, 2)

    copy = imported(signed(archive))
    one, two, *_ = copy.entries.values_list("id", flat=True)
    assert last_five(copy) == logged(copy.matches.first().draw_id, 0, one, two)


EDITS = {
    "the schema": [
        ("version", "1"),
        ("tournament", GONE),
        ("tournament.created_at", "yesterday"),
        ("tournament.created_at", "2026-03-07T14:00:00"),
        ("tournament.table_count", -1),
        ("tournament.prizes", "Troféu"),
        ("entries", {}),
        ("entries.0", None),
        ("entries.0.number", 2**70),
        ("entries.0.name", GONE),
        ("entries.0.name", "\ud800"),
        ("entries.0.paid", "no"),
        ("staff.0.role", "king"),
        ("draws.0.layout", [1, 4]),
        ("draws.0.compromises", [{"code": "rematch"}]),
        ("matches.0.status", "over"),
        ("matches.0.seconds_jumped", float("nan")),
        ("log.0.kind", GONE),
        ("log.1.data.players", GONE),
    ],
    "a reference to no row": [
        ("players.0.entry", 99),
        ("players.0.entry", 0),
        ("players.0.entry", -1),
        ("entries.0.withdrawn_after", 99),
        ("draws.0.layout.0.0", 99),
        ("draws.0.basis", [[99]]),
        ("draws.0.compromises", [{"code": "rematch", "entries": [99]}]),
        ("matches.0.finishers.0", 99),
        ("log.1.data.entry", 99),
        ("staff", GONE),
    ],
    "a constraint": [
        ("entries.1.number", 1),
        ("matches.1.number", 1),
        ("sides.0.bye", True),
        ("tables.1.number", 1),
    ],
    "rules that do not read": [
        ("tournament.frozen_ruleset", {}),
        ("tournament.frozen_ruleset.game", "chess"),
        ("tournament.frozen_ruleset.articles", GONE),
        ("stages.0.plan.format", "ladder"),
        ("stages.0.plan.third_place", [1]),
        ("matches.0.options.best_of", 2),
        ("matches.0.options.best_of", GONE),
        ("matches.0.state", {}),
        ("matches.0.state.clock", GONE),
        ("matches.0.state.target", GONE),
        ("matches.0.state.winner", 2),
        ("matches.0.state.winner", None),
        ("matches.0.state.score", [12]),
        ("events.0.body.type", "dance"),
    ],
    "rows that do not fit together": [
        ("entries.0.removed", True),
        ("entries.0.paid_by", [2]),
        ("stages.0.number", 2),
        ("stages.0.dropped", True),
        ("draws.0.layout", []),
        ("draws.0.layout", [[1, 4]]),
        ("matches.0.finishers", [2, 3]),
        ("matches.0.finishers", []),
        ("matches.0.sheet", 2),
        ("matches.1.status", "finished"),
        ("players.0", GONE),
        ("sides.0", GONE),
        ("sides.5.disqualified", True),
        ("sides.0.index", 5),
        ("sides.4.source_rank", 2),
        ("events.0.index", 7),
        ("events.0.sheet", 2),
    ],
}


@pytest.mark.parametrize("fault", EDITS)
def test_an_archive_edited_and_signed_again_is_refused_and_stores_nothing(hall, fault):
    hall.win(1)
    archive, before = archive_of(hall.id), row_counts()
    for path, value in EDITS[fault]:
        with pytest.raises(Malformed, match="cut short or edited") as refusal:
            imported(signed(edited(archive, path, value)))
        assert (refusal.value.code, row_counts()) == ("damaged_archive", before), path
    assert imported(signed(archive)).matches.count() == 4


@pytest.mark.parametrize(
    "bug", [AssertionError, AttributeError, KeyError, TypeError, ValueError, ZeroDivisionError]
)
@pytest.mark.parametrize(
    "place",
    [
        "documents.archive.checks.thaw_ruleset",
        "documents.archive.checks.read_stage",
        "services.setup.archives.free_slug",
        "services.setup.archives.new_link",
        "services.setup.archives.placings_of",
        "services.setup.archives.writing",
    ],
)
def test_a_bug_in_the_import_is_not_blamed_on_the_file(hall, monkeypatch, place, bug):
    def broken(*_):
        raise bug("ours")

    data, before = archive_file(hall.tournament), row_counts()
    monkeypatch.setattr(f"tournaments.{place}", broken)
    with pytest.raises(bug, match="ours"):
        imported(data)
    assert row_counts() == before


OF_THE_INSTALLATION = {
    *("Job", "Circuit", "Signup", "ApiToken", "Mail"),
    *("Audience", "Subscription", "Notification", "PushKey"),
    *("Mirror", "Hold", "Pairing"),
}


def test_no_stored_field_is_forgotten():
    left_out = {
        model.__name__: {field.name for field in model._meta.fields}
        - {"id", "tournament"}
        - MODELS[model].__annotations__.keys()
        for model in apps.get_app_config("tournaments").get_models()
        if model.__name__ not in OF_THE_INSTALLATION
    }
    assert {name: fields for name, fields in left_out.items() if fields} == {
        "Tournament": {
            *("clock_reading", "written_at", "binned_at", "replaced_by"),
            *("owner", "barred", "folded_title", "custody", "heard_at"),
        },
        "Staff": {"user"},
        "Event": {"key", "request_digest"},
        "Entry": {"amount_paid", "is_charged"},
        "Payment": {"key", "request_digest"},
    }


@pytest.mark.parametrize("model", MODELS)
def test_a_field_is_required_where_its_model_has_no_default(model):
    fields = map(model._meta.get_field, MODELS[model].__annotations__)
    needed = {each.name for each in fields if not (each.has_default() or each.null or each.blank)}
    assert MODELS[model].__required_keys__ == needed


def sections_named_by(declared):
    if isinstance(declared, AfterValidator):
        named = []
        context = Conversion(lambda section, _: named.append(section), "forbid")
        declared.func(1, SimpleNamespace(context=context))
        return named
    return [section for part in get_args(declared) for section in sections_named_by(part)]


@pytest.mark.parametrize("name", SECTIONS)
def test_a_foreign_key_is_declared_as_a_reference_to_its_models_section(name):
    section = SECTIONS[name]
    names = {each.model: name for name, each in SECTIONS.items()}
    declared = get_type_hints(section.row, include_extras=True)
    keys = [each for each in map(section.model._meta.get_field, declared) if each.is_relation]
    assert {key.name: sections_named_by(declared[key.name]) for key in keys} == {
        key.name: [names[key.related_model]] for key in keys
    }


def test_every_kind_of_log_entry_is_declared():
    assert LOG_DATA.keys() == {*LogEntry.Kind}


def literal_keys(node):
    """Of every dict and set that is written out within it."""
    parts = [each.keys for each in ast.walk(node) if isinstance(each, ast.Dict)]
    parts += [each.elts for each in ast.walk(node) if isinstance(each, ast.Set)]
    return {key.value for part in parts for key in part if isinstance(key, ast.Constant)}


def logged_in(function):
    """The kind, or None if it is computed, and the keys of each entry that it writes."""
    for call in (each for each in ast.walk(function) if isinstance(each, ast.Call)):
        called, named = ast.unparse(call.func), {each.arg: each.value for each in call.keywords}
        if called.endswith(("write.log", ".log_entry")) and function.name != "log":
            kind, keys = call.args[0], {*named} - {None}
            if None in named:  # for `**data`, whatever the function spells out
                keys |= literal_keys(function)
        elif called.endswith((".log.create", "LogEntry.objects.create")):
            kind, keys = named["kind"], literal_keys(named["data"])
        else:
            continue
        yield LogEntry.Kind[kind.attr] if isinstance(kind, ast.Attribute) else None, keys


def test_every_key_that_the_source_logs_is_declared():
    written = [
        entry
        for file in Path(tournaments.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(node, ast.FunctionDef)
        for entry in logged_in(node)
    ]
    computed = {*LogEntry.Kind} - {kind for kind, _ in written}
    assert computed == {"swap", "time_up", "grace_over"}
    for kind, keys in written:
        declared = [
            LOG_DATA[each].__annotations__.keys() for each in ([kind] if kind else computed)
        ]
        assert any(keys <= each for each in declared), (kind, keys)


def test_every_key_that_settings_and_lists_log_is_declared():
    assert {*PLAIN_SETTINGS} - SettingsData.__annotations__.keys() == {"wifi_password"}
    assert ListData.__annotations__.keys() == ListMemory.model_fields.keys()
    assert ListLine.__annotations__.keys() == RememberedRow.model_fields.keys()


def test_an_undeclared_key_is_never_exported(hall):
    hall.tournament.log.filter(kind="publish").update(data={"draw": 1, "team": 7})
    with pytest.raises(ValidationError, match="team"):
        archive_of(hall.id)
