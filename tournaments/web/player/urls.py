"""The routes of a player's page."""

from django.urls import path

from tournaments.web.player import season_views, views

player = [
    path("", views.player, name="player"),
    path("check-in/", views.arrive, name="player-check-in"),
    path("call/", views.call, name="player-call"),
    path("result/", views.report_result, name="player-result"),
    path("reports/<int:report_id>/agreement/", views.agree, name="player-agree"),
    path("reports/<int:report_id>/disagreement/", views.disagree, name="player-disagree"),
    path("substitution/", views.ask_for_substitution, name="player-substitution"),
    path("matches/<int:match_number>/taps/", views.players_tap, name="player-taps"),
    path("matches/<int:match_number>/", season_views.own_match, name="player-match"),
    path("matches/<int:match_number>/date/", season_views.propose_a_date, name="player-date"),
    path(
        "proposals/<int:proposal_id>/acceptance/",
        season_views.accept_date,
        name="player-accept-date",
    ),
    path(
        "proposals/<int:proposal_id>/refusal/", season_views.refuse_date, name="player-refuse-date"
    ),
    path("organizer/", season_views.reach_the_organizer, name="player-organizer"),
]
