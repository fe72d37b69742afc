"""The routes about accounts and links."""

from django.contrib.auth.views import LogoutView
from django.urls import include, path, register_converter
from django.urls.converters import StringConverter

from tournaments.web.accounts import (
    account,
    activity,
    by_mail,
    credentials,
    home,
    links,
    login,
    passwords,
    server,
    staff,
)


class _Alphanumeric(StringConverter):
    regex = "[0-9A-Za-z]+"


register_converter(_Alphanumeric, "alphanumeric")

# django-allauth finds these by their names.
_by_mail = [
    path("signup/", by_mail.Signup.as_view(), name="account_signup"),
    path("login/", login.LogIn.as_view(), name="account_login"),
    path("inactive/", by_mail.suspended, name="account_inactive"),
    path("email/", credentials.change_address, name="account_email"),
    path("confirm-email/", by_mail.confirmation_sent, name="account_email_verification_sent"),
    path(
        "confirm-email/<str:key>/", by_mail.ConfirmAddress.as_view(), name="account_confirm_email"
    ),
    path("password/change/", credentials.change_password, name="account_change_password"),
    path("password/reset/", by_mail.AskForReset.as_view(), name="account_reset_password"),
    path("password/reset/done/", by_mail.reset_sent, name="account_reset_password_done"),
    path(
        "password/reset/key/<alphanumeric:uidb36>-<str:key>/",
        by_mail.Reset.as_view(),
        name="account_reset_password_from_key",
    ),
]
anywhere = [
    path("", home.home, name="home"),
    path("setup/<slug:token>/", login.setup, name="setup"),
    path("login/", login.LogIn.as_view(), name="login"),
    path("logout/", LogoutView.as_view(), name="logout"),
    path("account/", account.account, name="account"),
    path("account/name/", credentials.change_name, name="account-name"),
    path("account/tokens/", account.make_token, name="make-token"),
    path("account/tokens/<int:number>/revocation/", account.revoke_token, name="revoke-token"),
    path(
        "account/tokens/printed/revocation/",
        account.revoke_printed_token,
        name="revoke-printed-token",
    ),
    path("accounts/", include(_by_mail)),
    path("server/", server.server, name="server"),
    path("server/accounts/<int:number>/suspension/", server.suspend, name="server-suspend"),
    path("server/tournaments/<int:number>/unlisting/", server.unlist, name="server-unlist"),
    path("language/<slug:language>/", login.choose_language, name="language"),
    path("password/", passwords.forgotten, name="forgotten"),
    path("password/<uidb64>/<token>/", passwords.new_password, name="new-password"),
    path("join/<slug:token>/", links.join, name="join"),
    path("code/", links.code, name="code"),
    path("m/<slug:slug>/", links.own_page, name="role-home"),
    path("m/<slug:slug>/<int:number>/", links.match, name="match"),
]
organizer = [
    path("staff/", staff.staff, name="organizer-staff"),
    path("staff/invitation/", staff.invite, name="organizer-invite"),
    path("staff/<int:staff_id>/tables/", staff.limit_to_tables, name="organizer-limit-referee"),
    path("staff/<int:staff_id>/revocation/", staff.revoke, name="organizer-revoke"),
    path("staff/activity/", activity.activity, name="organizer-activity"),
]
