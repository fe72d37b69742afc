"""The routes about a season's dates."""

from django.urls import path

from tournaments.web.season import feed, views

public = [
    path("calendar.ics", feed.feed, name="calendar-feed"),
]
organizer = [
    path("season/", views.rounds, name="organizer-season"),
    path("season/calendar/", views.save_calendar, name="organizer-calendar"),
    path("season/report-hours/", views.save_report_hours, name="organizer-report-hours"),
    path("season/homes/", views.homes, name="organizer-homes"),
    path("season/matches/<int:number>/", views.date_match, name="organizer-date-match"),
    path(
        "season/reports/<int:report_id>/confirmation/",
        views.confirm_report,
        name="organizer-confirm-report",
    ),
    path(
        "season/reports/<int:report_id>/refusal/",
        views.refuse_report,
        name="organizer-refuse-report",
    ),
    path(
        "season/proposals/<int:proposal_id>/acceptance/",
        views.accept_date,
        name="organizer-accept-date",
    ),
    path(
        "season/proposals/<int:proposal_id>/refusal/",
        views.refuse_date,
        name="organizer-refuse-date",
    ),
    path(
        "season/calls/<int:call_id>/resolution/", views.resolve_call, name="organizer-resolve-call"
    ),
]
