from csp.decorators import csp_update
from django.urls import path
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView

from tournaments.api import conduct, draws, entries, hall, matches, requests, tournaments

_swagger_needs = csp_update(
    {"style-src": ["'self'", "'unsafe-inline'"], "img-src": ["'self'", "data:"]}
)

urlpatterns = [
    path("schema/", SpectacularAPIView.as_view(), name="schema"),
    path("docs/", _swagger_needs(SpectacularSwaggerSplitView.as_view(url_name="schema"))),
    path("tournaments/", tournaments.Tournaments.as_view()),
    path("tournaments/<slug:slug>/", tournaments.OneTournament.as_view()),
    path("tournaments/<slug:slug>/entries/", entries.Entries.as_view()),
    path("tournaments/<slug:slug>/entries/<int:entry_id>/", entries.OneEntry.as_view()),
    path("tournaments/<slug:slug>/referees/", tournaments.Referees.as_view()),
    path("tournaments/<slug:slug>/referees/<int:referee_id>/", tournaments.OneReferee.as_view()),
    path("tournaments/<slug:slug>/draw/", draws.Draws.as_view()),
    path("tournaments/<slug:slug>/matches/", matches.Matches.as_view()),
    path("tournaments/<slug:slug>/placings/", tournaments.Placings.as_view()),
    path(
        "tournaments/<slug:slug>/entries/<int:entry_id>/withdrawal/", entries.Withdrawal.as_view()
    ),
    path("tournaments/<slug:slug>/draw/swap/", draws.Swap.as_view()),
    path("tournaments/<slug:slug>/draw/retraction/", draws.Retraction.as_view()),
    path("tournaments/<slug:slug>/standings/", tournaments.Standings.as_view()),
    path("tournaments/<slug:slug>/tables/", hall.Tables.as_view()),
    path("tournaments/<slug:slug>/tables/<int:number>/", hall.OneTable.as_view()),
    path("tournaments/<slug:slug>/clocks/", hall.Clocks.as_view()),
    path("tournaments/<slug:slug>/round-starts/", hall.RoundStarts.as_view()),
    path("matches/<int:match_id>/reentry/", matches.Reentry.as_view()),
    path("tournaments/<slug:slug>/entries/<int:entry_id>/link/", entries.EntryLink.as_view()),
    path("tournaments/<slug:slug>/calls/", requests.Calls.as_view()),
    path("tournaments/<slug:slug>/calls/<int:number>/", requests.OneCall.as_view()),
    path("tournaments/<slug:slug>/reports/", requests.WaitingReports.as_view()),
    path("tournaments/<slug:slug>/reports/<int:number>/", requests.OneReport.as_view()),
    path("tournaments/<slug:slug>/substitutions/", requests.Substitutions.as_view()),
    path("tournaments/<slug:slug>/substitutions/<int:number>/", requests.OneSubstitution.as_view()),
    path("tournaments/<slug:slug>/conduct/", conduct.Rulings.as_view()),
    path(
        "tournaments/<slug:slug>/conduct/<int:number>/annulment/",
        conduct.RulingAnnulment.as_view(),
    ),
    path("matches/<int:match_id>/reports/", matches.Reports.as_view()),
    path("matches/<int:match_id>/", matches.OneMatch.as_view()),
    path("matches/<int:match_id>/events/", matches.Events.as_view()),
]
