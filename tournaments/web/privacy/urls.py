"""The routes about personal data."""

from django.urls import path

from tournaments.web.privacy import account, names, notice, unattended

anywhere = [
    path("privacy/", notice.notice, name="privacy"),
    path("privacy/unattended/", unattended.unattended, name="unattended"),
    path("account/export/", account.export, name="account-export"),
    path("account/closure/", account.closure, name="account-closure"),
]
organizer = [
    path("entries/names/", names.search, name="organizer-names"),
    path("entries/names/erasure/", names.erase_from_the_search, name="organizer-erase-found-name"),
    path("entries/<int:number>/erasure/", names.erase, name="organizer-erase-name"),
]
