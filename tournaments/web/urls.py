from django.contrib.auth.views import LoginView, LogoutView
from django.urls import include, path

from tournaments.web import accounts, checker, committee, home, player, public
from tournaments.web.organizer import (
    dashboard,
    draws,
    entries,
    hall,
    match_rules,
    plans,
    referees,
    settings,
    sheets,
)
from tournaments.web.referee import (
    adjustments,
    appeals,
    conduct,
    console,
    floor,
    infractions,
    substitutions,
)

_public = [
    path("", public.stage, name="public"),
    path("draws/", public.draws, name="public-draws"),
    path("live/", public.live, name="live"),
    path("tables/", public.tables, name="public-tables"),
    path("places/", public.places, name="public-places"),
    path("entries/", public.entries, name="public-entries"),
    path("entries/<int:number>/", public.entry, name="public-entry"),
    path("matches/<int:number>/", public.match, name="public-match"),
]
_referee = [
    path("", floor.floor, name="floor"),
    path("snapshot/", floor.snapshot, name="snapshot"),
    path("conduct/", conduct.conduct, name="conduct"),
    path("entries/<int:number>/substitution/", substitutions.substitution, name="substitution"),
    path("<int:number>/appeal/", appeals.appeal, name="appeal"),
    path("<int:number>/", console.console, name="console"),
    path("<int:number>/infraction/", infractions.infraction, name="infraction"),
    path("<int:number>/adjust/", adjustments.adjust, name="adjust"),
]
_organizer = [
    path("", dashboard.dashboard, name="dashboard"),
    path("entries/", entries.entries, name="organizer-entries"),
    path("entries/<int:number>/", entries.entry, name="organizer-entry"),
    path("entries/<int:number>/link/", referees.entry_link, name="organizer-entry-link"),
    path("draw/", draws.draw, name="organizer-draw"),
    path("referees/", referees.referees, name="organizer-referees"),
    path("sheets/", sheets.sheets, name="organizer-sheets"),
    path("sheets/<int:number>/", sheets.sheet, name="organizer-sheet"),
    path("podium/", dashboard.podium, name="organizer-podium"),
    path("tables/", hall.tables, name="organizer-tables"),
    path("settings/plan/", plans.plan, name="organizer-plan"),
    path("settings/stages/<int:number>/", match_rules.match_rules, name="organizer-match-rules"),
    path("settings/", settings.settings, name="organizer-settings"),
]
_login = LoginView.as_view(template_name="accounts/login.html", form_class=accounts.LoginForm)

urlpatterns = [
    path("", home.home, name="home"),
    path("healthz", home.health),
    path("setup/<slug:token>/", accounts.setup, name="setup"),
    path("login/", _login, name="login"),
    path("logout/", LogoutView.as_view(), name="logout"),
    path("join/<slug:token>/", accounts.join, name="join"),
    path("language/<slug:language>/", accounts.choose_language, name="language"),
    path("new/", settings.new_tournament, name="new-tournament"),
    path("who-won/", checker.who_won, name="who-won"),
    path("c/<slug:slug>/", committee.queue, name="committee"),
    path("c/<slug:slug>/<int:number>/", committee.verdict, name="verdict"),
    path("p/<slug:slug>/<int:number>/", player.player, name="player"),
    path("t/<slug:slug>/", include(_public)),
    path("r/<slug:slug>/", include(_referee)),
    path("o/<slug:slug>/", include(_organizer)),
]
