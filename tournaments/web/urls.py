"""Each subject lists its routes by who they are for. Here each of those gets its letter."""

from django.urls import include, path

from tournaments.web.accounts import urls as accounts
from tournaments.web.circuits import urls as circuits
from tournaments.web.draws import urls as draws
from tournaments.web.entries import urls as entries
from tournaments.web.following import no_stream
from tournaments.web.hall import urls as hall
from tournaments.web.health import health
from tournaments.web.matches import urls as matches
from tournaments.web.mirror import urls as mirror
from tournaments.web.money import urls as money
from tournaments.web.offline import urls as offline
from tournaments.web.player import urls as player
from tournaments.web.privacy import urls as privacy
from tournaments.web.season import urls as season
from tournaments.web.setup import urls as setup
from tournaments.web.sharing import urls as sharing

_public = [
    *draws.public,
    *entries.public,
    *hall.public,
    *matches.public,
    *season.public,
    *sharing.public,
    *setup.public,
]
_referee = [*entries.referee, *hall.referee, *matches.referee]
_organizer = [
    *accounts.organizer,
    *circuits.organizer,
    *draws.organizer,
    *entries.organizer,
    *hall.organizer,
    *matches.organizer,
    *mirror.organizer,
    *money.organizer,
    *privacy.organizer,
    *season.organizer,
    *sharing.organizer,
    *setup.organizer,
]

urlpatterns = [
    path("healthz", health),
    path("t/<slug:slug>/live/", no_stream, name="live"),
    path("t/<slug:slug>/", include(_public)),
    path("r/<slug:slug>/", include(_referee)),
    path("c/<slug:slug>/", include(matches.committee)),
    path("p/<slug:slug>/<int:number>/", include(player.player)),
    path("o/<slug:slug>/", include(_organizer)),
    *accounts.anywhere,
    *circuits.anywhere,
    *entries.anywhere,
    *hall.anywhere,
    *matches.anywhere,
    *mirror.anywhere,
    *offline.anywhere,
    *privacy.anywhere,
    *setup.anywhere,
]
