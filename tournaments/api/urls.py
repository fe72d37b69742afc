from csp.decorators import csp_update
from django.urls import path
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView

from tournaments.api import circuits, documents, draws, payments, seasons
from tournaments.api.entries import attendance, entries, erasures, imports, qualifiers
from tournaments.api.hall import hall, staff, subscriptions
from tournaments.api.matches import conduct, matches, requests
from tournaments.api.mirror import holds, mirrors
from tournaments.api.setup import logos, overviews, tournaments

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
    path("tournaments/<slug:slug>/staff/", staff.StaffList.as_view()),
    path("tournaments/<slug:slug>/staff/<int:staff_id>/", staff.OneOfTheStaff.as_view()),
    path("tournaments/<slug:slug>/draw/", draws.Draws.as_view()),
    path("tournaments/<slug:slug>/matches/", matches.Matches.as_view()),
    path("tournaments/<slug:slug>/placings/", tournaments.Placings.as_view()),
    path(
        "tournaments/<slug:slug>/entries/<int:entry_id>/withdrawal/", entries.Withdrawal.as_view()
    ),
    path("tournaments/<slug:slug>/draw/swap/", draws.Swap.as_view()),
    path("tournaments/<slug:slug>/draw/retraction/", draws.Retraction.as_view()),
    path("tournaments/<slug:slug>/standings/", tournaments.Standings.as_view()),
    path("tournaments/<slug:slug>/clubs/", tournaments.Clubs.as_view()),
    path("tournaments/<slug:slug>/tables/", hall.Tables.as_view()),
    path("tournaments/<slug:slug>/tables/<int:number>/", hall.OneTable.as_view()),
    path("tournaments/<slug:slug>/clocks/", hall.Clocks.as_view()),
    path("tournaments/<slug:slug>/round-starts/", hall.RoundStarts.as_view()),
    path("matches/<int:match_id>/reentry/", matches.Reentry.as_view()),
    path("tournaments/<slug:slug>/entries/<int:entry_id>/link/", entries.EntryLink.as_view()),
    path("tournaments/<slug:slug>/entries/<int:entry_id>/erasure/", erasures.Erasure.as_view()),
    path("tournaments/<slug:slug>/calls/", requests.Calls.as_view()),
    path("tournaments/<slug:slug>/calls/<int:call_id>/", requests.OneCall.as_view()),
    path("tournaments/<slug:slug>/reports/", requests.WaitingReports.as_view()),
    path("tournaments/<slug:slug>/reports/<int:report_id>/", requests.OneReport.as_view()),
    path("tournaments/<slug:slug>/substitutions/", requests.Substitutions.as_view()),
    path(
        "tournaments/<slug:slug>/substitutions/<int:substitution_id>/",
        requests.OneSubstitution.as_view(),
    ),
    path("tournaments/<slug:slug>/conduct/", conduct.Rulings.as_view()),
    path(
        "tournaments/<slug:slug>/conduct/<int:conduct_id>/annulment/",
        conduct.RulingAnnulment.as_view(),
    ),
    path("tournaments/<slug:slug>/entries/import/", imports.Import.as_view(), name="api-import"),
    path("tournaments/<slug:slug>/entries/qualifiers/", qualifiers.Qualifiers.as_view()),
    path("tournaments/<slug:slug>/signups/", attendance.Signups.as_view()),
    path("tournaments/<slug:slug>/attendance/", attendance.Attendance.as_view()),
    path("tournaments/<slug:slug>/attendance/<int:entry_id>/", attendance.OneAttendance.as_view()),
    path("tournaments/<slug:slug>/entries/<int:entry_id>/check-in/", attendance.CheckIn.as_view()),
    path("tournaments/<slug:slug>/payments/", payments.Payments.as_view()),
    path(
        "tournaments/<slug:slug>/payments/<int:payment_id>/reversal/", payments.Reversal.as_view()
    ),
    path("tournaments/<slug:slug>/cash/", payments.Cash.as_view()),
    path("tournaments/<slug:slug>/contacts/", attendance.Contacts.as_view()),
    path("tournaments/<slug:slug>/documents/", documents.Documents.as_view()),
    path("tournaments/<slug:slug>/documents/<int:document_id>/", documents.OneDocument.as_view()),
    path(
        "tournaments/<slug:slug>/documents/<int:document_id>/file/",
        documents.DocumentFile.as_view(),
    ),
    path("tournaments/<slug:slug>/archive/", documents.Archive.as_view()),
    path("tournaments/<slug:slug>/copies/", documents.Copies.as_view()),
    path("tournaments/<slug:slug>/planner/", overviews.Planner.as_view()),
    path("tournaments/<slug:slug>/forecast/", overviews.Forecast.as_view()),
    path("tournaments/<slug:slug>/regulation/", overviews.Regulation.as_view()),
    path("tournaments/<slug:slug>/activity/", overviews.Activity.as_view()),
    path("push-key/", subscriptions.PushKey.as_view(), name="api-push-key"),
    path(
        "tournaments/<slug:slug>/entries/<int:entry_id>/subscriptions/",
        subscriptions.Subscriptions.as_view(),
        name="api-subscriptions",
    ),
    path(
        "tournaments/<slug:slug>/entries/<int:entry_id>/subscriptions/removal/",
        subscriptions.SubscriptionRemoval.as_view(),
        name="api-subscription-removal",
    ),
    path("tournaments/<slug:slug>/logos/", logos.Logos.as_view(), name="api-logos"),
    path("tournaments/<slug:slug>/logos/<int:logo_id>/", logos.OneLogo.as_view()),
    path("archives/", documents.Archives.as_view(), name="api-archives"),
    path("tournaments/<slug:slug>/mirror/", mirrors.OwnMirror.as_view()),
    path("tournaments/<slug:slug>/reclaim/", mirrors.Reclaim.as_view()),
    path("mirrors/", mirrors.Mirrors.as_view()),
    path("holds/publications/", holds.Publications.as_view(), name="api-publications"),
    path("holds/departures/", holds.Departures.as_view()),
    path("holds/deliveries/", holds.Deliveries.as_view(), name="api-deliveries"),
    path("circuits/", circuits.Circuits.as_view()),
    path("circuits/<slug:name>/", circuits.OneCircuit.as_view()),
    path("circuits/<slug:name>/aliases/", circuits.CircuitAliases.as_view()),
    path("circuits/<slug:name>/aliases/removal/", circuits.AliasRemoval.as_view()),
    path("matches/<int:match_id>/reports/", matches.Reports.as_view()),
    path("tournaments/<slug:slug>/calendar/", seasons.Calendars.as_view()),
    path("tournaments/<slug:slug>/proposals/", seasons.WaitingProposals.as_view()),
    path("tournaments/<slug:slug>/proposals/<int:proposal_id>/", seasons.OneProposal.as_view()),
    path("matches/<int:match_id>/proposals/", seasons.NewProposal.as_view()),
    path("matches/<int:match_id>/", matches.OneMatch.as_view()),
    path("matches/<int:match_id>/events/", matches.Events.as_view()),
]
