from django.urls import include, path

urlpatterns = [
    path("api/v1/", include("tournaments.api.urls")),
    path("", include("tournaments.web.urls")),
]

handler400 = "tournaments.config.refusals.bad_request"
handler404 = "tournaments.config.refusals.not_found"
handler429 = "tournaments.config.refusals.too_many"
handler500 = "tournaments.config.refusals.server_error"
