import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from tests.api.conftest import client_with
from tests.documents.test_paper import pages
from tests.hall import Hall
from tests.privacy.test_accounts import close
from tests.sharing.pictures import patch, with_logos
from tournaments.models import Logo, Payment, Proposal, Tournament
from tournaments.queries.accounts.activity import activity_in, described
from tournaments.services.accounts.organizers import api_token_for
from tournaments.services.confirmation import UNASKED
from tournaments.services.setup.bin import bin_tournament
from tournaments.services.setup.copies import copy_tournament
from tournaments.services.setup.tournaments import change_settings

pytestmark = pytest.mark.django_db


def test_the_api_takes_lists_and_removes_logos(hall, client):
    api, path = client_with(api_token_for(hall.user.username)), "/api/v1/tournaments/copa/logos/"

    def send(content, **fields):
        return api.post(path, {"file": SimpleUploadedFile("a", content), **fields}, "multipart")

    own, sponsors = send(patch()).json(), send(patch(), sponsor=True, name="Bar").json()
    assert (own["sponsor"], sponsors["sponsor"], sponsors["name"]) == (False, True, "Bar")
    assert client.get(own["url"])["Content-Type"] == "image/webp"
    refused = send(bytes(2 * 2**20))
    assert (refused.status_code, "no_picture" in refused.text) == (400, True)
    assert [api.delete(f"{path}{own['id']}/").status_code for _twice in range(2)] == [204, 404]
    assert api.get(path).json()["results"] == [sponsors]
    (latest,) = described(hall.tournament, activity_in(hall.tournament)[:1])
    assert latest.text == "Changed the settings: the logos"


def test_next_years_copy_has_the_logos(hall):
    source = with_logos(hall).tournament
    copy = copy_tournament(source, hall.organizer, name="Copa 2", with_entries=False)
    assert [*copy.logos.values("name", "digest")] == [*source.logos.values("name", "digest")]


def test_an_erased_tournament_takes_its_logos_payments_and_proposals_along(hall):
    tournament, now = with_logos(hall).tournament, timezone.now()
    line = {"kind": "income", "amount": 100, "method": "cash", "at": now, "author": hall.link}
    tournament.payments.create(**line, reverses=tournament.payments.create(**line))
    asker = {"entry": hall.entries[1], "asked_by": hall.link, "asked_at": now}
    Proposal.objects.create(match=hall.match(1), tournament=tournament, scheduled_at=now, **asker)
    bin_tournament(hall.id, hall.organizer, UNASKED)
    close(hall.user)
    left = [model._base_manager.count() for model in (Tournament, Logo, Payment, Proposal)]
    assert left == [0, 0, 0, 0]


def test_the_sign_up_says_whether_it_is_listed(client):
    hall = Hall(0, publish=False, signup_open=True)
    assert "lista pública" in client.get("/s/copa/").text
    change_settings(hall.id, hall.organizer, lists_entries=False)
    assert "lista pública" not in client.get("/s/copa/").text


def test_diplomas_are_among_the_papers(hall):
    hall.play_out()
    assert len(pages(hall, "diplomas")) == 6
