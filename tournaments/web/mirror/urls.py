"""The routes about mirrors."""

from django.urls import path

from tournaments.web.mirror import codes, taking, views

anywhere = [
    path("mirrors/", taking.take, name="take-from-a-server"),
    path("account/laptop/", codes.account_code, name="account-code"),
    path("account/laptop/code/", codes.make_account_code, name="make-account-code"),
]
organizer = [
    path("mirror/", views.mirror, name="organizer-mirror"),
    path("mirror/publication/", views.publish, name="organizer-publish-mirror"),
    path("mirror/overwriting/", views.overwrite, name="organizer-overwrite-mirror"),
    path("mirror/adoption/", views.adopt, name="organizer-adopt-mirror"),
    path("mirror/return/", views.hand_back, name="organizer-hand-back"),
    path("mirror/cutting/", views.cut_off, name="organizer-cut-off"),
    path("mirror/code/", views.make_code, name="organizer-make-code"),
    path("mirror/reclaim/", views.reclaim, name="organizer-reclaim"),
]
