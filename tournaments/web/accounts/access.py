"""Pages that take an account, and belong to no tournament."""

from collections.abc import Callable
from functools import partial, wraps
from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.cache import never_cache

from tournaments.services.confirmation import NeedsConfirmation
from tournaments.services.problems import Problem
from tournaments.web.access import View
from tournaments.web.confirmation import ask
from tournaments.web.errors import problem_page


def account_page(view: Callable[..., HttpResponseBase]) -> View:
    """The view is given the account after the request."""

    @never_cache
    @login_required
    @wraps(view)
    def guarded(request: HttpRequest, **arguments: Any) -> Any:
        try:
            return view(request, request.user, **arguments)
        except Problem as problem:
            return problem_page(request, problem)

    return guarded


def action_on(route: str, view: View) -> View:
    """One of several things that can be done on that route's page."""

    @account_page
    @wraps(view)
    def guarded(request: HttpRequest, *account: Any, **arguments: Any) -> HttpResponse:
        page_url = reverse(route, query=request.GET)
        if request.method != "POST":  # a reload, after a form came back
            return redirect(page_url)
        try:
            return view(request, *account, **arguments)
        except NeedsConfirmation as needed:
            return ask(request, needed.question, page_url)

    guarded.__dict__["page_route"] = route  # tells an action from a page
    return guarded


account_action = partial(action_on, "account")
server_action = partial(action_on, "server")
