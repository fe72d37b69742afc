"""What is typed on a laptop to reach a server."""

from django import forms

from tournaments.text.wording import gettext_lazy as _
from tournaments.web.forms import Form

_AS_TYPED = {"autocomplete": "off", "spellcheck": "false"}


class ServerForm(Form):
    server = forms.CharField(
        label=_("The server's address"),
        help_text=_("Such as tento.example.org"),
        max_length=500,
        widget=forms.TextInput({"inputmode": "url", "autocapitalize": "none", **_AS_TYPED}),
    )
    token = forms.CharField(
        label=_("The code that it shows"),
        max_length=200,
        widget=forms.TextInput({"autocapitalize": "characters", **_AS_TYPED}),
    )
