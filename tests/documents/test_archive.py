import json

import pytest
from django.apps import apps

from tests.events import hand
from tests.factories import UserFactory
from tests.hall import KNOCKOUT, Hall
from tournaments.documents.archive import archive_file, archive_of
from tournaments.documents.archive_format import SECTIONS, TOURNAMENT_FIELDS, checksum
from tournaments.models import Staff, Tournament
from tournaments.queries.activity import activity_in, described
from tournaments.queries.roles import Actor, staff_by_code, staff_by_token
from tournaments.services.archives import import_archive
from tournaments.services.calls import call_referee
from tournaments.services.conduct import log_conduct
from tournaments.services.consequences import Consent
from tournaments.services.draws import draw, swap
from tournaments.services.problems import Malformed
from tournaments.services.staff import invite_official
from tournaments.services.withdrawals import withdraw

pytestmark = pytest.mark.django_db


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
        (json.dumps(broken | {"sha256": checksum(broken)}).encode(), "damaged_archive"),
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
    copy = imported(json.dumps(archive | {"sha256": checksum(archive)}).encode())
    assert (copy.grace_minutes, copy.entries.first().paid) == (5, False)


def test_no_stored_field_is_forgotten():
    kept = {section.model: {*section.fields} for section in SECTIONS.values()}
    kept[Tournament] = {*TOURNAMENT_FIELDS.split()}
    left_out = {
        model.__name__: {field.name for field in model._meta.fields}
        - {"id", "tournament"}
        - kept[model]
        for model in apps.get_app_config("tournaments").get_models()
        if model.__name__ not in ("Job", "Circuit")
    }
    assert {name: fields for name, fields in left_out.items() if fields} == {
        "Staff": {"user"},
        "Event": {"key", "request_digest"},
    }
